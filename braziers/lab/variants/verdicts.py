"""Every verdict on a variant, with its thresholds. "Surely" means that the whole interval agrees.

A thing's worth is the win rate with it, minus the win rate without it.
"""

from collections.abc import Sequence
from enum import StrEnum

from braziers.lab.variants.changes import Changed, Variant
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, reach
from braziers.stats.intervals import is_detected

ROOM = 0.05
"""If a win rate is nearer than this to 0 or 100%, every effect on it looks small."""
NO_ROOM = "no room"
"""The kind of the caveat that says so."""
NEGLIGIBLE_EFFECT = 0.01
"""An effect is negligible if it is surely within this much win rate of zero."""
DEAD_CARD_USE = 0.05
"""A dead card takes effect on at most this share of its draws."""
DOMINANT_WINS = 0.25
"""A thing is dominant if surely this share of the wins is lost without it."""
DOMINANT_DAMAGE = 0.5
"""So is a card that surely helps and deals over this share of the damage, overkill included."""
NEVER_DOMINANT = (Changed.MECHANIC, "place")
"""Placing cards is the game itself, however much it is worth."""
MUST_HAVE_WORTH = 0.05
"""A must-have surely adds this much to each player's win rate."""
MUST_HAVE_LOSSES = 0.25
"""Or it surely wins back this share of that player's losses, if that is less."""
NEEDED_RATE = 0.5
"""A way to win needs a thing if, without it, it works at most this share as often."""


class Verdict(StrEnum):
    """In the order that a report lists them."""

    DEAD = "dead"
    DOMINANT = "dominant"
    MUST_HAVE = "must-have"
    TRAP = "trap"
    MIXED = "mixed"
    HURTS = "hurts"
    HELPS = "helps"
    MATTERS = "matters"
    MORE_TOGETHER = "more together"
    LESS_TOGETHER = "less together"
    NEGLIGIBLE = "negligible"
    UNCLEAR = "unclear"
    ROUGH = "rough"
    """The test has not yet been played in full."""


def has_room(win_rate: float) -> bool:
    return ROOM <= win_rate <= 1 - ROOM


def is_negligible(effect: Estimate, base: Run) -> bool:
    return reach(effect) <= NEGLIGIBLE_EFFECT and has_room(base.win_rate.value)


def helps_or_hurts(worths: Sequence[Estimate]) -> Verdict:
    """`worths` has the thing's worth to each player."""
    helps = any(worth.low > 0 for worth in worths)
    hurts = any(worth.high < 0 for worth in worths)
    if helps:
        return Verdict.MIXED if hurts else Verdict.HELPS
    return Verdict.HURTS if hurts else Verdict.UNCLEAR


def is_dead_card(card: str, worth: Estimate, base: Run) -> bool:
    """A card that the deck does not miss may be just an average one. A dead one is also unused."""
    if worth.high > NEGLIGIBLE_EFFECT or not has_room(base.win_rate.value):
        return False
    drawn, fired = base.cards.filter(card=card)["drawn", "fired"].row(0)
    return bool(fired <= DEAD_CARD_USE * drawn)


def deals_most_damage(card: str, base: Run) -> bool:
    """If a deck mostly wins without a card, the win rate cannot show how strong that card is."""
    dealt = base.cards.filter(card=card)["damage"].item()
    return bool(dealt > DOMINANT_DAMAGE * int(base.damage["total"].sum()))


def verdict_on_removal(variant: Variant, worth: Estimate, base: Run) -> Verdict:
    """On a mechanic, card or text that the variant takes away."""
    if worth.is_rough:
        return Verdict.ROUGH
    is_card = variant.kind is Changed.CARD
    if is_card and is_dead_card(variant.name, worth, base):
        return Verdict.DEAD
    if is_card and worth.low > 0 and deals_most_damage(variant.name, base):
        return Verdict.DOMINANT
    if is_negligible(worth, base):
        return Verdict.NEGLIGIBLE if is_card else Verdict.DEAD
    dominant_worth = max(NEGLIGIBLE_EFFECT, DOMINANT_WINS * base.win_rate.high)
    if worth.low >= dominant_worth and (variant.kind, variant.name) != NEVER_DOMINANT:
        return Verdict.DOMINANT
    return helps_or_hurts([worth])


def verdict_on_switch(effect: Estimate, base: Run) -> Verdict:
    if effect.is_rough:
        return Verdict.ROUGH
    if is_negligible(effect, base):
        return Verdict.NEGLIGIBLE
    return Verdict.MATTERS if is_detected(effect) else Verdict.UNCLEAR


def verdict_on_addition(
    worths: Sequence[Estimate], win_rates: Sequence[float], skill_gap: Estimate | None
) -> Verdict:
    """On a card that is added to a deck.

    `worths` and `win_rates` are the main player's, and then the casual player's if it was asked.
    `skill_gap` is then the first worth minus the second. The win rates are without the card.
    """
    if worths[0].is_rough:
        return Verdict.ROUGH
    bars = [min(MUST_HAVE_WORTH, MUST_HAVE_LOSSES * (1 - rate)) for rate in win_rates]
    if all(worth.low > bar for worth, bar in zip(worths, bars, strict=True)):
        return Verdict.MUST_HAVE
    if skill_gap is not None and has_room(win_rates[1]):
        skilled, casual = worths
        if skilled.low > 0 and skill_gap.low > 0 and casual.low <= 0:
            return Verdict.TRAP
    return helps_or_hurts(worths)


def verdict_on_pair(synergy: Estimate) -> Verdict:
    """`synergy` is two cards' worth together, minus the sum of their worths alone."""
    if synergy.is_rough:
        return Verdict.ROUGH
    if not is_detected(synergy):
        return Verdict.UNCLEAR
    return Verdict.MORE_TOGETHER if synergy.low > 0 else Verdict.LESS_TOGETHER


def is_needed(effect: Estimate, rate_with: float, rate_without: float) -> bool:
    """Whether a way to win needs a thing. `effect` is that of taking the thing away."""
    return effect.high < 0 and rate_without <= NEEDED_RATE * rate_with
