"""Text that is valid, but is not what its writer meant or can never matter."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from braziers.schema.vocabulary import Quantity
from braziers.text import tree
from braziers.text.faults import Caution
from braziers.text.riders import branches
from braziers.text.statuses import BUILT_IN
from braziers.text.tree import Common, Home, Modified, Moment, Status, Text, Who, side, within
from braziers.text.words import sentence_at


class NamedText(NamedTuple):
    """One text of a design, with what its cautions depend on."""

    name: str
    text: Text
    own_slot: int | None = None
    """The slot of a card's element, if slots have one."""
    in_play: bool = True
    """False for a card that is never dealt and does not arrive."""
    once: bool = False
    """For a `when`: whether its intent is picked only once."""


Problem = tuple[tree.Node, str]
ACTS_AT_ONCE = (tree.Plain, tree.Choose, tree.Adds, tree.Instead)
DIE_CHANGES = (tree.SetDie, tree.TurnDie)
AFTER_THE_ROLL = (
    "a die changes only between the roll and the end of the turn, so this does nothing. "
    'Use the trigger "When you roll,", or a house rule that starts "Once a turn, you may".'
)
FROM_THE_HAND = 'A trigger or a modifier can start "While this is in your hand,".'
ANOTHER_FIGHTER = r"\b(bearer|owner|holder|enemy|opponent|player|it|its)\b"
BLOCK_GOES = "the enemy's Block goes to 0 just before it acts"


def cautions(texts: Sequence[NamedText]) -> list[Caution]:
    """`texts` must hold every status that is declared or used, even one with a blank text."""
    problems = [(named, found) for named in texts for found in problems_in(named)]
    problems += [*idle_statuses(texts), *idle_prices(texts), *mistaken_bearers(texts)]
    return [caution(named, *found) for named, found in problems]


def caution(named: NamedText, part: tree.Node, problem: str) -> Caution:
    text = named.text
    is_whole = part is text or text.home is Home.WHEN
    sentence = 0 if is_whole else sentence_at(text.source, part.span.start)
    return Caution(named.name, text.home, problem, part.span, sentence, text.source)


def problems_in(named: NamedText) -> Iterator[Problem]:
    home = named.text.home
    yield from pick_problems(named.text)
    for sentence in named.text.sentences:
        yield from ruleset_problems(named, sentence)
        yield from lasting_problems(sentence, home)
        lasting = [each for each in within(sentence, tree.Triggered) if each is not sentence]
        for part in (sentence, *lasting):
            yield from timing_problems(part, home)
    by_home = {Home.CARD: card_problems, Home.INTENT: intent_problems, Home.WHEN: when_problems}
    if home in by_home:
        yield from by_home[home](named)


def timing_problems(sentence: tree.Sentence, home: Home) -> Iterator[Problem]:
    for effect in (effect for branch in branches(sentence) for effect in branch):
        if isinstance(effect, DIE_CHANGES) and is_outside_the_roll(sentence):
            yield effect, AFTER_THE_ROLL
        is_gain = isinstance(effect, tree.Gain) and is_enemys_block(effect, home)
        if is_gain and is_at(sentence, Moment.TURN_ENDS):
            yield effect, f'{BLOCK_GOES}, so this is lost. Write "After the enemy acts,".'


def pick_problems(text: Text) -> Iterator[Problem]:
    """A count of discarded or exhausted cards, after a pick that seems to add to it."""
    plain = tuple(each for each in text.sentences if isinstance(each, ACTS_AT_ONCE))
    for pick in within(plain, tree.Pick):
        for count in within(plain, tree.Count):
            if count.span.start >= pick.span.end and fate_counted(count.thing) is pick.fate:
                is_discard = pick.fate is tree.Fate.DISCARD
                event = "you discard a card" if is_discard else "a card is exhausted"
                problem = (
                    "you pick the cards next turn, so this does not count them. "
                    f'Write "For 2 turns, when {event},".'
                )
                yield count, problem


def fate_counted(thing: tree.Thing) -> tree.Fate | None:
    match thing:
        case tree.SoFar(tree.Happened.DISCARDED):
            return tree.Fate.DISCARD
        case Common.EXHAUSTED | tree.CardsOf(Common.EXHAUSTED):
            return tree.Fate.EXHAUST
    return None


def is_at(sentence: tree.Node, *moments: Moment) -> bool:
    return isinstance(sentence, tree.Triggered) and sentence.trigger in [*map(tree.At, moments)]


def is_outside_the_roll(sentence: tree.Sentence) -> bool:
    if isinstance(sentence, tree.Triggered) and isinstance(sentence.trigger, tree.Placed):
        return True
    moments = set(Moment) - {Moment.THIS_EXHAUSTED, Moment.THIS_DRAWN, Moment.THIS_DISCARDED}
    return isinstance(sentence, tree.Plain | tree.NextTurn | tree.Choose) or is_at(
        sentence, *moments
    )


