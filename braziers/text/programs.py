"""A design's texts as one integer program. The numbers of cards and intents are a part of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple

from braziers.core import program
from braziers.core.effects import CardFace, IntentFace
from braziers.core.elements import SLOTS, Element
from braziers.core.program import (
    CARD_SHIFT,
    ENEMY,
    MOMENT_CAPACITY,
    SIDES,
    YOU,
    Listener,
    Op,
    Program,
    Zone,
)
from braziers.errors import DesignError
from braziers.limits import MAX_CLAUSES, MAX_COUNTS
from braziers.schema.vocabulary import Kind
from braziers.text import tree
from braziers.text.advanced import draws_matter
from braziers.text.instructions import Encoder
from braziers.text.riders import shorthand
from braziers.text.tree import Text, within
from braziers.text.writer import Lists, TextWriter, extended


class CardSource(NamedTuple):
    name: str
    face: CardFace
    text: Text
    tags: tuple[str, ...]


class IntentSource(NamedTuple):
    face: IntentFace
    text: Text
    when: Text
    once: bool
    weight: int
    most_running: int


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
    tags: Sequence[str]
    is_random: bool
    full_hp: tuple[int, int]

    def texts(self) -> Iterator[Text]:
        yield from (each.text for each in self.cards)
        yield from (text for each in self.intents for text in (each.text, each.when))
        yield from (*self.house_rules, *self.traits)
        yield from (each.text for each in self.statuses)


def check_size(texts: Iterable[Text]) -> None:
    """Refuse more than a program can hold. Texts past a limit are never parsed."""
    modifiers = tree.Modifier | tree.Adds | tree.CannotGain | tree.TakesAtMost | tree.SkipsAction
    kinds: Any = tree.Effect | tree.Condition | tree.Pay | tree.Costs | tree.Choose | modifiers
    clauses = own_counters = 0
    shared_counters: set[tree.SoFar] = set()
    for text in texts:
        clauses += len(list(within(text, kinds)))
        shared_counters.update(within(text, tree.SoFar))
        own_counters += tree.Common.TIMES_RESOLVED in within(text, tree.Common)
        if clauses > MAX_CLAUSES:
            raise too_large(f"{MAX_CLAUSES:,} effects, conditions and modifiers")
        if own_counters + len(shared_counters) > MAX_COUNTS:
            raise too_large(f"{MAX_COUNTS} different counts of what has happened")


def too_large(limit: str) -> DesignError:
    return DesignError(f"The design is too large: the limit is {limit} in all of its text.")


def sure_hits(text: Text) -> list[int]:
    """An intent's hits that wait on no condition and no count."""
    sentences = (shorthand(text.numbers), *text.sentences)
    plain = (each for each in sentences if isinstance(each, tree.Plain) and not each.conditions)
    deals = (each for sentence in plain for each in sentence.effects if isinstance(each, tree.Deal))
    return [deal.amount.base for deal in deals if deal.amount.base for _ in range(deal.times)]


def bits(flags: Iterable[object]) -> int:
    return sum(1 << place for place, flag in enumerate(flags) if flag)


