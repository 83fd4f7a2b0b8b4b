"""The chart of a result or of its journal entry, from the data that the entry stores.

An entry from before version 3 has no `panels`, and its chart has what the rest of it gives.
"""

from collections.abc import Callable
from typing import Any

from braziers.render.charts import comparisons, reports, runs, sweeps
from braziers.render.charts.static import Data, themed

RESULTS: dict[str, Callable[[Data], Any]] = {
    "simulate": runs.run_chart,
    "compare": comparisons.comparison_chart,
    "sweep": sweeps.sweep_chart,
    "tune": sweeps.tuning_chart,
    "report": reports.report_chart,
    "skill_curve": sweeps.skill_chart,
}
SECTIONS: dict[str, Callable[..., Any]] = {
    "bots": reports.bots_chart,
    "effects": reports.effects_chart,
    "opinions": reports.opinions_chart,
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
