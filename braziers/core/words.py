"""What it takes to turn the rules' integers into sentences."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Literal, NamedTuple, Protocol, Self

from braziers.checks import caseless, folded, place_named
from braziers.core.elements import Element
from braziers.core.program import UNSEEN, Mark, Thing
from braziers.core.settings import PERCENT
from braziers.errors import advice, quoted

Tone = Literal["turn", "move", "note", "good", "bad", "shunya"]


class LogLine(NamedTuple):
    text: str
    tone: Tone = "note"
    tag: str = ""
    """A summary in two or three words, for previews and odds. Most lines have none."""

    def caused_by(self, source: str, proper: tuple[str, ...] = ()) -> "LogLine":
        """With its source first: "Poison: you lose 3 HP". A `proper` name keeps its capital."""
        if not self.text:
            return self
        if re.match(r"(Damage|Block): ", self.text):
            return self._replace(text=f"{source}, {self.text.replace('Damage', 'damage', 1)}")
        is_common = self.text.startswith(("You ", "The ")) and not self.text.startswith(proper)
        return self._replace(
            text=f"{source}: {mid_sentence(self.text) if is_common else self.text}"
        )


SILENT = LogLine("")
"""The words of an event that the log leaves out."""
COMMON_THINGS: dict[int, str] = {Thing.HP: "HP", Thing.BLOCK: "Block", Thing.WEAK: "Weak"}


@dataclass(frozen=True)
class Names:
    """The names that a design gives to the rules' indexes."""

    cards: tuple[str, ...]
    enemy: str
    intents: tuple[str, ...]
    rules: tuple[str, ...] = ()
    """The house rules, and then the traits."""
    house_rule_count: int = 0
    statuses: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    """The house rules that are new moves."""
    counts: Mapping[int, str] = field(default_factory=dict)
    """The names of the ruleset's own counts, by code."""
    counters: tuple[str, ...] = ()
    """The counts of what has happened, such as "cards placed this turn"."""
    sentences: tuple[str, ...] = ()
    """Each of the program's sentences, as it is written."""
    before_block: str = ""
    after_block: str = ""
    """The names of the ruleset's own defences."""

    @cached_property
    def sources(self) -> tuple[str, ...]:
        return (*self.cards, *self.intents, *self.rules, *self.statuses)

    def card_name(self, card: int) -> str:
        return "A drawn card" if card == UNSEEN else self.cards[card]

    def kind(self, marks: int) -> str:
        """Such as "Jal card", for the marks that text asks of a card in a pile."""
        elements = [each.name.title() for each in Element if marks & Mark.ELEMENT << each]
        tags = [tag for at, tag in enumerate(self.tags) if marks & Mark.TAG << at]
        return " ".join([*elements, *tags, "card"])

    def thing(self, thing: int, which: int) -> str:
        """Something that can be gained, lost or paid."""
        if thing >= Thing.RULESET:
            return self.counts[thing - Thing.RULESET]
        return self.statuses[which] if thing == Thing.STATUS else COMMON_THINGS[thing]

    @cached_property
    def _card_by_name(self) -> dict[str, int]:
        keys = (folded, caseless)
        return {key(name): card for key in keys for card, name in enumerate(self.cards)}

    def card(self, name: str) -> int:
        """The card of this name, in any letter case."""
        card = self._card_by_name.get(caseless(name), self._card_by_name.get(folded(name)))
        if card is None:
            raise ValueError(f"{quoted(name)} is not a card. {advice(name, self.cards)}")
        return card


def index_of(name: str, names: tuple[str, ...], kind: str) -> int:
    """The place of a name, given in any letter case."""
    if (index := place_named(name, names)) is not None:
        return index
    way_out = advice(name, names) if names else "This design has none."
    raise ValueError(f"{quoted(name)} is not {kind}. {way_out}")


class Event(Protocol):
    """Something that happened: a named tuple of integers that can word itself."""

    def words(self, names: Names) -> LogLine: ...


def factor(multiplier: int) -> str:
    """A multiplier in hundredths, as a player writes it: 50 is "0.5"."""
    return f"{multiplier / PERCENT:.12g}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"


def mid_sentence(phrase: str) -> str:
    return phrase[:1].lower() + phrase[1:]


class Calculation:
    """Shows how a number was reached, as in `4 × 2 PURE + 1 escalation = 9`.

    It only writes the sum down. The result always comes from the rule.
    """

    def __init__(self, start: int) -> None:
        self._terms = [str(start)]
        self._value = Fraction(start)

    def times(self, multiplier: int, label: str) -> Self:
        if any(term.startswith(("+", "−")) for term in self._terms):
            self._terms = [f"({' '.join(self._terms)})"]
        self._terms.append(f"× {factor(multiplier)} {label}".strip())
        self._value *= Fraction(multiplier, PERCENT)
        return self

    def plus(self, amount: int, label: str) -> Self:
        if amount:
            self._terms.append(f"{'+' if amount > 0 else '−'} {abs(amount)} {label}")
            self._value += amount
        return self

    def minus(self, amount: int, label: str) -> Self:
        return self.plus(-amount, label)

    def rounded(self) -> Self:
        return self._adjusted(Fraction(floor(self._value)), "rounded down")

    def at_least(self, least: int) -> Self:
        return self._adjusted(max(self._value, Fraction(least)), f"at least {least}")

    def at_most(self, most: int) -> Self:
        return self._adjusted(min(self._value, Fraction(most)), f"at most {most}")

    def _adjusted(self, value: Fraction, reason: str) -> Self:
        if value != self._value:
            self._terms.append(f"({reason})")
            self._value = value
        return self

    def equals(self, result: int) -> str:
        return f"{' '.join(self._terms)} = {result}" if len(self._terms) > 1 else str(result)
