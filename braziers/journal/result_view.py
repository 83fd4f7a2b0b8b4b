"""The parts of `entry.jinja` that a recorded result fills."""

from collections import defaultdict
from typing import Any

from braziers.core.words import counted
from braziers.design import Design
from braziers.design.design import from_data
from braziers.errors import JournalError
from braziers.journal.entry_file import StoredResult
from braziers.journal.trial import own_design, trial_of
from braziers.lab.ask_again import estimates_in
from braziers.lab.measures import names_of_shares
from braziers.lab.result import variations
from braziers.render.cells import table_cells
from braziers.stats.wording import in_words

MOST_FIGURES = 4
WITH_NO_HEADLINE = ("sweep", "skill_curve", "matchups", "card_values")
"""Their estimates are of equal rank, and their charts show them all."""


def chart_of(result: StoredResult) -> Any:
    from braziers.render.charts.results import result_chart

    try:
        return result_chart(result.model_dump())
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # Each figure was checked, but in an edited file they may not fit together.
        raise JournalError("these figures cannot be drawn.") from None


def changes_shown(result: StoredResult) -> dict[str, Any]:
    """Those that it tested or found, or else those from its ruleset as it is today."""
    trial, design = trial_of(result), own_design(result)
    if trial and len(result.designs) == 2:
        origin = "From A to B" if result.kind == "compare" else "Between its two designs"
        changes = trial.before.diff(trial.after)
    elif trial and trial.after != trial.before:
        origin, changes = trial.how, trial.before.diff(trial.after)
    elif design:
        origin, changes = "From today's default design", Design(design.ruleset).diff(design)
    else:
        return {}
    return {"changed": f"{origin}: {changes.summary}", "changes": [*map(str, changes)]}


def speaker(comment: dict[str, Any]) -> str:
    return "{player}, {design}, fight {fight}, move {move}:".format_map(defaultdict(str, comment))


def shown(result: StoredResult) -> dict[str, Any]:
    found = estimates_in(result.model_dump(include={"estimates"}))
    figures = () if result.kind in WITH_NO_HEADLINE else result.estimates[:MOST_FIGURES]
    fights = counted(result.fights, "fight")
    has_bot = result.kind != "playtest"
    return {
        "differs": variations([*map(from_data, result.designs)]) if own_design(result) else [],
        "figures": [(each.name, in_words(found[each.name], each.unit)) for each in figures],
        "pins": [(None, speaker(each), each.get("text")) for each in result.rows_of("comments")],
        "table": table_cells(result.table.columns, result.table.rows, names_of_shares()),
        "facts": [str(result.bot), fights, f"seed {result.seed}"] if has_bot else [fights],
        **changes_shown(result),
    }
