"""A design's texts as one integer program. The numbers of cards and intents are a part of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from braziers.core import program
from braziers.core.effects import CardFace, IntentFace
from braziers.core.elements import SLOTS
from braziers.core.program import (
    ENEMY,
    MOMENT_CAPACITY,
    SIDES,
    YOU,
    Listener,
    Mark,
    Moment,
    Program,
    Span,
)
from braziers.errors import DesignError
from braziers.limits import MAX_CLAUSES
from braziers.text import tree
from braziers.text.instructions import Encoder, kind_marks
from braziers.text.tree import Amount, Common, Text, Who, within

Entry = TypeVar("Entry")


class CardSource(NamedTuple):
    name: str
    face: CardFace
    text: Text


class IntentSource(NamedTuple):
    face: IntentFace
    text: Text
    when: Text
    once: bool
    weight: int
    repeats: bool


class StatusSource(NamedTuple):
    name: str
    text: Text
    fixed: bool


@dataclass(frozen=True)
class Sources:
    """All of a design's text, parsed."""

    cards: Sequence[CardSource]
    intents: Sequence[IntentSource]
    house_rules: Sequence[Text]
    traits: Sequence[Text]
    statuses: Sequence[StatusSource]
    is_random: bool
    full_hp: tuple[int, int]


def check_size(texts: Iterable[Text]) -> None:
    """Refuse more clauses than a program can hold. Texts past the limit are never parsed."""
    kinds: Any = tree.Effect | tree.Condition | tree.Pay | tree.Modifier
    totals = accumulate(len(list(within(text, kinds))) for text in texts)
    if any(total > MAX_CLAUSES for total in totals):
        raise DesignError(
            f"The design is too large: the limit is {MAX_CLAUSES:,} effects, conditions and "
            "modifiers in all of its text."
        )


def shorthand(face: CardFace | IntentFace) -> tuple[tree.Effect, ...]:
    """The effects that the numbers of a card or an intent stand for.

    An intent keeps its Deal even at 0, since it is stopped by your HP only after an effect.
    """
    effects: list[tree.Deal | tree.Gain | tree.Draw] = [
        tree.Deal(Amount(face.damage)),
        tree.Gain(Who.BEARER, Common.BLOCK, Amount(face.block)),
        tree.Gain(Who.OPPONENT, Common.WEAK, Amount(face.weak)),
        tree.Draw(Amount(getattr(face, "draw", 0))),
    ]
    deal, *others = effects
    kept = [each for each in others if each.amount.base]
    if deal.amount.base or isinstance(face, IntentFace):
        kept.insert(0, deal)
    return tuple(kept)


def sure_hits(face: IntentFace, text: Text) -> list[int]:
    """An intent's hits that wait on no condition and no count."""
    plain = (
        each for each in text.sentences if isinstance(each, tree.Plain) and not each.conditions
    )
    deals = within((shorthand(face), *plain), tree.Deal)
    return [deal.amount.base for deal in deals if deal.amount.base for _ in range(deal.times)]


def bits(flags: Iterable[object]) -> int:
    return sum(1 << place for place, flag in enumerate(flags) if flag)


def extended(entries: list[Entry], more: Iterable[Entry]) -> Span:
    start = len(entries)
    entries.extend(more)
    return Span(start, len(entries))


def wordings(text: Text, sentence: tree.Sentence) -> Iterator[str]:
    """The sentence as it is written, and then its `Otherwise`."""
    (start, end), source = sentence.span, text.source
    if otherwise := getattr(sentence, "otherwise", ()):
        split = source.lower().rfind("otherwise", start, otherwise[0].span.start)
        yield source[start:split]
        start, end = split, max(end, otherwise[-1].span.end)
    yield source[start:end]


@dataclass
class Writer:
    """Lays out each text in turn, in the order in which texts hear an event."""

    conditions: list[program.Condition] = field(default_factory=list)
    instructions: list[program.Instruction] = field(default_factory=list)
    sentences: list[program.Sentence] = field(default_factory=list)
    wordings: list[str] = field(default_factory=list)
    moves: list[program.NewMove] = field(default_factory=list)
    listeners: list[Listener] = field(default_factory=list)
    onces: int = 0
    renewed: int = 0

    def write(
        self,
        source: int,
        text: Text,
        encoder: Encoder,
        face: CardFace | IntentFace | None = None,
        bit: int = 0,
    ) -> tuple[Span, list[tuple[Listener, bool]]]:
        """The text's sentences, and its listeners, each with whether it hears only its own card."""
        start, listeners, number = len(self.sentences), [], 0
        if face and (numbers := shorthand(face)):
            self.add(
                program.Sentence(source, 0, Moment.PLAIN), map(encoder.instruction, numbers), ""
            )
        for sentence in text.sentences:
            said = [f"{' '.join(each.split()).rstrip('.')}." for each in wordings(text, sentence)]
            index, number = len(self.sentences), number + len(said)
            if isinstance(sentence, tree.Exhaust | tree.Stays | tree.When):
                continue
            once = getattr(sentence, "once", None)
            if once:
                self.onces |= bit
            if once is tree.Once.TURN:
                self.renewed |= bit
            moment, marks, instructions = self.meaning(sentence, encoder)
            conditions = map(encoder.condition, getattr(sentence, "conditions", ()))
            written = program.Sentence(
                source,
                number - len(said) + 1,
                moment,
                extended(self.conditions, conditions),
                once=bit if once else 0,
                waits=isinstance(sentence, tree.NextTurn),
                has_otherwise=len(said) > 1,
            )
            self.add(written, instructions, said[0])
            if otherwise := getattr(sentence, "otherwise", ()):
                second = program.Sentence(source, number, Moment.OTHERWISE)
                self.add(second, map(encoder.instruction, otherwise), said[1])
            if isinstance(sentence, tree.Triggered | tree.Modifier):
                is_own = getattr(sentence, "trigger", None) == tree.At(tree.Moment.THIS_PLACED)
                listeners.append((Listener(index, marks), is_own))
        return Span(start, len(self.sentences)), listeners

    def add(
        self, sentence: program.Sentence, instructions: Iterable[program.Instruction], wording: str
    ) -> None:
        self.sentences.append(
            replace(sentence, instructions=extended(self.instructions, instructions))
        )
        self.wordings.append(wording)

    def meaning(
        self,
        sentence: tree.Plain | tree.NextTurn | tree.Triggered | tree.NewMove | tree.Modifier,
        encoder: Encoder,
    ) -> tuple[int, int, list[program.Instruction]]:
        """Its moment, the marks that it asks for, and its instructions."""
        if isinstance(sentence, tree.Modifier):
            moment, instruction = encoder.modifier(sentence)
            return moment, kind_marks(sentence.kind), [instruction]
        instructions = list(map(encoder.instruction, sentence.effects))
        if isinstance(sentence, tree.Triggered):
            return *encoder.trigger(sentence.trigger), instructions
        if not isinstance(sentence, tree.NewMove):
            return Moment.PLAIN, 0, instructions
        dice = any(isinstance(each, tree.SetDie | tree.TurnDie) for each in sentence.effects)
        move, cost = program.NewMove(len(self.sentences), dice), sentence.cost
        if isinstance(cost, tree.GiveUpCard):
            marks = kind_marks(cost.kind)
            move = replace(move, takes_card=True, exhausts=cost.exhausts, marks=marks)
        self.moves.append(move)
        if isinstance(cost, tree.Pay):
            instructions.insert(0, encoder.instruction(cost))
        return Moment.USED, 0, instructions


