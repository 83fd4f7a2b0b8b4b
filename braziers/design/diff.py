"""What differs between two designs, as rows and as a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from braziers.checks import folded
from braziers.core.words import counted
from braziers.design.content import Card, Enemy, Intent, Rule, Status, in_words, is_shunya, shown
from braziers.design.matching import matched
from braziers.design.origins import deck_of, enemy_of
from braziers.design.parts import GivenParts, Parts
from braziers.design.texts import built_in_named
from braziers.design.word_changes import compared, excerpts, stretches
from braziers.render.html import html
from braziers.render.table import aligned

IN_SUMMARY = 3
ABSENT = "–"

Entry = Card | Intent | Rule | Status


class Change(NamedTuple):
    """One difference. `before` is None for what was added, and `after` for what was removed."""

    part: str
    """One of "design", "rules", "cards", "statuses", "house_rules" and "enemy"."""
    what: str
    before: Any
    after: Any

    def __str__(self) -> str:
        what = f"enemy {self.what}" if self.part == "enemy" else self.what
        if self.before is None or self.after is None:
            return f"{what} {'added' if self.before is None else 'removed'}"
        if is_of_text(self) and self.before.split() == self.after.split():
            return f"{what} spaced differently"
        return "{} {} → {}".format(what, *sides(self))


def is_of_text(change: Change) -> bool:
    return change.what.endswith((" does", " when")) and None not in change


def sides(change: Change) -> list[str]:
    """Before and after, as they are printed. Of a text, only the words that changed."""
    if is_of_text(change):
        return [f'"{excerpt}"' for excerpt in excerpts(change.before, change.after)]
    return [ABSENT if side is None else shown(side) for side in change[2:]]


def marked(change: Change) -> list[list[tuple[str, bool]]]:
    """Each cell of its row, in stretches that are to be marked or not. A text is shown whole."""
    plain = [[(cell, False)] for cell in (change.part, change.what, *sides(change))]
    if not is_of_text(change):
        return plain
    texts = map(stretches, compared(change.before, change.after))
    return [*plain[:2], *(text or [(ABSENT, False)] for text in texts)]


class Diff(list[Change]):
    """The changes from one design to another. Empty only if the two are equal."""

    _parts = ""
    """The shipped deck and enemy that were put in, as in "the Monsoon deck, against Makara"."""
    _beyond_parts: Sequence[Change] = ()

    @property
    def phrases(self) -> list[str]:
        """Every change in words. A shipped deck or enemy goes by its name."""
        if self._parts and len(self._beyond_parts) < len(self):
            return [self._parts, *map(str, self._beyond_parts)]
        return [str(each) for each in self if each[:2] != ("design", "name") or len(self) == 1]

    @property
    def summary(self) -> str:
        """One line. A new name is mentioned only if nothing else has changed."""
        phrases = self.phrases
        if not phrases:
            return "no changes"
        named = 1 if self[0][:2] == ("design", "ruleset") else IN_SUMMARY
        rest = [f"and {len(phrases) - named} more"] if len(phrases) > named else []
        return "; ".join([*phrases[:named], *rest])

    def __repr__(self) -> str:
        rows = [[change.part, change.what, *sides(change)] for change in self]
        return aligned([Change._fields, *rows], str.ljust) if self else self.summary

    def _repr_html_(self) -> str:
        count = counted(len(self), "change")
        return html("diff", count=count, headings=Change._fields, rows=list(map(marked, self)))


def all_changes(before: Parts, after: Parts) -> Diff:
    was, now = ({"ruleset": each.ruleset, "name": each.name} for each in (before, after))
    diff = play_changes(before, after)
    diff[:0] = changed("design", was, now)
    return diff


def play_changes(before: Parts, after: Parts) -> Diff:
    """Those of everything but the name and the ruleset."""
    diff = Diff(changes_from(before, before.cards, before.enemy, after))
    if before.ruleset == after.ruleset:
        diff._parts, diff._beyond_parts = by_parts(before, after)
    return diff


def changes_from(before: Parts, cards: Sequence[Card], enemy: Enemy, after: Parts) -> list[Change]:
    """As if the first design had these cards and this enemy."""
    return [
        *changed("rules", before.rules, after.rules),
        *card_changes(cards, after.cards),
        *status_changes(before, after),
        *list_changes("house_rules", "house rule", before.house_rules, after.house_rules),
        *enemy_changes(enemy, after.enemy),
    ]


def by_parts(before: Parts, after: Parts) -> tuple[str, list[Change]]:
    """The shipped deck and enemy that take the place of the first design's, and all else."""
    has_new_deck = {each.name for each in before.cards} != {each.name for each in after.cards}
    if not has_new_deck and before.enemy.name == after.enemy.name:
        return "", []
    old_deck, deck, old_enemy, enemy = (
        origin(design) for origin in (deck_of, enemy_of) for design in (before, after)
    )
    names, cards, foe = [], before.cards, before.enemy
    if deck and deck != old_deck:
        names.append(f"the {deck.name} deck")
        cards = deck.cards
    if enemy and enemy.enemy.name != before.enemy.name:
        names.append(f"against {enemy.enemy.name}")
        foe = enemy.enemy
    files = filter(None, (old_deck, deck, old_enemy, enemy))
    helpers = {row for file in files for row in coming_or_going(file)}
    rest = [each for each in changes_from(before, cards, foe, after) if each not in helpers]
    return ", ".join(names), rest


