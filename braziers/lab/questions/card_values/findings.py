"""What the fights show of a pool's cards, alone and in pairs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from braziers.lab.answer import Finding
from braziers.lab.questions.card_values.pairs import Pair
from braziers.lab.variants.effects import Effect
from braziers.lab.variants.verdicts import Verdict, has_room, verdict_on_addition, verdict_on_pair
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate

LARGEST_WORTH = 1.0
"""A win rate cannot change by more than this."""
LARGEST_GAP = 2 * LARGEST_WORTH
"""The limit of a sum of two worths, or of a difference between them."""
NAMED_VERDICTS = (Verdict.MUST_HAVE, Verdict.TRAP)
"""The sentence and the chart name only these."""
NEITHER = "neither"
"""The stored finding on any other card."""


class CardValue(NamedTuple):
    card: str
    verdict: Verdict
    worth: Estimate
    casual: Estimate | None
    """Its worth to the casual player, if that player was asked."""


class PairValue(NamedTuple):
    pair: Pair
    verdict: Verdict
    synergy: Estimate
    together: Estimate
    apart: Estimate
    """The sum of what each card is worth alone."""


def card_value(card: str, effects: Sequence[Effect], z: float) -> CardValue:
    """`effects` are the card's for the main player, and then for the casual player if asked."""
    worths = [effect.mean(z, LARGEST_WORTH) for effect in effects]
    win_rates = [effect.base.win_rate.value for effect in effects]
    casual = skill_gap = None
    if len(effects) > 1:
        casual = worths[1]
        skill_gap = (effects[0] - effects[1]).mean(z, LARGEST_GAP)
    return CardValue(card, verdict_on_addition(worths, win_rates, skill_gap), worths[0], casual)


def pair_value(pair: Pair, together: Effect, apart: Effect, z: float) -> PairValue:
    synergy = (together - apart).mean(z, LARGEST_GAP)
    return PairValue(
        pair,
        verdict_on_pair(synergy),
        synergy,
        together.mean(z, LARGEST_WORTH),
        apart.mean(z, LARGEST_GAP),
    )


@dataclass(frozen=True)
class Ranking:
    bases: tuple[Run, ...]
    """With no card added: the main player's run, and then the casual player's if it was asked."""
    cards: tuple[CardValue, ...]
    """The best first."""
    pairs: tuple[PairValue, ...]
    """The highest synergy first."""

    @classmethod
    def of(
        cls, bases: Iterable[Run], cards: Iterable[CardValue], pairs: Iterable[PairValue]
    ) -> "Ranking":
        return cls(
            tuple(bases),
            tuple(sorted(cards, key=lambda each: -each.worth.value)),
            tuple(sorted(pairs, key=lambda each: -each.synergy.value)),
        )

    @property
    def has_room(self) -> bool:
        return all(has_room(run.win_rate.value) for run in self.bases)

    @property
    def can_show_traps(self) -> bool:
        return len(self.bases) > 1

    def names(self, verdict: Verdict) -> tuple[str, ...]:
        return tuple(each.card for each in self.cards if each.verdict is verdict)

    def stored(self) -> tuple[Finding, ...]:
        """A rough figure gives no finding."""
        cards = [
            Finding(each.card, each.verdict.value if each.verdict in NAMED_VERDICTS else NEITHER)
            for each in self.cards
            if each.verdict is not Verdict.ROUGH
        ]
        pairs = [
            Finding(" with ".join(sorted(each.pair)), each.verdict.value)
            for each in self.pairs
            if each.verdict is not Verdict.ROUGH
        ]
        return (*cards, *pairs)
