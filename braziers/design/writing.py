"""A design written for a person to edit: every value, under a comment that explains it."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from braziers.core.limits import MAX_HP, MAX_INTENTS, MAX_NUMBER
from braziers.design.card_table import table_text
from braziers.errors import DesignError
from braziers.files import PathLike, as_path, write_text
from braziers.rulesets import RULESETS

Data = Mapping[str, Any]


def toml(value: Any) -> str:
    """Numbers, switches, lists and printable text are written in TOML as they are in JSON."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{key} = {toml(entry)}' for key, entry in value.items())} }}"
    return json.dumps(value, ensure_ascii=False)


def listed(key: str, entries: list[Data]) -> list[str]:
    return [f"{key} = [", *(f"    {toml(entry)}," for entry in entries), "]"]


def design_lines(design: Data, table: str | None) -> Iterator[str]:
    ruleset, enemy = RULESETS[design["ruleset"]], design["enemy"]
    yield f"# A design for {ruleset.title}. Each setting's comment gives its meaning, its range,"
    yield "# its rule in the rule book, and whether its default is original or a ruling."
    yield ""
    yield from (f"{key} = {toml(design[key])}" for key in ("version", "ruleset", "name"))
    yield ""
    yield "# The card named Shunya arrives when the enemy is at half HP, besides any copies."
    yield from [f"cards = {toml(table)}"] if table else listed("cards", design["cards"])
    yield ""
    yield "[rules]"
    for name, setting in ruleset.declared().items():
        yield f"# {setting.meaning} ({setting.kind}). {setting.rule}, {setting.source}."
        yield f"{name} = {toml(design['rules'][name])}"
        yield ""
    yield "[enemy]"
    yield f"name = {toml(enemy['name'])}"
    yield ""
    yield f"# Its starting HP (1 to {MAX_HP:,})."
    yield f"hp = {enemy['hp']}"
    yield ""
    yield f"# Damage added to its attacks by each completed loop (0 to {MAX_NUMBER})."
    yield f"growth = {enemy['growth']}"
    yield ""
    yield f"# One a turn, in a loop (1 to {MAX_INTENTS} intents; each number 0 to {MAX_NUMBER})."
    yield from listed("intents", enemy["intents"])


def write_design(design: Data, path: PathLike, cards: PathLike | None) -> None:
    """The table is written first, so that the design never names one that is not there."""
    path, table = as_path(path, DesignError), None
    if path.suffix.lower() == ".csv":
        raise DesignError(
            f"Can't write {path}: a design is a TOML file. "
            f'For a table too, use save("{path.stem}.toml", cards="{path.name}").'
        )
    if cards is not None:
        table = as_path(cards, DesignError)
        if table.suffix.lower() != ".csv":
            raise DesignError(f"Can't write {table}: a card table's name ends in \".csv\".")
        write_text(path.parent / table, table_text(design["cards"]), DesignError)
    lines = design_lines(design, table.as_posix() if table else None)
    write_text(path, "\n".join(lines) + "\n", DesignError)


def write_new(design: Data, folder: Path) -> list[Path]:
    """A design and its card table in a folder, unless either file is already there."""
    paths = [folder / "design.toml", folder / "cards.csv"]
    for path in paths:
        if os.path.lexists(path):
            raise DesignError(f"{path} is already there, so nothing was written. Use a new folder.")
    write_design(design, paths[0], paths[1].name)
    return paths
