"""A design written for a person to edit: every value, under a comment that explains it."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from braziers.design.comments import comments_in, rewritten
from braziers.design.design_file import IN_A_FOLDER, read_outline, refuse_outsized
from braziers.design.tables.card_table import cards_in, table_text
from braziers.design.tables.sheet import is_table, read_sheets
from braziers.design.tables.workbook import is_workbook
from braziers.errors import DesignError, warn
from braziers.files import PathLike, as_path, read_text, write_together
from braziers.limits import MAX_HP, MAX_INTENTS, MAX_NUMBER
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


def design_text(design: Data, table: str | None = None) -> str:
    return "".join(f"{line}\n" for line in design_lines(design, table))


def gives(table: Path, cards: list[Data]) -> bool:
    with suppress(DesignError):
        return [card.model_dump() for card in cards_in(read_sheets(table)[0])] == cards
    return False


def holds_only_cards(table: Path) -> bool:
    with suppress(DesignError):
        cards_in(sheet := read_sheets(table)[0])
        return not sheet.has_extras
    return False


def table_named_in(path: Path) -> str | None:
    with suppress(DesignError):
        cards = read_outline(path)["cards"]
        return cards if isinstance(cards, str) else None
    return None


def refuse_to_replace(table: Path) -> None:
    """A table is the designer's own document, so nothing in it but its cards is ever replaced."""
    if is_workbook(table):
        raise DesignError(
            f"Can't write {table}: it does not give these cards, and a workbook is only ever read. "
            'Change the cards in your spreadsheet, or name a table that ends in ".csv".'
        )
    if table.suffix.lower() != ".csv":
        raise DesignError(f"Can't write {table}: a new card table's name ends in \".csv\".")
    if os.path.isfile(table) and table.stat().st_size and not holds_only_cards(table):  # noqa: PTH113
        raise DesignError(
            f"Can't write {table}: it holds more than cards, such as notes or a title, which "
            "would be lost. Change the cards in your spreadsheet, or name another table."
        )


def text_over(path: Path, design: Data, table: str | None) -> str:
    """The design's text, with the designer's own comments from the file that it will replace."""
    fresh = design_text(design, table)
    try:
        old = read_text(path, DesignError)
        refuse_outsized(old, path.name)
    except DesignError:
        return fresh
    ours = {each for name in RULESETS for each in comments_in(blank_text(name))}
    return rewritten(old, fresh, ours)


def blank_text(ruleset: str) -> str:
    """With every comment that we write for the ruleset."""
    enemy = {"name": "", "hp": 0, "growth": 0, "intents": []}
    rules = dict.fromkeys(RULESETS[ruleset].declared(), 0)
    parts = {"name": "", "rules": rules, "cards": [], "enemy": enemy}
    return design_text({"version": 0, "ruleset": ruleset, **parts})


def write_design(design: Data, path: PathLike, cards: PathLike | None) -> None:
    """The table is written first, so that the design never names one that is not there."""
    path = as_path(path, DesignError)
    if is_table(path):
        raise DesignError(
            f"Can't write {path}: a design is a TOML file. "
            f'For a table too, use save("{path.stem}.toml", cards="{path.name}").'
        )
    texts, cautions = {}, []
    if cards is not None:
        named: str | None = as_path(cards, DesignError).as_posix()
        if not gives(table := path.parent / str(named), design["cards"]):
            refuse_to_replace(table)
            texts[table] = table_text(design["cards"])
    elif (named := table_named_in(path)) and not gives(path.parent / named, design["cards"]):
        cautions.append(
            f"{path.name} now holds its own cards and no longer reads {named}, whose cards "
            "differ. To keep them in a table, save with cards= and a name that ends in .csv."
        )
        named = None
    if path.suffix.lower() not in (".toml", ""):
        cautions.append(
            f"{path.name} was written as a design file, which is TOML text whatever its name. "
            'Give it a name that ends in ".toml".'
        )
    exists = os.path.isfile(path)  # noqa: PTH113 - Path.is_file can raise
    texts[path] = text_over(path, design, named) if exists else design_text(design, named)
    write_together(texts, DesignError)
    for caution in cautions:
        warn(caution)


def write_new(design: Data, folder: Path) -> list[Path]:
    """A design and its card table in a folder, unless either file is already there."""
    paths = [folder / IN_A_FOLDER, folder / "cards.csv"]
    for path in paths:
        if os.path.lexists(path):
            raise DesignError(f"{path} is already there, so nothing was written. Use a new folder.")
    write_design(design, paths[0], paths[1].name)
    return paths