def program_of(sources: Sources) -> tuple[Program, tuple[str, ...]]:
    """The program, and each of its sentences as it is written."""
    writer, statuses = Writer(), [status.name for status in sources.statuses]
    yours = Encoder(YOU, [card.name for card in sources.cards], statuses, sources.full_hp)
    enemys = replace(yours, owner=ENEMY)
    first_rule = len(sources.cards) + len(sources.intents)
    first_status = first_rule + len(sources.house_rules) + len(sources.traits)

    def write_rules(texts: Sequence[Text], first: int, encoder: Encoder) -> None:
        for index, text in enumerate(texts, start=first):
            _, heard = writer.write(first_rule + index, text, encoder, bit=1 << index)
            writer.listeners += [listener for listener, _ in heard]

    def write_statuses(encoder: Encoder) -> None:
        for index, status in enumerate(sources.statuses):
            _, heard = writer.write(first_status + index, status.text, encoder)
            place = SIDES * index + encoder.owner
            writer.listeners += [replace(listener, status=place) for listener, _ in heard]

    write_rules(sources.house_rules, 0, yours)
    write_statuses(yours)
    cards = write_cards(writer, sources.cards, yours)
    write_rules(sources.traits, len(sources.house_rules), enemys)
    write_statuses(enemys)
    intents = [
        write_intent(writer, source, intent, enemys)
        for source, intent in enumerate(sources.intents, start=len(cards))
    ]
    by_moment: list[list[Listener]] = [[] for _ in range(MOMENT_CAPACITY)]
    for listener in writer.listeners:
        by_moment[writer.sentences[listener.sentence].moment].append(listener)
    once = bits(intent.once for intent in sources.intents)
    unrepeated = bits(not intent.repeats for intent in sources.intents)
    return Program(
        listening=bits(by_moment),
        onces=writer.onces,
        renewed=writer.renewed,
        status_count=len(statuses),
        fixed=bits(status.fixed for status in sources.statuses),
        move_count=len(writer.moves),
        sentence_count=len(writer.sentences),
        pattern=program.Pattern(sources.is_random, once, unrepeated),
        first_listener=tuple(accumulate(map(len, by_moment), initial=0)),
        intents=tuple(intents),
        cards=tuple(cards),
        moves=tuple(writer.moves),
        listeners=tuple(listener for listeners in by_moment for listener in listeners),
        conditions=tuple(writer.conditions),
        sentences=tuple(writer.sentences),
        instructions=tuple(writer.instructions),
    ), tuple(writer.wordings)


def write_cards(
    writer: Writer, cards: Sequence[CardSource], encoder: Encoder
) -> list[program.CardText]:
    written = [writer.write(at, card.text, encoder, card.face) for at, card in enumerate(cards)]
    for slot in range(SLOTS):
        for card, (_, heard) in enumerate(written):
            for listener, is_own in heard:
                marks = listener.marks | (Mark.SLOT << slot) if is_own else listener.marks
                writer.listeners.append(Listener(listener.sentence, marks, card, slot))
    return [
        program.CardText(span, tree.Exhaust() in text.sentences, tree.Stays() in text.sentences)
        for (span, _), (_, _, text) in zip(written, cards, strict=True)
    ]


def write_intent(
    writer: Writer, source: int, intent: IntentSource, encoder: Encoder
) -> program.IntentText:
    face, text = intent.face, intent.text
    when = (each for sentence in within(intent.when, tree.When) for each in sentence.conditions)
    hits = sure_hits(face, text)
    return program.IntentText(
        sentences=writer.write(source, text, encoder, face)[0],
        when=extended(writer.conditions, map(encoder.condition, when)),
        weight=intent.weight,
        is_idle=not (face.damage or face.block or face.weak or text.sentences),
        attacks=face.damage > 0 or any(within(text, tree.Deal)),
        damage=sum(hits),
        hits=len(hits),
    )
