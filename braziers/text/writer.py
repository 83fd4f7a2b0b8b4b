"""Laying out one text as the sentences and listeners of a program."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from braziers.core import program
from braziers.core.lasting import FOREVER
from braziers.core.program import (
    NO_SENTENCE,
    SIDES,
    Count,
    Counter,
    Instruction,
    LastingText,
    Listener,
    Moment,
    Near,
    Span,
    Thing,
    Zone,
)
from braziers.text import tree
from braziers.text.instructions import Encoder, bounded, dice_bits
from braziers.text.riders import ridden, shorthand
from braziers.text.tree import Home, Text, within

Entry = TypeVar("Entry")
DIE_CHANGES = (tree.SetDie, tree.TurnDie, tree.RerollDie)


def extended(entries: list[Entry], more: Iterable[Entry]) -> Span:
    start = len(entries)
    entries.extend(more)
    return Span(start, len(entries))


def wordings(text: Text, sentence: tree.Sentence) -> Iterator[str]:
    """The sentence as it is written, and then its `Otherwise`."""
    (start, end), source = sentence.span, text.source
    if otherwise := getattr(sentence, "otherwise", ()):
        split = source.rfind(".", start, otherwise[0].span.start) + 1 or max(
            start, source.lower().rfind("otherwise", start, otherwise[0].span.start)
        )
        yield source[start:split]
        start, end = split, max(end, otherwise[-1].span.end)
    yield source[start:end]


def as_sentence(words: str) -> str:
    return f"{' '.join(words.split()).rstrip('.')}."


@dataclass
class Lists:
    """The lists of a program, as they grow."""

    conditions: list[program.Condition] = field(default_factory=list)
    instructions: list[Instruction] = field(default_factory=list)
    sentences: list[program.Sentence] = field(default_factory=list)
    wordings: list[str] = field(default_factory=list)
    moves: list[program.NewMove] = field(default_factory=list)
    lasting: list[LastingText] = field(default_factory=list)
    options: int = 0
    onces: int = 0
    renewed: int = 0


class Place(NamedTuple):
    """Which written sentence a program's sentence comes from."""

    number: int
    wording: str


