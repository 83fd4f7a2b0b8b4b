"""The parts of `entry.jinja` that a recorded result fills."""

from collections.abc import Sequence
from typing import Any

from polars.exceptions import PolarsError

from braziers.core.words import counted
from braziers.design import Design, from_data
from braziers.errors import JournalError
from braziers.journal.trial import own_design, trial_of
from braziers.lab import registry
from braziers.lab.answer import Answer
from braziers.lab.ask_again import estimates_in
from braziers.lab.measures.measure import names_of_shares
from braziers.lab.result import variations
from braziers.playtests.analysis.page import costliest_lines, neglected_lines, pace_lines, where
from braziers.render.cells import table_cells
from braziers.stats.wording import in_words

MOST_FIGURES = 4
WITH_NO_HEADLINE = ("sweep", "skill_curve", "balance", "matchups", "card_values")
"""Their estimates are of equal rank, and their charts show them all."""
SHOWN_PANELS = ("players", "pairs")


def chart_of(result: Answer) -> Any:
    try:
        return registry.chart_of(result.model_dump())
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # Each figure was checked, but in an edited file they may not fit together.
        raise JournalError("these figures cannot be drawn.") from None


def changes_shown(result: Answer) -> dict[str, Any]:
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
    return {"changed": f"{origin}: {changes.summary}", "changes": changes.phrases}


def of_playtest(result: Answer) -> dict[str, Any]:
    """What the people did and said, in the words of the result itself."""
    several, facts = len(result.designs) > 1, [counted(result.fights, "fight")]
    try:
        tables = {name: each.frame() for name, each in result.panels.tables.items()}
        comments = [(row["text"], where(row, several)) for row in result.rows_of("comments")]
        sections: dict[str, Sequence[tuple[str, str]]] = {
            "Comments and notes": comments,
            "The costliest moves": [*costliest_lines(tables["costliest"], several)],
            "What players pass over": [*neglected_lines(tables["neglected"])],
            "Hesitations and undos": [*pace_lines(tables, several)],
        }
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, PolarsError):
        return {"remarks": ["Its moves and comments cannot be shown."], "facts": facts}
    return {"sections": [each for each in sections.items() if each[1]], "facts": facts}


def shown(result: Answer) -> dict[str, Any]:
    found = estimates_in(result.model_dump(include={"estimates"}))
    figures = () if result.kind in WITH_NO_HEADLINE else result.estimates[:MOST_FIGURES]
    panels = result.panels.tables
    tables = {"table": result.table} | {
        name: panels[name] for name in SHOWN_PANELS if name in panels
    }
    return {
        "differs": variations([*map(from_data, result.designs)]) if own_design(result) else [],
        "unfinished": not result.finished,
        "rough": result.rough,
        "figures": [
            (each.name, in_words(found[each.name], each.unit), each.name in result.rough)
            for each in figures
        ],
        "tables": [
            (name.title(), table_cells(table.columns, table.rows, names_of_shares()))
            for name, table in tables.items()
            if table.rows or name == "table"
        ],
        "facts": [str(result.bot), counted(result.fights, "fight"), f"seed {result.seed}"],
        **changes_shown(result),
        **(of_playtest(result) if result.kind == "playtest" else {}),
    }
