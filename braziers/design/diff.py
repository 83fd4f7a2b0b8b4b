"""What differs between two designs, as rows and as a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from braziers.checks import folded
from braziers.core.words import counted
from braziers.design.content import Card, Enemy, Intent, in_words, shown
from braziers.design.matching import matched
from braziers.design.parts import Parts
from braziers.render.html import html
from braziers.render.table import aligned

IN_SUMMARY = 3
ABSENT = "–"


class Change(NamedTuple):
    """One difference. `before` is None for what was added, and `after` for what was removed."""

    part: str
    """One of "design", "rules", "cards" and "enemy"."""
    what: str
    before: Any
    after: Any

    def __str__(self) -> str:
        what = f"enemy {self.what}" if self.part == "enemy" else self.what
        if self.before is None or self.after is None:
            return f"{what} {'added' if self.before is None else 'removed'}"
        return f"{what} {shown(self.before)} → {shown(self.after)}"


class Diff(list[Change]):
    """The changes from one design to another. Empty only if the two are equal."""

    @property
    def summary(self) -> str:
        """One line. A new name is mentioned only if nothing else has changed."""
        changes = [each for each in self if each[:2] != ("design", "name")] or self
        if not changes:
            return "no changes"
        named = 1 if changes[0][:2] == ("design", "ruleset") else IN_SUMMARY
        rest = [f"and {len(changes) - named} more"] if len(changes) > named else []
        return "; ".join([*map(str, changes[:named]), *rest])

    def _rows(self) -> list[list[str]]:
        return [[ABSENT if cell is None else shown(cell) for cell in row] for row in self]

    def __repr__(self) -> str:
        return aligned([Change._fields, *self._rows()], str.ljust) if self else self.summary

    def _repr_html_(self) -> str:
        count = counted(len(self), "change")
        return html("diff", count=count, headings=Change._fields, rows=self._rows())


def all_changes(before: Parts, after: Parts) -> Diff:
    was, now = ({"ruleset": each.ruleset, "name": each.name} for each in (before, after))
    return Diff([*changed("design", was, now), *play_changes(before, after)])


def play_changes(before: Parts, after: Parts) -> Diff:
    """Those of the settings, the cards and the enemy."""
    rules = changed("rules", before.rules, after.rules)
    cards = card_changes(before.cards, after.cards)
    return Diff([*rules, *cards, *enemy_changes(before.enemy, after.enemy)])


def variation_words(from_default: Diff, subject: str = "") -> str:
    verb = f"{subject} differs" if subject else "Differs"
    return f"{verb} from the default: {from_default.summary}" if from_default else ""


def changed(
    part: str, before: Mapping[str, Any], after: Mapping[str, Any], of: str = ""
) -> Iterator[Change]:
    for key in () if before == after else {**before, **after}:
        if before.get(key) != after.get(key):
            yield Change(part, f"{of} {key}".strip(), before.get(key), after.get(key))


def entry_changes(
    part: str, label: str, before: Card | Intent | None, after: Card | Intent | None
) -> Iterator[Change]:
    if before and after:
        yield from changed(part, vars(before), vars(after), label)
    else:
        yield Change(part, label, before and in_words(before), after and in_words(after))


def card_changes(before: Sequence[Card], after: Sequence[Card]) -> Iterator[Change]:
    """Cards are matched by name. Their order counts too, since a seed's deal depends on it."""
    old, new = ({folded(card.name): card for card in deck} for deck in (before, after))
    for key, card in (old | new).items():
        yield from entry_changes("cards", card.name, old.get(key), new.get(key))
    if [key for key in old if key in new] != [key for key in new if key in old]:
        orders = (tuple(card.name for card in deck) for deck in (before, after))
        yield Change("cards", "order", *orders)


def enemy_changes(before: Enemy, after: Enemy) -> Iterator[Change]:
    """An intent goes by the number that it had, or by the one that it has if it was added."""
    was, now = (each.model_dump(exclude={"intents"}) for each in (before, after))
    yield from changed("enemy", was, now)
    old, new = before.intents, after.intents
    if old == new:
        return
    kept, moved = matched(list(map(vars, old)), list(map(vars, new)))
    places = kept | moved
    for at, intent in enumerate(old):
        label = f"intent {at + 1}"
        if moved.get(at, at) != at:
            yield Change("enemy", f"{label} place", at + 1, moved[at] + 1)
        yield from entry_changes("enemy", label, intent, new[places[at]] if at in places else None)
    for at, intent in enumerate(new):
        if at not in places.values():
            yield from entry_changes("enemy", f"intent {at + 1}", None, intent)