def is_enemys_block(part: tree.Gain | tree.Count, home: Home) -> bool:
    return part.thing is Common.BLOCK and side(part.who, home) is Who.ENEMY


def ruleset_problems(named: NamedText, sentence: tree.Sentence) -> Iterator[Problem]:
    """The cautions that a ruleset's vocabulary declares for its own words."""
    in_plain: tuple[tree.Node, ...] = ()
    if named.text.home is Home.CARD and isinstance(sentence, tree.Plain):
        in_plain = (*sentence.conditions, *sentence.effects, *sentence.otherwise)
    elif named.text.home is Home.CARD and isinstance(sentence, tree.NextTurn | tree.Adds):
        in_plain = sentence.conditions
    elif named.text.home is Home.CARD and isinstance(sentence, tree.Instead):
        in_plain = (*sentence.conditions, sentence.effect)
    elif isinstance(sentence, tree.Choose):
        in_plain = tuple(effect for option in sentence.options for effect in option)
    for either in list(within(in_plain, tree.AnyOf)):
        in_plain += either.conditions
    in_plain += tuple(each.condition for each in in_plain if isinstance(each, tree.Not))
    slots: list[int | None] = [each.slot for each in within(in_plain, tree.InSlot)]
    for part in within(sentence, tree.Node):
        problem, is_plain = "", any(part is each for each in in_plain)
        if isinstance(part, tree.RulesetPhrase):
            problem = part.phrase.in_plain if is_plain else part.phrase.outside_plain
            own = [tree.Near.THIS, *(slots or [named.own_slot])]
            if is_plain and part.slot is not None and part.slot in own:
                problem = part.phrase.in_own_slot
        elif is_plain and isinstance(part, tree.Gain) and isinstance(part.thing, Quantity):
            problem = part.thing.gained_in_plain
        if problem:
            yield part, problem


def card_problems(named: NamedText) -> Iterator[Problem]:
    sentences = named.text.sentences
    exhausts = tree.Exhaust() in sentences
    plain = tuple(each for each in sentences if isinstance(each, ACTS_AT_ONCE))
    for effect in within(plain, tree.EmptySlot):
        if effect.slot is tree.Near.THIS:
            problem = (
                "a resolving card cannot be taken from its slot, so this does nothing. "
                'Write "Stays", "Exhaust", or "Exhaust. Add a copy of this card to your hand".'
            )
            yield effect, problem
    for sentence in sentences:
        listens = isinstance(sentence, tree.Triggered) and sentence.trigger == tree.Exhausted()
        if exhausts and listens:
            problem = (
                "a card has left its slot once it is exhausted, so this never hears its own "
                'exhaustion. For that, write "When this is exhausted,".'
            )
            yield sentence, problem
        elif (
            is_at(sentence, Moment.FIGHT_STARTS)
            and getattr(sentence, "live", None) is not tree.Live.IN_HAND
        ):
            yield sentence, "no card is placed when the fight starts. Put this in a house rule."
        elif exhausts and isinstance(sentence, tree.Stays):
            yield sentence, 'an exhausted card does not stay. Leave out "Stays" or "Exhaust".'
        elif tree.Unplayable() in sentences and needs_placing(sentence):
            yield (
                sentence,
                f"an unplayable card is never placed, so this never works. {FROM_THE_HAND}",
            )


def needs_placing(sentence: tree.Sentence) -> bool:
    if isinstance(sentence, tree.Triggered) and tree.is_heard_anywhere(sentence.trigger):
        return False
    if isinstance(sentence, tree.Passive):
        return sentence.live is not tree.Live.IN_HAND
    return not isinstance(sentence, tree.Innate | tree.Ethereal | tree.Unplayable)


def lasting_problems(sentence: tree.Sentence, home: Home) -> Iterator[Problem]:
    """What lasts only for this turn, and listens for a moment of it that has passed."""
    passed = [Moment.TURN_STARTS, *([Moment.TURN_ENDS] if home is Home.INTENT else [])]
    for lasts in within(sentence, tree.Lasts):
        if lasts.duration == tree.Duration(1) and is_at(lasts.passive, *passed):
            yield (
                lasts,
                'that moment of this turn has passed, so this never runs. Write "Next turn,".',
            )


def idle_prices(texts: Sequence[NamedText]) -> Iterator[tuple[NamedText, Problem]]:
    if not any(
        any(within(named.text, tree.Pay)) for named in texts if named.text.home is Home.CARD
    ):
        problem = 'no card has a cost, so this changes nothing. Give one "Costs 2 HP", or the like.'
        for named in texts:
            for modifier in within(named.text, tree.Modifier):
                if modifier.what is Modified.CARD_PRICE:
                    yield named, (modifier, problem)


