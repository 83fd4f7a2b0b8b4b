"""The chart of a result or of its journal entry, from the data that the entry stores.

An entry from before version 3 has no `panels`, and its chart has what the rest of it gives.
"""

from collections.abc import Callable
from typing import Any

from braziers.render.charts import (
    balance,
    card_values,
    comparisons,
    exploits,
    feel,
    matchups,
    playtest,
    reports,
    runs,
    sweeps,
)
from braziers.render.charts.static import Data, themed

RESULTS: dict[str, Callable[[Data], Any]] = {
    "simulate": runs.run_chart,
    "compare": comparisons.comparison_chart,
    "sweep": sweeps.sweep_chart,
    "tune": sweeps.tuning_chart,
    "report": reports.report_chart,
    "skill_curve": sweeps.skill_chart,
    "balance": balance.balance_chart,
    "card_values": card_values.card_values_chart,
    "exploits": exploits.exploits_chart,
    "feel": feel.feel_chart,
    "matchups": matchups.matchups_chart,
    "playtest": playtest.playtest_chart,
}
SECTIONS: dict[str, Callable[..., Any]] = {
    "bots": reports.bots_chart,
    "effects": reports.effects_chart,
    "placements": reports.placements_chart,
    "damage": reports.damage_chart,
    "text": reports.text_chart,
    "ledger": reports.ledger_chart,
    "idle": reports.idle_chart,
    "milestones": reports.milestones_chart,
}


def result_chart(result: Data) -> Any:
    return themed(RESULTS[result["kind"]](result))


def section_chart(chart: str, **data: Any) -> Any:
    return themed(SECTIONS[chart](**data))
