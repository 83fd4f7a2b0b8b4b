"""A staged position, and turns played on it by the real rules."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from braziers.core.cards import add
from braziers.core.counts import read
from braziers.core.dice import NO_ROLL, Roll
from braziers.core.elements import BLANK, NO_SLOT, SLOTS, WHEEL, Element
from braziers.core.fight import NO_CARD, Content, Fight, Phase, Pile
from braziers.core.hooks import card_in, change_count, do_effect
from braziers.core.instructions import change, raise_block
from braziers.core.moves import Action
from braziers.core.pauses import pause
from braziers.core.picks import is_picking
from braziers.core.program import (
    NO_LASTING,
    NO_SENTENCE,
    SIDES,
    YOU,
    Listener,
    Moment,
    Op,
    Program,
    Thing,
    Zone,
)
from braziers.core.text_events import Changed, Modified, Ran
from braziers.core.turns import end_move
from braziers.core.words import Event
from braziers.errors import IllegalMove
from braziers.limits import MAX_TURNS
from braziers.play.intent_preview import keep_standing
from braziers.play.scenario import arranged
from braziers.play.text_preview.subject import ATTACKS, STAND_INS, WAITS, Subject
from braziers.schema.vocabulary import Quantity
from braziers.text import tree
from braziers.text.tree import Common, Count, Home, Who

DRAW_PILE = 12
PLENTY = 9
"""Of each of a ruleset's quantities, when a move must be paid for."""
NO_EVENTS_MARK = 1 << 62
MODIFYING = (Op.FLAT, Op.PERCENTAGE, Op.A_HIT, Op.A_TURN)
MOST_STEPS = 20
"""The most cards that staging puts in a pile, and the most rerolls that it makes."""


@dataclass(frozen=True)
class Stage:
    """What is so when a text is tried. Whatever it leaves out is as plain as it can be."""

    slot: int
    """Where a card's own text is tried."""
    owner: int = YOU
    levels: tuple[tuple[Count, int], ...] = ()
    """If a count is here twice, the last is meant."""
    is_crowded: bool = False
    """Every other slot holds a stand-in."""
    stand_in: Element | None = None
    """By default, each is of the element that has its slot's number."""
    done: tuple[tuple[int, int], ...] = ()
    """Effects of the ruleset's own that have happened: the code and the slot of each."""
    number: int | None = None
    element: int | None = None
    """What the dice must show."""
    intent: int = WAITS
    is_second_try: bool = False
    """Last turn the number named the card, and the element did not match."""
    option: int = 0
    """From 1."""
    is_in_hand: bool = False

    @property
    def names_dice(self) -> bool:
        counts_rerolls = Count(Who.YOU, Common.REROLLS) in dict(self.levels)
        return counts_rerolls or (self.number, self.element) != (None, None)

    @property
    def idle_roll(self) -> Roll:
        """Unless the stage names the number, it misses the card whose text is tried."""
        number = (self.slot + 1) % SLOTS if self.number is None else self.number
        return Roll(number, Element.AGNI if self.element is None else self.element)

    def with_level(self, count: Count, level: int) -> "Stage":
        return replace(self, levels=(*self.levels, (count, level)))


class Role(Enum):
    """What part of the text that is tried an event comes from."""

    ACTS = auto()
    """Its numbers and plain sentences."""
    STANDS = auto()
    """A trigger, a modifier, a cost or a new move."""
    LASTS = auto()
    """A trigger or a modifier that it started."""
    WEARS_OFF = auto()
    OTHER = auto()
    """None of it."""


def role_of(event: Event, program: Program, running: int) -> Role:
    sentence = program.sentences[running]
    if isinstance(event, Changed) and event.change < 0:
        instructions = program.instructions[
            sentence.instructions.start : sentence.instructions.stop
        ]
        target = event.thing, event.side, event.which
        on_it = (
            it
            for it in instructions
            if (it.target.thing, it.target.side, it.target.which) == target
        )
        if {each.op for each in on_it} == {Op.GAIN_FOR_A_TIME}:
            return Role.WEARS_OFF
    if sentence.moment == Moment.OTHERWISE:
        return role_of(event, program, running - 1)
    if sentence.moment in (Moment.PLAIN, Moment.INSTEAD, Moment.ADDS):
        return Role.ACTS
    lasts = any(it.sentence == running and it.zone == Zone.LASTING for it in program.listeners)
    return Role.LASTS if lasts else Role.STANDS


