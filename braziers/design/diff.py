"""What differs between two designs: as data, as a table and as one line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from braziers.checks import folded
from braziers.core.words import counted
from braziers.design.content import Card, Enemy, Intent, Rule, Status, in_words, is_shunya, shown
from braziers.design.files.data import DIGEST
from braziers.design.matching import matched
from braziers.design.origins import deck_of, enemy_of
from braziers.design.parts import GivenParts, Parts
from braziers.design.texts import built_in_named
from braziers.design.variables import NAMED_PARTS, TEXTS
from braziers.design.word_changes import compared, excerpts, stretches
from braziers.render.html import html
from braziers.render.table import aligned
from braziers.rulesets import digest_of_rules

IN_SUMMARY = 3
ABSENT = "–"
HEADINGS = ("part", "what", "before", "after")

Entry = Card | Intent | Rule | Status


@dataclass(frozen=True)
class Change:
    """One difference. `before` is None for what was added, and `after` for what was removed."""

    part: str
    """One of "design", "rules", "cards", "statuses", "house_rules" and "enemy"."""
    key: str = ""
    """The setting or key that changed. It is empty if a whole entry was added or removed, "order"
    if a list was reordered, and "place" if an intent moved.
    """
    before: Any = None
    after: Any = None
    within: str = ""
    """The list that changed, if any: "cards", "intents", "traits", "house_rules" or "statuses"."""
    name: str = ""
    """The name of the list's entry."""
    number: int = 0
    """An intent's number, from 1: its old number, or its new one if it was added."""

    @property
    def what(self) -> str:
        """Such as "rupture_recoil", "Ember Lash damage" or "intent 5 damage"."""
        if self.within == "intents":
            words = ["intent", str(self.number), self.key]
        else:
            words = [NAMED_PARTS.get(self.within, ""), self.name, self.key]
        return " ".join(word for word in words if word)

    def __str__(self) -> str:
        what = f"enemy {self.what}" if self.part == "enemy" else self.what
        if (self.part, self.key) == ("design", DIGEST):
            return f"the rules differ ({self.before} → {self.after})"
        if self.before is None:
            return f"{what} added"
        if self.after is None:
            return f"{what} removed"
        if self.key in TEXTS and self.before.split() == self.after.split():
            return f"{what} spaced differently"
        before, after = printed_sides(self)
        return f"{what} {before} → {after}"


def printed_sides(change: Change) -> list[str]:
    """Before and after. For a text, they are only the words that changed."""
    if change.key in TEXTS:
        return [f'"{excerpt}"' for excerpt in excerpts(change.before, change.after)]
    sides = change.before, change.after
    return [ABSENT if side in (None, ()) else shown(side) for side in sides]


def html_row(change: Change) -> list[list[tuple[str, bool]]]:
    """Each cell as pieces of text, with whether to highlight each piece. A text is shown whole."""
    cells = [[(cell, False)] for cell in (change.part, change.what, *printed_sides(change))]
    if change.key in TEXTS:
        sides = compared(change.before, change.after)
        cells[2:] = [stretches(words) or [(ABSENT, False)] for words in sides]
    return cells


class Diff(list[Change]):
    """The changes from one design to another. Empty only if the two are equal.

    Two edits of a designer's rules that play alike count as equal here.
    """

    def __init__(
        self, changes: Iterable[Change] = (), swapped: str = "", others: Sequence[Change] = ()
    ) -> None:
        """`swapped` names a shipped deck and enemy that were put in, as in "the Monsoon deck,
        against Makara". `others` are then the changes that the swap does not explain.
        """
        super().__init__(changes)
        self._swapped, self._others = swapped, others

    @property
    def phrases(self) -> list[str]:
        """Every change in words. A shipped deck or enemy goes by its name."""
        if self._swapped and len(self._others) < len(self):
            return [self._swapped, *map(str, self._others)]
        beyond_name = [each for each in self if (each.part, each.key) != ("design", "name")]
        return [str(each) for each in beyond_name or self]

    @property
    def summary(self) -> str:
        """One line. A new name is mentioned only if nothing else has changed."""
        phrases = self.phrases
        if not phrases:
            return "no changes"
        most = 1 if (self[0].part, self[0].key) == ("design", "ruleset") else IN_SUMMARY
        if len(phrases) > most:
            phrases = [*phrases[:most], f"and {len(phrases) - most} more"]
        return "; ".join(phrases)

    def __repr__(self) -> str:
        rows = [[change.part, change.what, *printed_sides(change)] for change in self]
        return aligned([HEADINGS, *rows], str.ljust) if self else self.summary

    def _repr_html_(self) -> str:
        count = counted(len(self), "change")
        return html("diff", count=count, headings=HEADINGS, rows=list(map(html_row, self)))


def all_changes(before: Parts, after: Parts) -> Diff:
    was = {"ruleset": str(before.ruleset), "name": before.name}
    now = {"ruleset": str(after.ruleset), "name": after.name}
    diff = play_changes(before, after)
    diff[:0] = key_changes(Change("design"), was, now)
    return diff


def play_changes(before: Parts, after: Parts) -> Diff:
    """The changes to everything but the names of the design and its ruleset."""
    changes = changes_from(before, before.cards, before.enemy, after)
    if str(before.ruleset) != str(after.ruleset):
        return Diff(changes)
    if (old := digest_of_rules(before.ruleset)) != (new := digest_of_rules(after.ruleset)):
        return Diff([Change("design", DIGEST, old, new), *changes])
    return Diff(changes, *swapped_parts(before, after))