def coming_or_going(file: GivenParts) -> Iterator[Change]:
    """The rows of the statuses and token cards that come and go with a deck or an enemy."""
    tokens = [card for card in file.cards if not card.copies and not is_shunya(card.name)]
    for part, kind, entries in (("cards", "", tokens), ("statuses", "status", file.statuses)):
        yield from list_changes(part, kind, (), entries)
        yield from list_changes(part, kind, entries, ())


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
    part: str, label: str, before: Entry | None, after: Entry | None
) -> Iterator[Change]:
    if before and after:
        yield from changed(part, vars(before), vars(after), label)
    else:
        yield Change(part, label, before and in_words(before), after and in_words(after))


def list_changes(
    part: str, kind: str, before: Sequence[Entry], after: Sequence[Entry]
) -> Iterator[Change]:
    """Entries are matched by name. Their order counts too: it decides deals, and who acts first."""
    old, new = ({folded(entry.name): entry for entry in side} for side in (before, after))
    for key, entry in (old | new).items():
        yield from entry_changes(part, f"{kind} {entry.name}".strip(), old.get(key), new.get(key))
    if [key for key in old if key in new] != [key for key in new if key in old]:
        orders = (tuple(entry.name for entry in side) for side in (before, after))
        yield Change(part, f"{kind} order".strip(), *orders)


def card_changes(before: Sequence[Card], after: Sequence[Card]) -> Iterator[Change]:
    return list_changes("cards", "", before, after)


def status_changes(before: Parts, after: Parts) -> Iterator[Change]:
    """A built-in status is no news if it only comes or goes with the text that names it."""

    def listed(design: Parts, other: Parts) -> list[Status]:
        known = {folded(status.name) for status in other.all_statuses}
        implied = [each for each in built_in_named(design) if folded(each.name) not in known]
        return [status for status in design.all_statuses if status not in implied]

    if before.all_statuses != after.all_statuses:
        yield from list_changes("statuses", "status", listed(before, after), listed(after, before))


def enemy_changes(before: Enemy, after: Enemy) -> Iterator[Change]:
    """An intent goes by the number that it had, or by the one that it has if it was added."""
    was, now = (vars(each) | {"intents": (), "traits": ()} for each in (before, after))
    yield from changed("enemy", was, now)
    yield from list_changes("enemy", "trait", before.traits, after.traits)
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
