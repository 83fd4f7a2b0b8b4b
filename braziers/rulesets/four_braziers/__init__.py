"""Four Braziers: every slot has an element, so where you put a card decides what it does."""

from pathlib import Path

from braziers.core.elements import WHEEL
from braziers.rulesets.four_braziers import events, position
from braziers.rulesets.four_braziers import (
    text_rules as text_rules,  # It gives the class more rules.
)
from braziers.rulesets.four_braziers.moves import FourBraziers
from braziers.rulesets.four_braziers.rulebook import rulebook
from braziers.rulesets.four_braziers.settings import Settings
from braziers.rulesets.four_braziers.simulation import SIMULATION
from braziers.rulesets.four_braziers.vocabulary import VOCABULARY
from braziers.schema.counts import per_turn
from braziers.schema.ruleset import Definition, Starts
from braziers.schema.turn_table import HP_GAUGES, HP_PANEL, Gauge, Panel, Series


def starts() -> Starts:
    from braziers.rulesets.four_braziers.start import Start, arrange

    return Start, arrange


FOUR_BRAZIERS = Definition(
    name="braziers",
    title="Four Braziers",
    tagline=FourBraziers.__doc__ or "",
    version=2,
    design_file=Path(__file__).with_name("design.toml"),
    expansion_design=("Festival of Lamps", "Brass Tongs", "Banyan Yakshini"),
    settings=Settings,
    state=FourBraziers,
    slot_elements=tuple(WHEEL),
    after_block="standing Block",
    vocabulary=VOCABULARY,
    rulebook=rulebook,
    starts=starts,
    describe=position.describe,
    card_acts=events.Resolved,
    simulation=SIMULATION,
    counters=(
        per_turn("energy_gained", events.EnergyGained),
        per_turn("energy_spent", events.EnergySpent),
    ),
    gauges=(
        Gauge("energy_unused", lambda fight: fight.energy),
        Gauge("escalation", lambda fight: fight.escalation),
        *HP_GAUGES,
    ),
    panels=(
        Panel(
            "Income",
            (
                Series("energy_gained", "Gained", "agni", "tick"),
                Series("energy_spent", "Spent", "energy", "bar"),
                Series("energy_unused", "Unused", "waste", "bar"),
            ),
        ),
        Panel("Escalation", (Series("escalation", "Escalation", "agni"),)),
        HP_PANEL,
    ),
)
FourBraziers.definition = FOUR_BRAZIERS