def changes_from(before: Parts, cards: Sequence[Card], enemy: Enemy, after: Parts) -> list[Change]:
    """As if the first design had these cards and this enemy."""
    return [
        *key_changes(Change("rules"), before.rules, after.rules),
        *list_changes("cards", cards, after.cards),
        *status_changes(before, after),
        *list_changes("house_rules", before.house_rules, after.house_rules),
        *enemy_changes(enemy, after.enemy),
    ]


def swapped_parts(before: Parts, after: Parts) -> tuple[str, list[Change]]:
    """The names of a shipped deck and enemy that were put in, and the changes besides."""
    has_new_deck = {each.name for each in before.cards} != {each.name for each in after.cards}
    if not has_new_deck and before.enemy.name == after.enemy.name:
        return "", []
    old_deck, new_deck = deck_of(before), deck_of(after)
    old_enemy, new_enemy = enemy_of(before), enemy_of(after)
    names, cards, enemy = [], before.cards, before.enemy
    if new_deck and new_deck != old_deck:
        names.append(f"the {new_deck.name} deck")
        cards = new_deck.cards
    if new_enemy and new_enemy.enemy.name != before.enemy.name:
        names.append(f"against {new_enemy.enemy.name}")
        enemy = new_enemy.enemy
    files = filter(None, (old_deck, new_deck, old_enemy, new_enemy))
    implied = {change for file in files for change in implied_changes(file)}
    others = [each for each in changes_from(before, cards, enemy, after) if each not in implied]
    return ", ".join(names), others


def implied_changes(file: GivenParts) -> Iterator[Change]:
    """The adding and removing of the statuses and token cards that come with a deck or an enemy."""
    tokens = [card for card in file.cards if not card.copies and not is_shunya(card.name)]
    for within, entries in (("cards", tokens), ("statuses", file.statuses)):
        yield from list_changes(within, (), entries)
        yield from list_changes(within, entries, ())


def variation_words(from_default: Diff, subject: str = "") -> str:
    verb = f"{subject} differs" if subject else "Differs"
    return f"{verb} from the default: {from_default.summary}" if from_default else ""


def key_changes(
    where: Change, before: Mapping[str, Any], after: Mapping[str, Any]
) -> Iterator[Change]:
    """A copy of `where` for each key that differs."""
    old, new = dict(before.items()), dict(after.items())
    if old == new:
        return
    for key in old | new:
        if old.get(key) != new.get(key):
            yield replace(where, key=key, before=old.get(key), after=new.get(key))


def entry_changes(where: Change, before: Entry | None, after: Entry | None) -> Iterator[Change]:
    if before and after:
        yield from key_changes(where, vars(before), vars(after))
    elif before:
        yield replace(where, before=in_words(before))
    elif after:
        yield replace(where, after=in_words(after))


def are_equal(before: Sequence[Entry], after: Sequence[Entry]) -> bool:
    """Much quicker than comparing the models themselves."""
    return list(map(vars, before)) == list(map(vars, after))


def list_changes(within: str, before: Sequence[Entry], after: Sequence[Entry]) -> Iterator[Change]:
    """Entries are matched by name. Their order counts too: it decides deals, and who acts first."""
    if are_equal(before, after):
        return
    part = "enemy" if within == "traits" else within
    old = {folded(entry.name): entry for entry in before}
    new = {folded(entry.name): entry for entry in after}
    for name, entry in (old | new).items():
        if name not in old or name not in new or vars(old[name]) != vars(new[name]):
            where = Change(part, within=within, name=entry.name)
            yield from entry_changes(where, old.get(name), new.get(name))
    if [name for name in old if name in new] != [name for name in new if name in old]:
        old_order = tuple(entry.name for entry in before)
        new_order = tuple(entry.name for entry in after)
        yield Change(part, "order", old_order, new_order, within)


def status_changes(before: Parts, after: Parts) -> Iterator[Change]:
    """A built-in status is not listed if it only comes or goes with the text that names it."""

    def listed(design: Parts, other: Parts) -> list[Status]:
        known = {folded(status.name) for status in other.all_statuses}
        implied = [each for each in built_in_named(design) if folded(each.name) not in known]
        return [status for status in design.all_statuses if status not in implied]

    if before.all_statuses != after.all_statuses:
        yield from list_changes("statuses", listed(before, after), listed(after, before))


def enemy_changes(before: Enemy, after: Enemy) -> Iterator[Change]:
    without_lists = {"intents": (), "traits": ()}
    was, now = vars(before) | without_lists, vars(after) | without_lists
    yield from key_changes(Change("enemy"), was, now)
    yield from list_changes("traits", before.traits, after.traits)
    if not are_equal(before.intents, after.intents):
        yield from intent_changes(before.intents, after.intents)


def intent_changes(old: Sequence[Intent], new: Sequence[Intent]) -> Iterator[Change]:
    """Intents may share a name, so they are matched by their names, numbers and order."""
    kept, moved = matched(list(map(vars, old)), list(map(vars, new)))
    places = kept | moved
    for at, intent in enumerate(old):
        where = Change("enemy", within="intents", name=intent.name, number=at + 1)
        if moved.get(at, at) != at:
            yield replace(where, key="place", before=at + 1, after=moved[at] + 1)
        yield from entry_changes(where, intent, new[places[at]] if at in places else None)
    for at, intent in enumerate(new):
        if at not in places.values():
            where = Change("enemy", within="intents", name=intent.name, number=at + 1)
            yield from entry_changes(where, None, intent)
