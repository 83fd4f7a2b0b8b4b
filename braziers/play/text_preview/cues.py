"""Turns that may set off a trigger, meet a modifier or make a new move."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from braziers.core.cards import draw, send_from_hand
from braziers.core.combat import hit
from braziers.core.dice import Roll
from braziers.core.elements import SLOTS, Element
from braziers.core.fight import NO_CARD, Phase
from braziers.core.hooks import card_in, marks_at, take_card
from braziers.core.pauses import reach
from braziers.core.program import ENEMY, YOU, Moment, Thing
from braziers.core.queue import announce
from braziers.play.text_preview.plays import PLENTY, Play, Stage
from braziers.play.text_preview.subject import ATTACKS, COST, COSTLY, SAMPLE, STAND_INS, Subject
from braziers.schema.vocabulary import Kind
from braziers.text import tree
from braziers.text.printing import name_of
from braziers.text.tree import Common, Count, Modified, Who

Deed = Callable[[Play], None]


class Cue(NamedTuple):
    """One turn. It ends by itself, if `deed` has not ended it."""

    deed: Deed
    words: str = ""
    """For a modifier, what it meets."""
    is_attack: bool = False
    """The enemy does it, so it can come after a card has resolved in the same turn."""

    def after_the_roll(self) -> "Cue":
        def deed(play: Play) -> None:
            roll_unheard(play)
            self.deed(play)

        return self._replace(deed=deed)

    def played(self, play: Play) -> None:
        turn = play.fight.turn
        self.deed(play)
        if play.fight.turn == turn and play.fight.phase in (Phase.PLACE, Phase.ROLLED):
            play.end()


def nothing(play: Play) -> None:
    """The turn just ends."""


def roll_unheard(play: Play) -> None:
    with play.unheard():
        play.roll(play.stage.idle_roll)


def hit_on(target: int, amount: int = SAMPLE) -> Deed:
    """The enemy's hit is its attack, if that is of the right size."""

    def deed(play: Play) -> None:
        if target == YOU and amount == SAMPLE:
            play.intent = ATTACKS
        else:
            play.run(hit, ENEMY if target == YOU else YOU, amount, 0, 0)

    return deed


def paying(deed: Deed) -> Deed:
    """For a modifier of prices. The rest of the turn is not heard."""

    def paid(play: Play) -> None:
        play.give_plenty()
        deed(play)
        with play.unheard():
            play.end()

    return paid


def place_afresh(play: Play, card: str, slot: int) -> None:
    """In place of the one that the same cue left there on an earlier turn."""
    if card_in(play.fight, slot) == play.referee.names.card(card):
        take_card(play.fight, slot)
    play.place(card, slot)


def placing(element: Element, slot: int, resolves: bool) -> Deed:
    def deed(play: Play) -> None:
        if not resolves or card_in(play.fight, slot) == NO_CARD:
            place_afresh(play, STAND_INS[element], slot)
        if resolves:
            play.resolve(slot)

    return deed


def placing_costly(play: Play) -> None:
    place_afresh(play, COSTLY, (play.stage.slot + 1) % SLOTS)


def leaving_hand(card: str, pile: Thing) -> Deed:
    def deed(play: Play) -> None:
        play.hold(card)
        play.run(send_from_hand, play.referee.names.card(card), pile)

    return deed


def drawing(card: str) -> Deed:
    def deed(play: Play) -> None:
        play.hold(card, play.fight.draw_pile)
        play.run(draw, 1)

    return deed


def rolling(face: tree.Face | None, again: bool) -> Deed:
    def deed(play: Play) -> None:
        roll = play.stage.idle_roll
        if again:
            roll_unheard(play)
        if face:
            is_element = face.die is tree.Die.ELEMENT
            roll = Roll(roll.number, face.value) if is_element else Roll(face.value, roll.element)
        play.pay_for("reroll" if again else "roll", roll)

    return deed


def paying_for(verb: str) -> Deed:
    return lambda play: play.pay_for(verb)


def announcing(moment: int) -> Deed:
    """For an event whose cause changes nothing in what the text does."""

    def deed(play: Play) -> None:
        subject, marks = play.subject, 0
        if subject.home is tree.Home.CARD:
            marks = marks_at(play.fight, subject.source, play.stage.slot)
        play.fight.memory.event_size = PLENTY
        play.run(announce, moment, marks)

    return deed


def using(move: tree.NewMove) -> Deed:
    """Before the roll if it can be, and else after it."""

    def deed(play: Play) -> None:
        if play.stage.names_dice:
            roll_unheard(play)
        play.provide(*filter(None, [move.cost]))
        play.pay_for("use", Roll(SLOTS - 1, Element.JAL))

    return deed


def stand_ins(
    kind: tree.CardKind | None, slot: tree.Slot | None, stage: Stage
) -> Iterator[tuple[Element, int]]:
    """Elements and slots that may fit. The plainest come first."""
    near = [(stage.slot + step) % SLOTS for step in (1, -1, 2, 0)]
    slots = [slot] if isinstance(slot, int) else near
    if isinstance(kind, Element):
        yield from ((kind, each) for each in sorted(slots, key=lambda each: each != kind))
        return
    yield from ((Element(each), each) for each in slots)
    if isinstance(kind, Kind):
        yield from ((element, each) for each in slots for element in Element if element != each)


