"""Saving a design and its card table, without losing what their designer wrote in them."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from braziers.design.files.comments import comments_in, rewritten
from braziers.design.files.reading import (
    IN_A_FOLDER,
    LAST_LENIENT_VERSION,
    outline_at,
    read_outline,
    refuse_outsized,
    table_scope,
)
from braziers.design.files.tables.card_table import cards_in, table_text
from braziers.design.files.tables.sheet import is_table, is_workbook, read_sheet
from braziers.design.files.writing import OPTIONAL, design_text
from braziers.errors import DesignError, warn
from braziers.files import PathLike, as_path, is_file, read_text, write_together
from braziers.rulesets import RULESETS

Data = Mapping[str, Any]


def cards_at(table: Path, design: Data) -> list[dict[str, Any]]:
    """As the design would read them, once it is saved."""
    sheet = read_sheet(table)._replace(lenient=design.get("version") == LAST_LENIENT_VERSION)
    return [card.model_dump() for card in cards_in(sheet, table_scope(design["ruleset"], design))]


def has_cards(table: Path, design: Data) -> bool:
    with suppress(DesignError):
        return bool(cards_at(table, design) == design["cards"])
    return False


def as_lenient(design: Data) -> Data:
    return {**design, "version": LAST_LENIENT_VERSION}


def needs_lenience(path: Path, table: Path) -> bool:
    """Whether the file names this table, and would not get the same cards in the newest version."""
    with suppress(DesignError, OSError, ValueError):
        old, parts = outline_at(path), read_outline(path)
        is_lenient = old.version <= LAST_LENIENT_VERSION
        if is_lenient and isinstance(old.cards, str) and table.samefile(path.parent / old.cards):
            return not has_cards(table, parts | {"cards": cards_at(table, as_lenient(parts))})
    return False


def holds_only_cards(table: Path, design: Data) -> bool:
    with suppress(DesignError):
        cards_at(table, design)
        return not read_sheet(table).has_extras
    return False


def mistakes_in(table: Path, design: Data) -> str:
    """Why the design could not read the table, on lines of its own. Empty if it could."""
    try:
        cards_at(table, design)
    except DesignError as fault:
        return f"\n{fault}"
    return ""


def design_at(path: Path) -> Data:
    """Empty if there is none that can be read."""
    with suppress(DesignError):
        return read_outline(path)
    return {}


def table_named_in(path: Path) -> str | None:
    cards = design_at(path).get("cards")
    return cards if isinstance(cards, str) else None


def is_empty(table: Path) -> bool:
    return not (is_file(table) and table.stat().st_size)


def is_faulty(table: Path, *designs: Data) -> bool:
    return not is_empty(table) and all(mistakes_in(table, design) for design in designs)


def unmatched(path: Path, table: Path, design: Data) -> DesignError:
    return DesignError(
        f"Can't write {path}: its table, {table.name}, does not give these cards. Change the table "
        "in your spreadsheet and load the design again, or name another table with cards=."
        + mistakes_in(table, design)
    )


def refuse_to_replace(table: Path, *designs: Data) -> None:
    """A table is the designer's own document, so nothing in it but its cards is ever replaced.

    Its text may be in the words of any of the designs: the old one may have other statuses.
    """
    if is_workbook(table):
        raise DesignError(
            f"Can't write {table}: it does not give these cards, and a workbook is only ever read. "
            'Change the cards in your spreadsheet, or name a table that ends in ".csv".'
            + mistakes_in(table, designs[0])
        )
    if table.suffix.lower() != ".csv":
        raise DesignError(f"Can't write {table}: a new card table's name ends in \".csv\".")
    if not (
        is_empty(table) or any(holds_only_cards(table, design) for design in designs if design)
    ):
        raise DesignError(
            f"Can't write {table}: it holds more than cards, such as notes or a title, which "
            "would be lost. Change the cards in your spreadsheet, or name another table."
            + mistakes_in(table, designs[0])
        )


def text_over(path: Path, design: Data, table: str | None) -> str:
    """The design's text, with the designer's own comments from the file that it will replace."""
    fresh = design_text(design, table)
    try:
        old = read_text(path, DesignError)
        refuse_outsized(old, path.name)
    except DesignError:
        return fresh
    defaults = (read_outline(ruleset.design_file) for ruleset in RULESETS.values())
    texts = (design_text(each, "cards.csv") for each in defaults)
    ours = {comment for text in texts for comment in comments_in(text)}
    return rewritten(old, fresh, {*ours, *OPTIONAL.values()})


def refuse_other_kinds(path: Path) -> None:
    """A file that is already a design may keep its name, whatever that is."""
    if is_table(path):
        raise DesignError(
            f"Can't write {path}: a design is a TOML file. "
            f'For a table too, use save("{path.stem}.toml", cards="{path.name}").'
        )
    if path.suffix.lower() not in (".toml", "") and not design_at(path):
        stem = (path.with_suffix("") if path.suffix[1:].isalpha() else path).as_posix()
        raise DesignError(
            f'Can\'t write {path}: a design is a TOML file. To keep it, use save("{stem}.toml"). '
            f'For pages to print or make a PDF of, use sheets().save("{stem}.html").'
        )


def write_design(design: Data, path: PathLike, cards: PathLike | None) -> None:
    """The table is written first, so that the design never names one that is not there.

    A file keeps an earlier version for as long as its table must be read leniently.
    """
    path = as_path(path, DesignError)
    refuse_other_kinds(path)
    texts, caution = {}, ""
    named = table_named_in(path) if cards is None else as_path(cards, DesignError).as_posix()
    if named and not has_cards(table := path.parent / named, design):
        if needs_lenience(path, table):
            if not has_cards(table, as_lenient(design)):
                raise unmatched(path, table, design)
            design = as_lenient(design)
        elif cards is not None:
            refuse_to_replace(table, design, design_at(path))
            texts[table] = table_text(design["cards"])
        elif is_faulty(table, design, design_at(path)):
            raise unmatched(path, table, design)
        else:
            caution = (
                f"{path.name} now holds its own cards and no longer reads {named}, which does not "
                "give them. To keep them in a table, save with cards= and a name that ends in .csv."
                + mistakes_in(table, design)
            )
            named = None
    texts[path] = text_over(path, design, named) if is_file(path) else design_text(design, named)
    write_together(texts, DesignError)
    if caution:
        warn(caution)


def write_new(design: Data, folder: Path) -> list[Path]:
    """A design and its card table in a folder, unless either file is already there."""
    paths = [folder / IN_A_FOLDER, folder / "cards.csv"]
    for path in paths:
        if os.path.lexists(path):
            raise DesignError(f"{path} is already there, so nothing was written. Use a new folder.")
    write_design(design, paths[0], paths[1].name)
    return paths
