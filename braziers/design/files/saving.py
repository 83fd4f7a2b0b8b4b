"""Saving a design and its card table, without losing what their designer wrote in them."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from braziers.design.files.comments import comments_in, rewritten
from braziers.design.files.data import entry_data
from braziers.design.files.reading import (
    IN_A_FOLDER,
    RULES_IN_A_FOLDER,
    read_outline,
    refuse_outsized,
    table_scope,
)
from braziers.design.files.tables.card_table import cards_in, table_text
from braziers.design.files.tables.sheet import is_table, is_workbook, read_sheet
from braziers.design.files.upgrades import EARLIER_TEXT
from braziers.design.files.writing import OPTIONAL_KEY_COMMENTS, OWN_COMMENT, design_text
from braziers.errors import DesignError, warn
from braziers.files import PathLike, as_path, is_file, read_text, write_together
from braziers.rulesets import RULESETS

Data = Mapping[str, Any]


def cards_at(table: Path, design: Data) -> list[dict[str, Any]]:
    """As the design would read them, once it is saved."""
    lenient = design.get("lenient_table", False)
    sheet = read_sheet(table).read_as(lenient=lenient, has_earlier_text=EARLIER_TEXT in design)
    return [entry_data(card) for card in cards_in(sheet, table_scope(design["ruleset"], design))]


def has_cards(table: Path, design: Data) -> bool:
    with suppress(DesignError):
        return bool(cards_at(table, design) == design["cards"])
    return False


def as_lenient(design: Data) -> Data:
    return {**design, "lenient_table": True}


def needs_lenience(path: Path, table: Path) -> bool:
    """Whether the file at `path` reads this table leniently, and strict reading would differ."""
    with suppress(DesignError, OSError, ValueError):
        old = read_outline(path)
        if old.lenient_table and old.table and table.samefile(path.parent / old.table):
            cards = cards_at(table, as_lenient(old.arguments))
            return not has_cards(table, old.arguments | {"cards": cards})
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
    """The top level of the design file that is there, or an empty mapping if there is none."""
    with suppress(DesignError):
        return read_outline(path).arguments
    return {}


def table_named_in(path: Path) -> str | None:
    cards = design_at(path).get("cards")
    return cards if isinstance(cards, str) else None


def is_empty(table: Path) -> bool:
    return not (is_file(table) and table.stat().st_size)


def is_faulty(table: Path, *designs: Data) -> bool:
    """Whether none of these designs could read it."""
    return not is_empty(table) and all(mistakes_in(table, design) for design in designs)


def wrong_cards_error(path: Path, table: Path, design: Data) -> DesignError:
    return DesignError(
        f"Can't write {path}: its table, {table.name}, does not give these cards. Change the table "
        "in your spreadsheet and load the design again, or name another table with cards=."
        + mistakes_in(table, design)
    )


def refuse_to_replace(table: Path, *designs: Data) -> None:
    """A table is the designer's own document, so nothing in it but its cards is ever replaced.

    It is tried with each design, since its text may name statuses that only the old one has.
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
    return rewritten(
        old, fresh, our_comments() | set(filter(OWN_COMMENT.fullmatch, comments_in(old)))
    )


def our_comments() -> set[str]:
    """Every comment that `design_text` can write for a built-in ruleset."""
    comments = set(OPTIONAL_KEY_COMMENTS.values())
    for ruleset in RULESETS.values():
        default = read_outline(ruleset.design_file).arguments
        comments.update(comments_in(design_text(default, "cards.csv")))
    return comments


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

    A file keeps `lenient_table` for as long as its table needs it, and no file gains it.
    """
    path = as_path(path, DesignError)
    refuse_other_kinds(path)
    texts, caution = {}, ""
    named = table_named_in(path) if cards is None else as_path(cards, DesignError).as_posix()
    if named and not has_cards(table := path.parent / named, design):
        if needs_lenience(path, table):
            if not has_cards(table, as_lenient(design)):
                raise wrong_cards_error(path, table, design)
            design = as_lenient(design)
        elif cards is not None:
            refuse_to_replace(table, design, design_at(path))
            texts[table] = table_text(design["cards"])
        elif is_faulty(table, design, design_at(path)):
            raise wrong_cards_error(path, table, design)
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


def write_new(design: Data, folder: Path, rules: str = "") -> list[Path]:
    """A design, its card table and any source of rules in a folder, unless one is already there."""
    folder = as_path(folder, DesignError)
    texts = {
        folder / IN_A_FOLDER: design_text(design, "cards.csv"),
        folder / "cards.csv": table_text(design["cards"]),
    }
    if rules:
        texts[folder / RULES_IN_A_FOLDER] = rules
    for path in texts:
        if os.path.lexists(path):
            raise DesignError(f"{path} is already there, so nothing was written. Use a new folder.")
    write_together(dict(reversed(texts.items())), DesignError)
    return list(texts)