def without_modifier(content: Content, source: int, number: int) -> Content:
    """Its listeners are given a mark that no event has, and nothing that lasts."""
    program = content.program

    def deafened(listener: Listener) -> Listener:
        sentence = program.sentences[listener.sentence]
        is_modifier = (
            sentence.moment in (Moment.BAR, Moment.SKIP)
            or program.instructions[sentence.instructions.start].op in MODIFYING
        )
        if (sentence.source, sentence.number) == (source, number) and is_modifier:
            return replace(listener, marks=NO_EVENTS_MARK, lasting=NO_LASTING)
        return listener

    listeners = tuple(map(deafened, program.listeners))
    return replace(content, program=replace(program, listeners=listeners))


class Heard(NamedTuple):
    event: Event
    sentence: int | None
    """Its number, if the event is the work of the text that is tried. Its numbers are 0."""
    role: Role
    turn: int
    """From 0, the first that was played in earnest."""
    spent: dict[str, int]
    """How far each of the ruleset's quantities fell."""
    fight: Fight
    """The position as that sentence began to run."""


class Play:
    """Its methods raise `IllegalMove` if the stage does not allow them."""

    def __init__(self, subject: Subject, stage: Stage, without: int | None = None) -> None:
        """`without` is a sentence whose modifier is left out, to show what that changes."""
        self.subject, self.stage, self.referee = subject, stage, subject.referee
        self.heard: list[Heard] = []
        self.intent = stage.intent
        """What the enemy will do when this turn ends."""
        self.fight = arranged(self.referee, {"draw_pile": [STAND_INS[Element.AGNI]] * DRAW_PILE})
        self.fight.shunya_arrived = True
        self.fight.listener = self._hear
        self.start = self._snapshot = self.fight
        """The position when the staging was over, or when the text's own card took effect."""
        self.has_acted = False
        self.follow_up: Callable[[Play], None] | None = None
        """Something more to do, if it can be done, before this turn ends."""
        self.quantities = [it for it in self.referee.ruleset.vocabulary.counts if it.changes]
        self.encoder = subject.encoder(stage.owner)
        self._has_begun, self._is_earnest, self._first_turn = False, False, 1
        self._held: dict[str, int] = {}
        if without is not None:
            self.fight.content = without_modifier(self.fight.content, subject.source, without)

    # What happened

    def _hear(self, event: Event) -> None:
        fight, program = self.fight, self.fight.content.program
        keep_standing(fight)
        if not self._is_earnest:
            return
        before, self._held = self._held, self._quantities_held()
        fallen = {
            name: had - self._held[name] for name, had in before.items() if had > self._held[name]
        }
        if isinstance(event, self.referee.ruleset.card_acts) and not self.has_acted:
            self.has_acted, self.start = True, fight.copy()
        if isinstance(event, Ran | Modified):
            self._snapshot = fight.copy()
        running = event.sentence if isinstance(event, Ran) else fight.running
        number, role = None, Role.OTHER
        if running != NO_SENTENCE and program.sentences[running].source == self.subject.source:
            number, role = program.sentences[running].number, role_of(event, program, running)
        turn = fight.turn - self._first_turn
        self.heard.append(Heard(event, number, role, turn, fallen, self._snapshot))

    def _quantities_held(self) -> dict[str, int]:
        return {each.name: self.level(Count(Who.YOU, each)) for each in self.quantities}

    def begin(self) -> None:
        """The staging is over, and has spent no `Once`."""
        self.fight.text.spent = self.fight.queue.size = 0
        self._has_begun, self._is_earnest, self._first_turn = True, True, self.fight.turn
        self._held = self._quantities_held()
        self.start = self._snapshot = self.fight.copy()

    @contextmanager
    def unheard(self) -> Iterator[None]:
        was_earnest, self._is_earnest = self._is_earnest, False
        yield
        self._is_earnest, self._held = was_earnest, self._quantities_held()

    def level(self, count: Count, fight: Fight | None = None) -> int:
        encoded = self.encoder.count(count.who, count.thing)
        return int(read(fight or self.fight, encoded, self.stage.slot, 0))

    # Moves

    def move(self, move: str, roll: Roll = NO_ROLL) -> None:
        self.make(self.referee.allowed(self.fight, move), roll)

    def make(self, action: Action, roll: Roll = NO_ROLL) -> None:
        """Any prompt that follows is skipped, and any pick takes the first card that it can."""
        play = self.referee.ruleset.play
        play(self.fight, action, roll)
        while self.fight.phase == Phase.CHOOSING:
            play(self.fight, self.referee.notation.read("skip"), NO_ROLL)
        self._make_picks()

    def _make_picks(self) -> None:
        end_move(self.fight)
        while is_picking(self.fight):
            self.referee.ruleset.play(self.fight, self.legal("pick")[0], NO_ROLL)

    def legal(self, verb: str) -> list[Action]:
        forms = self.referee.notation.forms
        actions = self.referee.legal_actions(self.fight)
        return [action for action in actions if forms[action.verb].word == verb]

    def pay_for(self, verb: str, roll: Roll = NO_ROLL) -> None:
        """Make a move of this kind. If it must be paid for, give plenty of what will do that."""
        for quantity in self.quantities:
            if self.legal(verb):
                break
            count = Count(Who.YOU, quantity)
            with self.unheard():
                before = self.level(count)
                self.set_level(count, max(before, PLENTY))
                if not self.legal(verb):
                    self.set_level(count, before)
        if not (actions := self.legal(verb)):
            raise IllegalMove(f"Can't {verb} on this stage.")
        self.make(actions[0], roll)

    def run(self, rule: Callable[..., None], *arguments: object) -> None:
        """Run one of the rules, as if some other text had that effect."""
        rule(self.fight, *arguments)
        pause(self.fight)
        self._make_picks()

    def change(self, count: Count, by: int) -> None:
        encoded = self.encoder.count(count.who, count.thing)
        if count.thing is Common.BLOCK and by > 0:
            self.run(raise_block, encoded.side, by, NO_SLOT, 0)
        else:
            self.run(change, encoded, by, False)

    def hold(self, card: str, pile: Pile | None = None) -> None:
        add(pile or self.fight.hand, self.referee.names.card(card))

    def stand_in(self, slot: int = 0) -> str:
        return STAND_INS[Element(slot) if self.stage.stand_in is None else self.stage.stand_in]

    def place(self, card: str, slot: int, option: int = 0) -> None:
        self.hold(card)
        self.move(f"place {card} {slot + 1}" + (f" option {option}" if option else ""))

    def place_own(self) -> None:
        """The card whose text is tried, with whatever it costs."""
        option = self.stage.option or int(any(tree.within(self.subject.text, tree.Choose)))
        for costs in tree.within(self.subject.text, tree.Costs):
            self.provide(*costs.costs)
        self.place(self.subject.entry.name, self.stage.slot, option)

    def provide(self, *costs: tree.Pay | tree.GiveUpCard) -> None:
        kept = max(1, self.referee.design.rules.get("roll_cost", 0))
        with self.unheard():
            for cost in costs:
                if isinstance(cost, tree.Pay):
                    count = Count(Who.YOU, cost.thing)
                    self.set_level(count, max(self.level(count), cost.number + kept))
                else:
                    element = cost.kind if isinstance(cost.kind, Element) else Element.AGNI
                    for _ in range(min(cost.number, MOST_STEPS)):
                        self.hold(STAND_INS[element])

    def roll(self, roll: Roll) -> None:
        """With as many rerolls as the stage asks for. Its levels are then set again."""
        self.move("roll", roll)
        rerolls = dict(self.stage.levels).get(Count(Who.YOU, Common.REROLLS), 0)
        with self.unheard():
            for _ in range(min(rerolls, MOST_STEPS)):
                self.pay_for("reroll", roll)
            self.set_levels()

    def end(self) -> None:
        """Unless the stage names the dice, a turn that has no roll ends without one."""
        follow_up, self.follow_up, turn = self.follow_up, None, self.fight.turn
        if follow_up:
            with suppress(IllegalMove):
                follow_up(self)
        if self.fight.turn > turn:
            return
        stage, fight = self.stage, self.fight
        if fight.phase == Phase.PLACE and stage.names_dice:
            self.roll(stage.idle_roll)
        elif fight.phase == Phase.PLACE:
            fight.phase, fight.number = Phase.ROLLED, BLANK
        fight.intent = self.intent
        self.move("end")
        fight.intent = self.intent = ATTACKS if stage.intent == ATTACKS else WAITS

    def resolve(self, slot: int) -> None:
        """Roll what makes the card in this slot take effect as plainly as it can, and end."""
        number = slot if self.stage.number is None else self.stage.number
        element = self._plain_element(slot) if self.stage.element is None else self.stage.element
        self.roll(Roll(number, element))
        self.end()

    def _plain_element(self, slot: int) -> int:
        """One that is neither the card's nor the slot's, if the card then takes effect."""
        if (card := card_in(self.fight, slot)) == NO_CARD:
            raise IllegalMove("The card has left its slot.")
        own = self.fight.content.cards[card].element
        other = next(element for element in WHEEL.values() if element not in (own, slot))
        trial, events = self.fight.copy(), list[Event]()
        trial.listener = events.append
        for move, roll in (("roll", Roll(slot, other)), ("end", NO_ROLL)):
            self.referee.ruleset.play(trial, self.referee.notation.read(move), roll)
        acts = any(isinstance(event, self.referee.ruleset.card_acts) for event in events)
        return other if acts or own == Element.AKASHA else own

    # Staging

    def set_up(self, with_own: bool) -> None:
        """`with_own` puts a card whose text is tried where the stage has it."""
        stage = self.stage
        self.fight.intent = stage.intent
        if with_own and self.subject.home is Home.CARD:
            self.hold(self.subject.entry.name) if stage.is_in_hand else self.place_own()
        if stage.is_second_try:
            own = self.fight.content.cards[self.subject.source].element
            self.give_plenty()
            self.move("roll", Roll(stage.slot, (own + 1) % SLOTS))
            self.move("end")
            self.give_plenty()
        self.set_levels()
        while stage.is_crowded and self._free_slots():
            self._fill_a_slot()
        for code, slot in stage.done:
            self.run(do_effect, code, slot, 0)

    def give_plenty(self) -> None:
        with self.unheard():
            for quantity in self.quantities:
                count = Count(Who.YOU, quantity)
                self.set_level(count, max(PLENTY, self.level(count)))

    def set_levels(self) -> None:
        for count, level in dict(self.stage.levels).items():
            self.set_level(count, level)

    def set_level(self, count: Count, level: int) -> None:
        """As nearly as the rules allow."""
        fight, thing = self.fight, count.thing
        encoded, lack = self.encoder.count(count.who, thing), level - self.level(count)
        fighter = fight.player if encoded.side == YOU else fight.enemy
        if thing in (Common.HP, Common.MISSING_HP):
            hp = level if thing is Common.HP else encoded.which - level
            fighter.hp = min(max(1, hp), encoded.which)
        elif thing is Common.BLOCK:
            fighter.block = level
        elif thing is Common.WEAK:
            fighter.weak = level
        elif isinstance(thing, tree.Status):
            fight.text.statuses[SIDES * encoded.which + encoded.side] = level
        elif isinstance(thing, Quantity) and thing.changes:
            if lack:
                change_count(fight, thing.code, lack, False)
        elif encoded.thing == Thing.COUNTER:
            fight.memory.counters[encoded.which] = level
        elif thing is Common.WAITED:
            fight.memory.waited[self.stage.slot] = level
        elif thing is Common.TURNS:
            if not self._has_begun:
                fight.turn = min(max(1, level), MAX_TURNS)
        elif pile := self._pile_of(thing):
            pile.size = max(0, pile.size + min(0, lack))
            kind = getattr(thing, "kind", None)
            for _ in range(min(lack, MOST_STEPS - pile.size)):
                self.hold(STAND_INS[kind] if isinstance(kind, Element) else self.stand_in(), pile)
        elif fight.phase == Phase.PLACE:
            for _ in range(SLOTS):
                self._step_towards(count, level)

    def _pile_of(self, thing: tree.Thing) -> Pile | None:
        piles: dict[tree.Thing, Pile] = {
            Common.HAND: self.fight.hand,
            Common.DRAW_PILE: self.fight.draw_pile,
            Common.DISCARD_PILE: self.fight.discard_pile,
            Common.EXHAUSTED: self.fight.exhausted,
        }
        return piles.get(thing.cards if isinstance(thing, tree.CardsOf) else thing)

    def _step_towards(self, count: Count, level: int) -> None:
        """For a count of what the slots hold."""
        if count.thing is Common.EMPTY_SLOTS:
            if self.level(count) > level:
                self._fill_a_slot()
        elif self.level(count) < level and isinstance(count.thing, Quantity):
            self._raise_by_any_effect(count)
        elif self.level(count) < level and count.thing not in (Common.PIPS, Common.REROLLS):
            self._fill_a_slot()

    def _raise_by_any_effect(self, count: Count) -> None:
        """Find which of the ruleset's own effects adds to it, on an empty slot or a full one."""
        before, effects = self.level(count), self.referee.ruleset.vocabulary.effects
        for is_filled, slot, phrase in product((False, True), self._free_slots(), effects):
            saved = self.fight.copy()
            if is_filled:
                self.place(self.stand_in(slot), slot)
            self.run(do_effect, phrase.code, slot, 0)
            if self.level(count) > before:
                return
            self.fight = saved

    def _free_slots(self) -> list[int]:
        """The neighbours of the text's own slot come first. That slot is kept for a card."""
        own = self.stage.slot
        slots = [(own + step) % SLOTS for step in (1, -1, 2)]
        slots += [] if self.subject.home is Home.CARD else [own]
        return [slot for slot in slots if card_in(self.fight, slot) == NO_CARD]

    def _fill_a_slot(self) -> None:
        for slot in self._free_slots()[:1]:
            self.place(self.stand_in(slot), slot)
