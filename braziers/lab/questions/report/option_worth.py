"""What each mechanic, card, text and switch is worth, and which may be called dead or dominant."""

from collections.abc import Iterator
from typing import NamedTuple

from braziers.bots.bot import Bot, mechanics
from braziers.design import Design
from braziers.design.content import is_shunya
from braziers.design.design import never_dealt
from braziers.design.variables import variable_named
from braziers.lab.measures.measure import WIN_RATE
from braziers.lab.removals import without_each_text
from braziers.render.cells import as_typed
from braziers.rulesets import RULESETS
from braziers.schema.settings import RULING, OnOff, Switch
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, opposite, reach
from braziers.stats.intervals import is_detected

NEGLIGIBLE = 0.01
"""An effect is negligible only if its whole interval lies within this much win rate of zero."""
DOMINANT = 0.25
"""An option is dominant if surely this share of the wins goes with it."""
CARRIES = 0.5
"""So is a card that surely helps and deals over this share of the damage, overkill included."""
ROOM = 0.05
"""Nearer than this to 0 or 100%, everything looks negligible, so nothing is called so."""
RARELY = 0.05
"""A dead card takes effect on fewer than this share of its draws."""
THE_GAME = "place"
"""Playing cards at all is not an option among others, however much it is worth."""

VERDICTS = ("dead", "dominant", "hurts", "helps", "matters", "negligible", "unclear", "rough")
"""In the order that a report lists them."""


class Variant(NamedTuple):
    """The design or its bot, with one thing taken away or read the other way."""

    kind: str
    name: str
    test: str
    design: Design
    bot: Bot


class Effect(NamedTuple):
    kind: str
    name: str
    verdict: str
    effect: float
    """A thing's worth is the win rate with it less that without. A switch's effect is the win
    rate under the other reading less that under the design's."""
    low: float
    high: float
    win_rate: float
    """Under the test."""
    turns: float
    """How much longer fights are under the test."""
    flipped: float
    """The share of fights won on one side only."""
    test: str

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.effect, self.low, self.high)


def variants(design: Design, bot: Bot) -> Iterator[Variant]:
    for name, meaning in mechanics(design).items():
        if name not in bot.forbid:
            yield Variant("mechanic", name, f"Never {meaning}", design, bot.without(name))
    for card in design.cards:
        if card.copies or is_shunya(card.name):
            rest = never_dealt(design, card.name)
            copies = f"all {card.copies} copies" if card.copies > 1 else "it"
            yield Variant("card", card.name, f"Remove {copies}", rest, bot)
    for kind, name, test, rest in without_each_text(design):
        yield Variant(kind, name, test, rest, bot)
    for name, setting in RULESETS[design.ruleset].declared().items():
        if setting.source is RULING and isinstance(setting.kind, OnOff | Switch):
            for value in variable_named(design, name).every_value():
                if value != design.rules[name]:
                    label, other = f"{name} = {as_typed(value)}", design.replace(**{name: value})
                    test = f"{setting.meaning} ({setting.rule}), now {as_typed(design.rules[name])}"
                    yield Variant("switch", label, test, other, bot)


def has_room(base: Run) -> bool:
    return ROOM <= base.win_rate.value <= 1 - ROOM


def is_rarely_used(base: Run, card: str) -> bool:
    drawn, fired = base.cards.filter(card=card)["drawn", "fired"].row(0)
    return bool(fired <= RARELY * drawn)


def carries_the_deck(base: Run, card: str) -> bool:
    """A deck that mostly won without a card cannot owe it many wins, however strong it is."""
    dealt = base.cards.filter(card=card)["damage"].item()
    return bool(dealt > CARRIES * int(base.damage["total"].sum()))


def verdict_on(variant: Variant, effect: Estimate, base: Run) -> str:
    """A card that the deck does not miss may just be an average one. A dead one also lies idle."""
    if effect.is_rough:
        return "rough"
    is_negligible = reach(effect) <= NEGLIGIBLE and has_room(base)
    if variant.kind == "switch":
        return "negligible" if is_negligible else "matters" if is_detected(effect) else "unclear"
    if variant.kind == "card":
        if effect.high <= NEGLIGIBLE and has_room(base) and is_rarely_used(base, variant.name):
            return "dead"
        if effect.low > 0 and carries_the_deck(base, variant.name):
            return "dominant"
        if is_negligible:
            return "negligible"
    elif is_negligible:
        return "dead"
    if effect.low >= max(NEGLIGIBLE, DOMINANT * base.win_rate.high):
        return "helps" if (variant.kind, variant.name) == ("mechanic", THE_GAME) else "dominant"
    return "helps" if effect.low > 0 else "hurts" if effect.high < 0 else "unclear"


def effect_of(variant: Variant, base: Run, run: Run, z: float) -> Effect:
    gaps = WIN_RATE.gaps(base, run)
    effect = gaps.of_shares(z) if variant.kind == "switch" else opposite(gaps.of_shares(z))
    return Effect(
        variant.kind,
        variant.name,
        verdict_on(variant, effect, base),
        *effect,
        win_rate=run.win_rate.value,
        turns=run.mean("turns").value - base.mean("turns").value,
        flipped=(gaps.gained + gaps.lost) / gaps.pairs,
        test=variant.test,
    )