def deeds_for(subject: Subject, stage: Stage, trigger: tree.Trigger) -> Iterator[Deed]:
    own = subject.entry.name
    kind = getattr(trigger, "kind", None)
    other = STAND_INS[kind if isinstance(kind, Element) else Element.AGNI]
    match trigger:
        case tree.At(tree.Moment.FIGHT_STARTS):
            yield lambda play: reach(play.fight, Moment.FIGHT_STARTS, 0)
        case tree.At(tree.Moment.THIS_PLACED):
            yield Play.place_own
        case tree.At(tree.Moment.THIS_DRAWN):
            yield drawing(own)
        case tree.At(tree.Moment.THIS_DISCARDED):
            yield leaving_hand(own, Thing.DISCARD_PILE)
        case tree.At(tree.Moment.THIS_EXHAUSTED):
            yield leaving_hand(own, Thing.EXHAUSTED)
        case tree.At(tree.Moment.SHUNYA_ARRIVES):
            yield announcing(Moment.SHUNYA_ARRIVES)
        case tree.At():
            yield nothing
        case tree.Placed(kind, slot) | tree.Resolves(kind, slot):
            resolves = isinstance(trigger, tree.Resolves)
            yield from (placing(*each, resolves) for each in stand_ins(kind, slot, stage))
        case tree.Drawn():
            yield drawing(other)
        case tree.Discarded():
            yield leaving_hand(other, Thing.DISCARD_PILE)
        case tree.Exhausted():
            yield leaving_hand(other, Thing.EXHAUSTED)
        case tree.Rolled(rerolls_only, face):
            yield rolling(face, again=rerolls_only)
        case tree.IsHit(who):
            yield hit_on(subject.encoder(stage.owner).side(who))
        case tree.LosesHp(who):
            yield lambda play: play.change(Count(who, Common.HP), -1)
        case tree.RulesetPhrase(phrase):
            yield announcing(Moment.RULESET + phrase.code)


def cues_for(subject: Subject, stage: Stage, sentence: tree.Passive) -> Iterator[Cue]:
    if isinstance(sentence, tree.Triggered):
        trigger, side_of = sentence.trigger, subject.encoder(stage.owner).side
        is_attack = isinstance(trigger, tree.IsHit) and side_of(trigger.who) == YOU
        yield from (Cue(deed, "", is_attack) for deed in deeds_for(subject, stage, trigger))
        return
    side = subject.encoder(stage.owner).side(getattr(sentence, "who", Who.YOU))
    match sentence:
        case tree.Modifier(what=Modified.DAMAGE_DEALT | Modified.DAMAGE_TAKEN) if (
            sentence.kind,
            sentence.slot,
        ) != (
            None,
            None,
        ):
            for element, slot in stand_ins(sentence.kind, sentence.slot, stage):
                card = f"{'an' if element.name[0] == 'A' else 'a'} {element.name.title()} card"
                if isinstance(sentence.kind, tree.Tag):
                    card = f"a card tagged {sentence.kind.name}"
                words = (
                    f"when {card} of {SAMPLE} damage resolves in {subject.referee.slot_name(slot)}"
                )
                yield Cue(placing(element, slot, resolves=True), words)
        case tree.Modifier(what=Modified.DAMAGE_DEALT):
            yield a_hit(ENEMY if side == YOU else YOU)
            yield from plain_moves(subject)
        case tree.Modifier(what=Modified.DAMAGE_TAKEN):
            yield a_hit(side)
            yield from plain_moves(subject)
        case tree.Modifier(what=Modified.BLOCK_GAINED):
            yield a_gain(side, Common.BLOCK)
        case tree.Modifier(what=Modified.REROLL_PRICE):
            yield Cue(paying(rolling(None, again=True)), "when you reroll")
        case tree.Modifier(what=Modified.DRAW_PRICE):
            yield Cue(paying(paying_for("draw")), "when you buy a draw")
        case tree.Modifier(what=Modified.CARD_PRICE):
            yield Cue(paying(placing_costly), f"when you place a card that costs {COST}")
        case tree.CannotGain(thing=thing):
            yield a_gain(side, thing)
        case tree.TakesAtMost(number=number):
            yield a_hit(side, number + SAMPLE)
        case tree.SkipsAction():
            yield Cue(hit_on(YOU), f"when the enemy would attack for {SAMPLE}", is_attack=True)


def plain_moves(subject: Subject) -> Iterator[Cue]:
    """One of them may be a hit of the ruleset's own."""
    for form in subject.referee.ruleset.moves:
        if not form.arguments:
            yield Cue(paying_for(form.word), f"when you {form.word}")


def a_hit(target: int, amount: int = SAMPLE) -> Cue:
    hitter = "the enemy hits" if target == YOU else "you hit"
    return Cue(
        hit_on(target, amount), f"when {hitter} for {amount}", (target, amount) == (YOU, SAMPLE)
    )


def a_gain(side: int, thing: tree.Thing) -> Cue:
    who, subject = (Who.YOU, "you") if side == YOU else (Who.ENEMY, "the enemy")
    if thing is not Common.HP:
        words = f"when {subject} would gain {SAMPLE} {name_of(thing)}"
        return Cue(lambda play: play.change(Count(who, thing), SAMPLE), words)

    def heal(play: Play) -> None:
        play.set_level(Count(who, Common.MISSING_HP), SAMPLE)
        play.change(Count(who, Common.HP), SAMPLE)

    return Cue(heal, f"when {subject} would heal {SAMPLE}")