class TextWriter:
    """Writes one text, with its numbers, into the lists. Its attributes then say where it is.

    A written sentence can make several: one for each option, and one for each thing that lasts.
    """

    def __init__(self, lists: Lists, source: int, text: Text, encoder: Encoder, bit: int = 0):
        self.lists, self.source, self.text, self.encoder = lists, source, text, encoder
        self.bit = bit
        """The one that says that its `Once` sentence is spent."""
        self.listeners: list[Listener] = []
        self.cost = NO_SENTENCE
        self.options = Span()
        self.effects: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """By the `id` of each effect, its sentence and its instruction."""
        self.started: list[tuple[int, tree.Passive, Place]] = []
        start = len(lists.sentences)
        self.write_all()
        self.sentences = Span(start, len(lists.sentences))
        for which, passive, place in self.started:  # It grows as it is read.
            listener = self.write_passive(passive, [place])
            self.listeners.append(replace(listener, zone=Zone.LASTING, lasting=which))

    def write_all(self) -> None:
        numbers, number = shorthand(self.text.numbers), 0
        earlier: list[tree.Sentence] = [numbers]
        effects = numbers.effects
        if self.text.home is Home.INTENT and not self.text.numbers.damage:
            # Your HP stops an intent only after an effect, so one comes before any other.
            effects = (tree.Deal(tree.Amount(0)), *effects)
        if effects:
            self.write_effects(Place(0, ""), Moment.PLAIN, effects)
        for sentence in self.text.sentences:
            said = map(as_sentence, wordings(self.text, sentence))
            places = [Place(number + at, words) for at, words in enumerate(said, start=1)]
            self.write(sentence, places, earlier)
            earlier.append(sentence)
            number += len(places)

    def write(
        self, sentence: tree.Sentence, places: list[Place], earlier: list[tree.Sentence]
    ) -> None:
        place, encoder = places[0], self.encoder
        match sentence:
            case tree.Plain():
                self.write_branches(sentence, places, Moment.PLAIN)
            case tree.NextTurn(conditions, effects):
                index = self.write_effects(place, Moment.PLAIN, effects, conditions)
                self.amend(index, waits=True)
            case tree.Choose(options):
                self.write_options(options, place)
            case tree.Instead(conditions, effect):
                index = self.write_effects(place, Moment.INSTEAD, (effect,), conditions)
                self.ride(index, ridden(sentence, earlier, self.text.home))
            case tree.Adds(conditions):
                given = encoder.conditions(conditions)
                index = self.add(place, Moment.ADDS, [encoder.change(sentence)], given)
                self.ride(index, ridden(sentence, earlier, self.text.home))
            case tree.Passive():
                self.listeners.append(self.write_passive(sentence, places))
            case tree.NewMove():
                self.write_move(sentence, place)
            case tree.Costs() if self.cost == NO_SENTENCE:
                costs = [cost for each in within(self.text, tree.Costs) for cost in each.costs]
                costs.sort(key=lambda cost: isinstance(cost, tree.GiveUpCard))
                self.cost = self.add(place, Moment.COST, map(encoder.cost, costs))

    def add(
        self,
        place: Place,
        moment: int,
        instructions: Iterable[Instruction],
        conditions: Iterable[program.Condition] = (),
    ) -> int:
        lists = self.lists
        given, done = (
            extended(lists.conditions, conditions),
            extended(lists.instructions, instructions),
        )
        lists.sentences.append(program.Sentence(self.source, place.number, moment, given, done))
        lists.wordings.append(place.wording)
        return len(lists.sentences) - 1

    def amend(self, index: int, **fields: int) -> None:
        self.lists.sentences[index] = replace(self.lists.sentences[index], **fields)  # type: ignore[arg-type]

    def write_effects(
        self,
        place: Place,
        moment: int,
        effects: Sequence[tree.Effect],
        conditions: Sequence[tree.Condition] = (),
        price: Sequence[Instruction] = (),
    ) -> int:
        index, first = len(self.lists.sentences), len(self.lists.instructions) + len(price)
        for at, effect in enumerate(effects, start=first):
            self.effects[id(effect)].append((index, at))
        instructions = [*price, *(self.instruction(each, place) for each in effects)]
        return self.add(place, moment, instructions, self.encoder.conditions(conditions))

    def instruction(self, effect: tree.Effect, place: Place) -> Instruction:
        """For the sentence that is about to be added."""
        instruction, lasting = self.encoder.instruction(effect), self.lists.lasting
        if not isinstance(effect, tree.Lasts | tree.Gain) or effect.duration is None:
            return instruction
        duration = effect.duration
        turns = FOREVER if duration.turns is None else duration.turns
        text = LastingText(len(self.lists.sentences), int(duration.from_next_turn), turns)
        if isinstance(effect, tree.Gain):
            text = replace(text, status=SIDES * instruction.target.which + instruction.target.side)
        else:
            passive = effect.passive
            is_once = isinstance(passive, tree.SkipsAction) or getattr(passive, "next_only", False)
            text = replace(text, is_spent_by_use=is_once)
            self.started.append((len(lasting), passive, place))
        lasting.append(text)
        return replace(instruction, lasting=len(lasting) - 1)

    def write_branches(
        self, sentence: tree.Plain | tree.Triggered, places: list[Place], moment: int
    ) -> int:
        index = self.write_effects(places[0], moment, sentence.effects, sentence.conditions)
        if sentence.otherwise:
            self.amend(index, has_otherwise=True)
            self.write_effects(places[-1], Moment.OTHERWISE, sentence.otherwise)
        return index

    def write_options(self, options: Sequence[Sequence[tree.Effect]], place: Place) -> None:
        chosen = Count(Thing.OPTION, slot=Near.THIS)
        for option, effects in enumerate(options, start=1):
            words = self.text.source[effects[0].span.start : effects[-1].span.end]
            said = Place(place.number, as_sentence(f"Option {option}: {words}"))
            index = self.write_effects(said, Moment.PLAIN, effects)
            given = extended(self.lists.conditions, [bounded(chosen, tree.Bound.EXACTLY, option)])
            self.lists.sentences[index] = replace(self.lists.sentences[index], conditions=given)
        self.options = Span(self.lists.options, self.lists.options + len(options))
        self.lists.options = self.options.stop

    def ride(self, rider: int, effects: Iterable[tree.Effect]) -> None:
        instructions = self.lists.instructions
        for sentence, at in (each for effect in effects for each in self.effects[id(effect)]):
            riders = instructions[at].riders | 1 << (rider - sentence)
            instructions[at] = replace(instructions[at], riders=riders)

    def write_passive(self, passive: tree.Passive, places: list[Place]) -> Listener:
        zone = Zone.HAND if passive.live is tree.Live.IN_HAND else Zone.ANY
        if isinstance(passive, tree.Triggered):
            hearing = self.encoder.trigger(passive.trigger)
            index = self.write_branches(passive, places, hearing.moment)
            self.limit(index, passive.once)
            if tree.is_heard_anywhere(passive.trigger):
                zone = Zone.ITSELF
        else:
            hearing, instructions = self.encoder.modifier(passive)
            conditions = self.encoder.conditions(getattr(passive, "conditions", ()))
            index = self.add(places[0], hearing.moment, instructions, conditions)
        return Listener(index, hearing.marks, of_slot=hearing.of_slot, zone=zone)

    def limit(self, index: int, once: tree.Once | None) -> None:
        if once:
            self.amend(index, once=self.bit)
            self.lists.onces |= self.bit
        if once is tree.Once.TURN:
            self.lists.renewed |= self.bit

    def write_move(self, sentence: tree.NewMove, place: Place) -> None:
        encoder, cost, effects = self.encoder, sentence.cost, sentence.effects
        price = [encoder.cost(cost)] if isinstance(cost, tree.Pay) else []
        index = self.write_effects(place, Moment.USED, effects, sentence.conditions, price)
        self.limit(index, sentence.once)
        rerolled = (dice_bits(each.die) for each in effects if isinstance(each, tree.RerollDie))
        changes_dice = any(isinstance(each, DIE_CHANGES) for each in effects)
        move = program.NewMove(index, changes_dice, rerolled=next(rerolled, 0))
        if isinstance(cost, tree.GiveUpCard):
            marks = encoder.marks(cost.kind)
            move = replace(move, takes_card=True, exhausts=cost.exhausts, marks=marks)
        if sentence.once is None:
            uses = Counter(Moment.USED, is_of_turn=True, marks=len(self.lists.moves))
            move = replace(move, uses=encoder.counter(uses))
        self.lists.moves.append(move)