def mistaken_bearers(texts: Sequence[NamedText]) -> Iterator[tuple[NamedText, Problem]]:
    """A status that the enemy gets, and whose text counts it as "yours" or names only "you"."""
    given = {
        gain.thing.name
        for named in texts
        for gain in within(named.text, tree.Gain)
        if isinstance(gain.thing, Status) and side(gain.who, named.text.home) is Who.ENEMY
    }
    for named in texts:
        if named.text.home is Home.STATUS and named.name in given:
            only_you = not re.search(ANOTHER_FIGHTER, named.text.source, re.IGNORECASE)
            for part in within(named.text, tree.Node):
                is_yours = getattr(part, "who", None) is Who.YOU
                is_eithers = tree.each_has(getattr(part, "thing", Common.HP))
                is_counted = part == tree.Count(Who.YOU, Status(named.name))
                if is_counted or (only_you and is_yours and is_eithers and not is_of_cards(part)):
                    problem = f'"you" is the player, even when the enemy has {named.name}.'
                    yield named, (part, f'{problem} Write "the bearer", or "the player".')
                    break


def is_of_cards(part: tree.Node) -> bool:
    return isinstance(part, tree.Modifier) and (
        part.what >= Modified.REROLL_PRICE or (part.kind, part.slot) != (None, None)
    )


def intent_problems(named: NamedText) -> Iterator[Problem]:
    """An intent that reads its Block before it has gained any reads 0."""
    if named.text.numbers.block:
        return
    plain = tuple(each for each in named.text.sentences if isinstance(each, tree.Plain))
    gains = [gain for gain in within(plain, tree.Gain) if is_enemys_block(gain, Home.INTENT)]
    for count in within(plain, tree.Count):
        is_gained = any(gain.span.end <= count.span.start for gain in gains)
        if is_enemys_block(count, Home.INTENT) and not is_gained:
            problem = (
                f"{BLOCK_GOES}, so this reads 0. Gain Block earlier in this intent, or read "
                'it in a trait "At the end of the turn,".'
            )
            yield count, problem


def when_problems(named: NamedText) -> Iterator[Problem]:
    for turn in within(named.text, tree.TurnIs):
        if turn.bound is tree.Bound.EXACTLY and not named.once:
            problem = (
                f"the pattern may not reach this intent on turn {turn.turn}. "
                'Set "once", and it is picked ahead of the others.'
            )
            yield turn, problem


def uses(named: NamedText, *kinds: type[tree.Gain | tree.Count | tree.Pay]) -> dict[str, tree.Node]:
    """By each status's name, the first such part that names it."""
    parts = [part for kind in kinds for part in within(named.text, kind)]
    return {part.thing.name: part for part in reversed(parts) if isinstance(part.thing, Status)}


def reachable(texts: Sequence[NamedText]) -> list[NamedText]:
    """The texts that can come into play: a status must be gained, and a card dealt or added."""
    found = [each for each in texts if each.in_play and each.text.home is not Home.STATUS]
    for named in found:  # It grows as it is read.
        brought = {(name, Home.STATUS) for name in uses(named, tree.Gain)}
        brought |= {
            (each.card, Home.CARD) for each in within(named.text, tree.AddCards) if each.card
        }
        found += [
            each for each in texts if (each.name, each.text.home) in brought and each not in found
        ]
    return found


def idle_statuses(texts: Sequence[NamedText]) -> Iterator[tuple[NamedText, Problem]]:
    statuses = [named for named in texts if named.text.home is Home.STATUS]
    in_play = reachable(texts) if statuses else []
    gains = [(named, uses(named, tree.Gain)) for named in in_play]
    reads = [(named, uses(named, tree.Count, tree.Pay)) for named in in_play]
    gained_anywhere = {name for named in texts for name in uses(named, tree.Gain)}
    for status in statuses:
        name, text = status.name, status.text
        gainers = [(named, parts[name]) for named, parts in gains if name in parts]
        readers = [(named, parts[name]) for named, parts in reads if name in parts]
        way = f'Write "Gain 1 {name}" or "Apply 1 {name}" on a card in the deck.'
        if readers and not gainers:
            named, part = readers[0]
            yield named, (part, f"{name} is read, but nothing in play gains it. {way}")
        elif gainers and not readers and not text.sentences:
            named, part = gainers[0]
            way = f'Give {name} a text, or count it, as in "for each {name} you have".'
            yield named, (part, f"{name} is gained, but nothing reads it. {way}")
        elif text.sentences and name not in gained_anywhere and text.source != BUILT_IN.get(name):
            yield status, (text, f"nothing gains {name}, so its text never runs. {way}")
