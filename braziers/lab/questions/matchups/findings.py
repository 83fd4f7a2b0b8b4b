"""What a grid of decks against enemies shows for sure."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

from braziers.lab.variants.effects import Effect, successes
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, reach, rough
from braziers.stats.intervals import is_detected, z_for
from braziers.stats.wording import listed

BEATS = 0.5
"""A deck beats an enemy if it wins more than this share of their fights."""
ALIKE = 0.1
"""Two gaps between decks count as the same if they are surely this close."""


def comparisons(decks: int, enemies: int) -> int:
    """Each gap between two decks, and each change in a gap between two enemies."""
    return comb(decks, 2) * (enemies + comb(enemies, 2))


class Findings:
    """A cell is judged by its own interval, and two decks by that of the gap between them.

    A gap to or from a rough cell is rough too, and shows nothing.
    """

    def __init__(self, runs: Mapping[tuple[str, str], Run]) -> None:
        self._runs = runs
        self._wins = {cell: successes(run) for cell, run in runs.items()}
        self._is_rough = any(run.is_rough for run in runs.values())
        self.decks = [*dict.fromkeys(deck for deck, _ in runs)]
        self.enemies = [*dict.fromkeys(enemy for _, enemy in runs)]
        self._z = z_for(comparisons(len(self.decks), len(self.enemies)))
        self._pairs = [*combinations(self.decks, 2)]
        self.gaps = {
            (one, other, enemy): self._gap(one, other, enemy)
            for one, other in self._pairs
            for enemy in self.enemies
        }
        self.unbeaten = tuple(filter(self._is_unbeaten, self.enemies))
        self.best_everywhere = next(filter(self._is_always_ahead, self.decks), None)
        self.never_behind = tuple(filter(self._is_never_behind, self.decks))
        self.indifferent = tuple(filter(self._is_indifferent, self.enemies))
        self.same_question = () if self._is_rough else self._groups()

    def _gap(self, one: str, other: str, enemy: str) -> Estimate:
        first, second = self._runs[one, enemy], self._runs[other, enemy]
        if first.is_rough or second.is_rough:
            return rough(first.win_rate.value - second.win_rate.value)
        return Effect(second, self._wins[one, enemy] - self._wins[other, enemy]).mean(self._z)

    def _is_ahead(self, deck: str, other: str, enemy: str) -> bool:
        if (deck, other, enemy) in self.gaps:
            return self.gaps[deck, other, enemy].low > 0
        return deck != other and self.gaps[other, deck, enemy].high < 0

    def _is_unbeaten(self, enemy: str) -> bool:
        return all(self._runs[deck, enemy].win_rate.high < BEATS for deck in self.decks)

    def _is_always_ahead(self, deck: str) -> bool:
        rivals = [(other, enemy) for other in self.decks if other != deck for enemy in self.enemies]
        return bool(rivals) and all(self._is_ahead(deck, *each) for each in rivals)

    def _is_never_behind(self, deck: str) -> bool:
        cells = ((other, enemy) for other in self.decks for enemy in self.enemies)
        return not any(self._is_ahead(other, deck, enemy) for other, enemy in cells)

    def _is_indifferent(self, enemy: str) -> bool:
        gaps = [self.gaps[*pair, enemy] for pair in self._pairs]
        return bool(gaps) and enemy not in self.unbeaten and max(map(reach, gaps)) <= ALIKE

    def _ask_alike(self, first: str, second: str) -> bool:
        """Both tell some decks apart, and they part any two the same way or by as much."""

        def agree(one: str, other: str) -> bool:
            gaps = self.gaps[one, other, first], self.gaps[one, other, second]
            return all(map(is_detected, gaps)) and gaps[0].value * gaps[1].value > 0

        def are_close(one: str, other: str) -> bool:
            here, there = (self._wins[one, it] - self._wins[other, it] for it in (first, second))
            return reach(Effect(self._runs[one, first], here - there).mean(self._z)) <= ALIKE

        return any(agree(*pair) for pair in self._pairs) and all(
            agree(*pair) or are_close(*pair) for pair in self._pairs
        )

    def _groups(self) -> tuple[tuple[str, ...], ...]:
        """Any two enemies of a group ask alike."""
        groups: list[list[str]] = []
        for enemy in (each for each in self.enemies if each not in self.indifferent):
            for group in groups:
                if all(self._ask_alike(enemy, member) for member in group):
                    group.append(enemy)
                    break
            else:
                groups.append([enemy])
        return tuple(tuple(group) for group in groups if len(group) > 1)

    def in_words(self) -> list[str]:
        if self._is_rough:
            return []
        said = [
            self._of_the_unbeaten(),
            self._of_the_best(),
            *map(self._of_a_group, self.same_question),
        ]
        if self.indifferent:
            said.append(
                f"Against {listed(self.indifferent)} the choice of deck is worth "
                f"{100 * ALIKE:g} points at most."
            )
        return [*filter(None, said)]

    def _of_the_unbeaten(self) -> str:
        if self.unbeaten:
            return f"No deck beats {either(self.unbeaten)}: each wins under half of its fights."
        doubtful = [
            enemy
            for enemy in self.enemies
            if all(self._runs[deck, enemy].win_rate.low <= BEATS for deck in self.decks)
        ]
        if doubtful:
            return f"These fights cannot tell whether any deck beats {either(doubtful)}."
        return "Every enemy has a deck that beats it." * (len(self.enemies) > 1)

    def _of_the_best(self) -> str:
        where = "everywhere" if len(self.enemies) > 1 else f"against {self.enemies[0]}"
        if self.best_everywhere is not None:
            return f"{self.best_everywhere} is best {where}."
        if not self.never_behind:
            return f"No deck is best {where}."
        if len(self.never_behind) == len(self.decks):
            return "No deck is clearly ahead of another." * (len(self.decks) > 1)
        return f"{either(self.never_behind)} may be best {where}: no deck clearly does better."

    def _of_a_group(self, group: Sequence[str]) -> str:
        who = f"All {len(group)} enemies" if len(group) == len(self.enemies) > 2 else listed(group)
        return f"{who} ask the same question: they favour the same decks."


def either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