def program_of(sources: Sources) -> tuple[Program, tuple[str, ...]]:
    """The program, and each of its sentences as it is written."""
    lists, statuses = Lists(), [status.name for status in sources.statuses]
    names = [card.name for card in sources.cards]
    yours = Encoder(YOU, names, statuses, sources.tags, sources.full_hp)
    enemys = replace(yours, owner=ENEMY)
    first_rule = len(sources.cards) + len(sources.intents)
    first_status = first_rule + len(sources.house_rules) + len(sources.traits)

    def write_rules(texts: Sequence[Text], first: int, encoder: Encoder) -> list[Listener]:
        places = enumerate(texts, start=first)
        written = [
            TextWriter(lists, first_rule + at, text, encoder, 1 << at) for at, text in places
        ]
        return [listener for each in written for listener in each.listeners]

    def write_statuses(encoder: Encoder) -> Iterator[Listener]:
        for index, status in enumerate(sources.statuses):
            for listener in TextWriter(lists, first_status + index, status.text, encoder).listeners:
                is_borne = listener.zone != Zone.LASTING
                yield (
                    replace(listener, status=SIDES * index + encoder.owner)
                    if is_borne
                    else listener
                )

    your_own = [*write_rules(sources.house_rules, 0, yours), *write_statuses(yours)]
    cards = [
        TextWriter(lists, at, card.text, replace(yours, card=at))
        for at, card in enumerate(sources.cards)
    ]
    enemys_own = write_rules(sources.traits, len(sources.house_rules), enemys)
    enemys_own += write_statuses(enemys)
    intents = [
        TextWriter(lists, at, intent.text, enemys)
        for at, intent in enumerate(sources.intents, start=len(cards))
    ]
    intent_texts = tuple(map(intent_text, sources.intents, intents))
    by_moment: list[list[Listener]] = [[] for _ in range(MOMENT_CAPACITY)]
    for listener in (*in_order(your_own, cards), *in_order(enemys_own, intents)):
        by_moment[lists.sentences[listener.sentence].moment].append(listener)
    return Program(
        listening=bits(by_moment),
        onces=lists.onces,
        renewed=lists.renewed,
        status_count=len(statuses),
        fixed=bits(status.fixed for status in sources.statuses),
        move_count=len(lists.moves),
        sentence_count=len(lists.sentences),
        counter_count=len(yours.counters),
        has_picks=any(each.op == Op.PICK for each in lists.instructions),
        draws_matter=draws_matter(sources.texts()),
        pattern=program.Pattern(sources.is_random, bits(each.once for each in sources.intents)),
        first_listener=tuple(accumulate(map(len, by_moment), initial=0)),
        intents=intent_texts,
        cards=tuple(map(card_text, sources.cards, cards)),
        moves=tuple(lists.moves),
        counters=tuple(yours.counters),
        lasting=tuple(lists.lasting),
        listeners=tuple(listener for listeners in by_moment for listener in listeners),
        conditions=tuple(lists.conditions),
        sentences=tuple(lists.sentences),
        instructions=tuple(lists.instructions),
    ), tuple(lists.wordings)


def in_order(own: Sequence[Listener], acting: Sequence[TextWriter]) -> Iterator[Listener]:
    """One side's listeners: its rules and statuses, what lasts, cards by slot, and other cards."""
    of_cards = [replace(each, card=text.encoder.card) for text in acting for each in text.listeners]
    yield from (each for each in own if each.zone != Zone.LASTING)
    yield from (each for each in (*own, *of_cards) if each.zone == Zone.LASTING)
    for slot in range(SLOTS):
        yield from (replace(each, slot=slot) for each in of_cards if each.zone == Zone.ANY)
    yield from (each for each in of_cards if each.zone in (Zone.HAND, Zone.ITSELF))


def card_text(card: CardSource, written: TextWriter) -> program.CardText:
    encoder, sentences = written.encoder, card.text.sentences
    kinds: list[tree.CardKind] = [Element(card.face.element), *map(tree.Tag, card.tags)]
    keywords = within(sentences, tree.RulesetKeyword)
    kinds += (Kind(each.phrase.words, each.phrase.code) for each in keywords)
    return program.CardText(
        sentences=written.sentences,
        marks=sum(map(encoder.marks, set(kinds))) | (encoder.card + 1) << CARD_SHIFT,
        exhausts=tree.Exhaust() in sentences,
        stays=tree.Stays() in sentences,
        is_innate=tree.Innate() in sentences,
        is_ethereal=tree.Ethereal() in sentences,
        is_unplayable=tree.Unplayable() in sentences,
        cost=written.cost,
        options=written.options,
    )


def intent_text(intent: IntentSource, written: TextWriter) -> program.IntentText:
    face, text, hits = intent.face, intent.text, sure_hits(intent.text)
    when = [each for sentence in within(intent.when, tree.When) for each in sentence.conditions]
    return program.IntentText(
        sentences=written.sentences,
        when=extended(written.lists.conditions, written.encoder.conditions(when)),
        weight=intent.weight,
        most_running=intent.most_running,
        is_idle=not (face.damage or face.block or face.weak or text.sentences),
        attacks=face.damage > 0 or any(within(text, tree.Deal)),
        damage=sum(hits),
        hits=len(hits),
    )
