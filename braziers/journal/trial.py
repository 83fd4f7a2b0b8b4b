"""What an entry did to a design: the change that it tested or found, and the values it tried."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from braziers.design import Design, from_data
from braziers.design.variables import Variable, variable_named
from braziers.journal.items import Item
from braziers.lab.answer import Answer
from braziers.lab.trials import with_values
from braziers.render.cells import as_typed


class Trial(NamedTuple):
    how: str
    """Such as "Compared"."""
    before: Design
    after: Design
    """The same as `before`, if the entry chose no change."""
    tried: Mapping[Variable, list[Any]]
    """What it was free to change, with the values that it tried if it chose none."""


def own_design(held: Answer | Item) -> Design | None:
    """The design as it stood when the entry was made. A grid, or a playtest of two, has none."""
    is_one = len(held.designs) == 1 or held.kind == "compare"
    return from_data(held.designs[0]) if is_one and held.kind != "matchups" else None


def trial_of(held: Answer | Item) -> Trial | None:
    if isinstance(held, Answer):
        # In an edited file, the arguments and the table may not fit the design.
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            return trial_in(held)
    return None


def trial_in(result: Answer) -> Trial | None:
    match result.kind, result.designs:
        case "compare" | "playtest", [a, b]:
            how = "Compared" if result.kind == "compare" else "Playtested"
            return Trial(how, from_data(a), from_data(b), {})
        case "sweep", [stored]:
            design, axes = from_data(stored), dict(result.arguments["settings"])
            tried = {variable_named(design, name): list(values) for name, values in axes.items()}
            return Trial("Swept", design, design, tried)
        case "tune", [stored]:
            closest = {result.arguments["setting"]: result.table.rows[-1][0]}
            return search("Tuned" if is_on_target(result) else "Closest try", stored, closest)
        case "balance", [stored]:
            free = dict(result.arguments["vary"])
            chosen = {
                name: next((each for each in free[name] if as_typed(each) == value), value)
                for name, value in result.panels.tables["chosen"].rows  # A die is there as text.
            }
            how = "Balanced" if is_balanced(result.table.dicts()) else "Closest try"
            return search(how, stored, chosen, free)
    return None


def search(how: str, stored: object, chosen: Mapping[str, Any], free: Iterable[str] = ()) -> Trial:
    design = from_data(stored)
    values = {variable_named(design, name): value for name, value in chosen.items()}
    tried: dict[Variable, list[Any]] = {
        variable_named(design, name): [] for name in (*chosen, *free)
    }
    return Trial(how, design, with_values(design, values), tried)


def is_balanced(rows: Sequence[Mapping[str, Any]]) -> bool:
    """Whether any design in a balance's table meets all its targets."""
    designs = {row.get("changes") for row in rows}
    return designs != {row.get("changes") for row in rows if not row.get("met")}


def is_on_target(tuning: Answer) -> bool:
    """A tuning's last row is the check of its closest value."""
    arguments, (*_, low, high) = tuning.arguments, tuning.table.rows[-1]
    aim, tolerance = arguments.get("win_rate", arguments.get("turns")), arguments["tolerance"]
    return bool(aim - tolerance <= low and high <= aim + tolerance)
