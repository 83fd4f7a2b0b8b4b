"""What a grid of decks against enemies shows for sure, with one allowance for all its claims."""

from collections.abc import Mapping, Sequence
from itertools import chain, combinations
from math import comb

from braziers.lab.contrasts import Wins, contrast
from braziers.stats.estimate import Estimate, reach
from braziers.stats.intervals import is_detected, z_for
from braziers.stats.wording import listed

BEATS = 0.5
"""A deck beats an enemy if it wins more than this share of their fights."""
ALIKE = 0.1
"""Two gaps between decks count as the same if they are surely this close."""


def comparisons(decks: int, enemies: int) -> int:
    """Each cell, each gap between two decks, and each change in a gap between two enemies."""
    return decks * enemies + comb(decks, 2) * (enemies + comb(enemies, 2))


class Findings:
    def __init__(self, wins: Mapping[tuple[str, str], Wins], is_taught: bool) -> None:
        self._wins, self._is_taught = wins, is_taught
        self.decks = [*dict.fromkeys(deck for deck, _ in wins)]
        self.enemies = [*dict.fromkeys(enemy for _, enemy in wins)]
        self._z = z_for(comparisons(len(self.decks), len(self.enemies)))
        self._pairs = [*combinations(self.decks, 2)]
        self._gaps = {
            (one, other, enemy): self._sure(wins[one, enemy] - wins[other, enemy])
            for one, other in self._pairs
            for enemy in self.enemies
        }
        self.unbeaten = tuple(filter(self._is_unbeaten, self.enemies))
        self.best_everywhere = next(filter(self._is_always_ahead, self.decks), None)
        self.never_behind = tuple(filter(self._is_never_behind, self.decks))
        self.indifferent = tuple(filter(self._is_indifferent, self.enemies))
        self.same_question = self._groups()

    @property
    def named(self) -> list[str]:
        """The enemies whose cells are behind `unbeaten`, `best_everywhere` or `same_question`."""
        alone = {*self.unbeaten, *chain(*self.same_question)}
        return [each for each in self.enemies if self.best_everywhere or each in alone]

    def _sure(self, gaps: Wins) -> Estimate:
        return contrast(gaps, self._z, self._is_taught)

    def _is_ahead(self, deck: str, other: str, enemy: str) -> bool:
        if (deck, other, enemy) in self._gaps:
            return self._gaps[deck, other, enemy].low > 0
        return deck != other and self._gaps[other, deck, enemy].high < 0

    def _is_unbeaten(self, enemy: str) -> bool:
        return all(self._sure(self._wins[deck, enemy]).high < BEATS for deck in self.decks)

    def _is_always_ahead(self, deck: str) -> bool:
        rivals = [(other, enemy) for other in self.decks if other != deck for enemy in self.enemies]
        return bool(rivals) and all(self._is_ahead(deck, *each) for each in rivals)

    def _is_never_behind(self, deck: str) -> bool:
        cells = ((other, enemy) for other in self.decks for enemy in self.enemies)
        return not any(self._is_ahead(other, deck, enemy) for other, enemy in cells)

    def _is_indifferent(self, enemy: str) -> bool:
        gaps = [self._gaps[*pair, enemy] for pair in self._pairs]
        return bool(gaps) and enemy not in self.unbeaten and max(map(reach, gaps)) <= ALIKE

    def _ask_alike(self, first: str, second: str) -> bool:
        """Both tell some decks apart, and they part any two the same way or by as much."""

        def agree(one: str, other: str) -> bool:
            gaps = self._gaps[one, other, first], self._gaps[one, other, second]
            return all(map(is_detected, gaps)) and gaps[0].value * gaps[1].value > 0

        def are_close(one: str, other: str) -> bool:
            here, there = (self._wins[one, it] - self._wins[other, it] for it in (first, second))
            return reach(self._sure(here - there)) <= ALIKE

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
            if all(self._sure(self._wins[deck, enemy]).low <= BEATS for deck in self.decks)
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
