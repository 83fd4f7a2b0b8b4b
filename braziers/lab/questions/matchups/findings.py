"""What a grid of decks against enemies shows for sure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, product
from math import comb

from braziers.design import Design
from braziers.lab.answer import Finding
from braziers.lab.variants.effects import Effect, successes
from braziers.sim.caveats import Caveat
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, reach, rough
from braziers.stats.intervals import is_detected, z_for

BEATS = 0.5
"""A deck beats an enemy if it wins more than this share of their fights."""
ALIKE = 0.1
"""Two gaps between decks count as the same if they are surely this close."""
WHOSE_RULES = Caveat(
    "whose rules",
    "Each deck plays under its own design's settings and house rules, not the enemy's.",
)


Cell = tuple[str, str]
"""The names of a deck and an enemy."""


class Lead(StrEnum):
    """Whether some deck is best against every enemy."""

    CLEAR = "clear"
    POSSIBLE = "possible"
    NONE = "none"
    LEVEL = "level"
    """No deck is surely ahead of another against any enemy."""


@dataclass(frozen=True)
class MatchupFindings:
    decks: tuple[str, ...]
    enemies: tuple[str, ...]
    is_rough: bool
    """Some cell is rough, so nothing is claimed of the whole grid."""
    gaps: Mapping[tuple[str, str, str], Estimate]
    """By two decks and an enemy, how much more often the first deck wins."""
    unbeaten: tuple[str, ...]
    """The enemies against which every deck surely wins less than half of its fights."""
    perhaps_unbeaten: tuple[str, ...]
    """The enemies against which no deck surely wins more than half."""
    lead: Lead
    best_everywhere: str | None
    never_behind: tuple[str, ...]
    indifferent: tuple[str, ...]
    """The enemies against which the choice of deck surely matters little."""
    same_question: tuple[tuple[str, ...], ...]

    def stored(self) -> tuple[Finding, ...]:
        if self.is_rough:
            return ()
        groups = "; ".join(", ".join(group) for group in self.same_question)
        return (
            Finding("Enemies that no deck beats", ", ".join(self.unbeaten) or "none"),
            Finding("The deck that is best", self.best_everywhere or "none"),
            Finding("Enemies that ask the same question", groups or "none"),
        )


def findings_of(runs: Mapping[Cell, Run]) -> MatchupFindings:
    grid = Grid(runs)
    is_rough = any(run.is_rough for run in runs.values())
    best = next(filter(grid.is_always_ahead, grid.decks), None)
    never_behind = tuple(filter(grid.is_never_behind, grid.decks))
    if best is not None:
        lead = Lead.CLEAR
    elif not never_behind:
        lead = Lead.NONE
    elif never_behind == grid.decks:
        lead = Lead.LEVEL
    else:
        lead = Lead.POSSIBLE
    return MatchupFindings(
        decks=grid.decks,
        enemies=grid.enemies,
        is_rough=is_rough,
        gaps=grid.gaps,
        unbeaten=tuple(filter(grid.is_unbeaten, grid.enemies)),
        perhaps_unbeaten=tuple(filter(grid.may_be_unbeaten, grid.enemies)),
        lead=lead,
        best_everywhere=best,
        never_behind=never_behind,
        indifferent=tuple(filter(grid.is_indifferent, grid.enemies)),
        same_question=() if is_rough else grid.groups_of_enemies(),
    )


def caveats_about_rules(decks: Sequence[Design], enemies: Sequence[Design]) -> tuple[Caveat, ...]:
    """There is one if an enemy's design has a house rule or changed setting that a deck's lacks."""
    default = Design(decks[0].ruleset).rules
    for deck, enemy in product(decks, enemies):
        has_own_rules = set(enemy.house_rules) - set(deck.house_rules)
        has_own_settings = any(
            enemy.rules[name] not in (default[name], deck.rules[name]) for name in default
        )
        if has_own_rules or has_own_settings:
            return (WHOSE_RULES,)
    return ()


def comparisons(decks: int, enemies: int) -> int:
    """Each gap between two decks, and each change in a gap between two enemies."""
    return comb(decks, 2) * (enemies + comb(enemies, 2))


class Grid:
    """A cell is judged by its own interval, and two decks by that of the gap between them.

    A gap to or from a rough cell is rough too, and shows nothing.
    """

    def __init__(self, runs: Mapping[Cell, Run]) -> None:
        self._runs = runs
        self._wins = {cell: successes(run) for cell, run in runs.items()}
        self.decks = tuple(dict.fromkeys(deck for deck, _ in runs))
        self.enemies = tuple(dict.fromkeys(enemy for _, enemy in runs))
        self._z = z_for(comparisons(len(self.decks), len(self.enemies)))
        self._pairs = list(combinations(self.decks, 2))
        self.gaps = {
            (one, other, enemy): self._gap(one, other, enemy)
            for one, other in self._pairs
            for enemy in self.enemies
        }

    def _gap(self, one: str, other: str, enemy: str) -> Estimate:
        first, second = self._runs[one, enemy], self._runs[other, enemy]
        if first.is_rough or second.is_rough:
            return rough(first.win_rate.value - second.win_rate.value)
        return Effect(second, self._wins[one, enemy] - self._wins[other, enemy]).mean(self._z)

    def _is_ahead(self, deck: str, other: str, enemy: str) -> bool:
        if (deck, other, enemy) in self.gaps:
            return self.gaps[deck, other, enemy].low > 0
        return deck != other and self.gaps[other, deck, enemy].high < 0

    def is_unbeaten(self, enemy: str) -> bool:
        return all(self._runs[deck, enemy].win_rate.high < BEATS for deck in self.decks)

    def may_be_unbeaten(self, enemy: str) -> bool:
        return all(self._runs[deck, enemy].win_rate.low <= BEATS for deck in self.decks)

    def is_always_ahead(self, deck: str) -> bool:
        rivals = [(other, enemy) for other in self.decks if other != deck for enemy in self.enemies]
        return bool(rivals) and all(self._is_ahead(deck, *each) for each in rivals)

    def is_never_behind(self, deck: str) -> bool:
        cells = ((other, enemy) for other in self.decks for enemy in self.enemies)
        return not any(self._is_ahead(other, deck, enemy) for other, enemy in cells)

    def is_indifferent(self, enemy: str) -> bool:
        gaps = [self.gaps[*pair, enemy] for pair in self._pairs]
        return bool(gaps) and not self.is_unbeaten(enemy) and max(map(reach, gaps)) <= ALIKE

    def _ask_alike(self, first: str, second: str) -> bool:
        """Whether two enemies favour the same decks.

        For some pair of decks, both surely favour the same one. For each other pair, they do too,
        or the gap between the decks is surely about as large against both.
        """

        def agree(one: str, other: str) -> bool:
            gaps = self.gaps[one, other, first], self.gaps[one, other, second]
            return all(map(is_detected, gaps)) and gaps[0].value * gaps[1].value > 0

        def are_close(one: str, other: str) -> bool:
            here, there = (self._wins[one, it] - self._wins[other, it] for it in (first, second))
            return reach(Effect(self._runs[one, first], here - there).mean(self._z)) <= ALIKE

        return any(agree(*pair) for pair in self._pairs) and all(
            agree(*pair) or are_close(*pair) for pair in self._pairs
        )

    def groups_of_enemies(self) -> tuple[tuple[str, ...], ...]:
        """The groups in which any two enemies favour the same decks."""
        groups: list[list[str]] = []
        for enemy in self.enemies:
            if self.is_indifferent(enemy):
                continue
            for group in groups:
                if all(self._ask_alike(enemy, member) for member in group):
                    group.append(enemy)
                    break
            else:
                groups.append([enemy])
        return tuple(tuple(group) for group in groups if len(group) > 1)
