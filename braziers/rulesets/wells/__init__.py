"""Wells: each roll fills a well, wells pay for everything, and no two work the same way."""

from pathlib import Path

from braziers.core.elements import WHEEL, Element
from braziers.rulesets.wells import events, position
from braziers.rulesets.wells import text_rules as text_rules  # It gives the class more rules.
from braziers.rulesets.wells.moves import Wells
from braziers.rulesets.wells.rulebook import rulebook
from braziers.rulesets.wells.settings import Settings
from braziers.rulesets.wells.simulation import SIMULATION
from braziers.rulesets.wells.vocabulary import VOCABULARY
from braziers.schema.counts import per_turn
from braziers.schema.ruleset import Definition, Starts
from braziers.schema.turn_table import HP_GAUGES, HP_PANEL, Gauge, Panel, Series


def starts() -> Starts:
    from braziers.rulesets.wells.start import Start, arrange

    return Start, arrange


WELLS = Definition(
    name="wells",
    title="Wells",
    tagline=Wells.__doc__ or "",
    version=2,
    design_file=Path(__file__).with_name("design.toml"),
    expansion_design=("Monsoon", "Water Wheel", "Mahisha"),
    settings=Settings,
    state=Wells,
    before_block="Blunt",
    vocabulary=VOCABULARY,
    rulebook=rulebook,
    starts=starts,
    describe=position.describe,
    card_acts=events.Fired,
    simulation=SIMULATION,
    counters=(
        *(per_turn(f"{name}_poured", events.Poured, well=well) for name, well in WHEEL.items()),
        per_turn("choked", events.Poured, "choked"),
        per_turn("jal_spilled", events.Spilled),
        per_turn("vayu_lost", events.Gusted),
        per_turn("jal_spent", events.Paid, well=Element.JAL),
        per_turn("vayu_spent", events.Paid, well=Element.VAYU),
    ),
    gauges=(
        Gauge("agni", lambda fight: fight.wells[Element.AGNI]),
        Gauge("prithvi", lambda fight: fight.wells[Element.PRITHVI]),
        *HP_GAUGES,
    ),
    panels=(
        Panel(
            "Income",
            (
                Series("agni_poured", "Agni", "agni", "bar"),
                Series("jal_poured", "Jal", "jal", "bar"),
                Series("vayu_poured", "Vayu", "vayu", "bar"),
                Series("prithvi_poured", "Prithvi", "prithvi", "bar"),
                Series("choked", "Choked", "enemy", "loss"),
                Series("jal_spilled", "Jal spilled", "jal", "loss"),
                Series("vayu_lost", "Vayu lost", "vayu", "loss"),
            ),
        ),
        Panel(
            "Escalation",
            (Series("agni", "Agni stockpile", "agni"), Series("prithvi", "Ladder", "prithvi")),
            lambda rules: [rules[f"ladder_{rung}_at"] for rung in ("block", "unclog", "fire")],
        ),
        HP_PANEL,
    ),
)
Wells.definition = WELLS
