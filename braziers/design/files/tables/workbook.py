"""The cells of an .xlsx or .ods workbook, as the text that saving it as CSV would give."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZipFile

import python_calamine as calamine

from braziers.design.files.tables.cells import UNCALCULATED
from braziers.design.files.tables.merged import Grid, covered_cells, merged_areas
from braziers.design.files.tables.workbook_size import TooLarge, inside, local, measured_parts
from braziers.errors import DesignError
from braziers.files import read_bytes

ODS_ERROR = re.compile(rb' office:string-value=""| calcext:value-type="error"')


class Tab(NamedTuple):
    """One sheet of a workbook."""

    name: str
    grid: Grid
    """From its cell A1."""
    covered: dict[int, set[int]]
    is_hidden: bool


def read_tabs(path: Path) -> list[Tab]:
    """Hidden sheets come last."""
    content = read_bytes(path, DesignError)
    try:
        return sorted(tabs_in(content), key=lambda tab: tab.is_hidden)
    except TooLarge as failure:
        raise DesignError(
            f"Can't read {path}: {failure}. Copy the cards to a new workbook."
        ) from None
    except Exception:  # zipfile, zlib, expat and calamine each have errors of their own.
        raise DesignError(
            f"Can't read {path}: it is damaged, has a password, or is another kind of file. "
            "Save it as .xlsx or .ods, with no password."
        ) from None


def tabs_in(content: bytes) -> Iterator[Tab]:
    """calamine is given a new archive, of only what has been measured."""
    parts = measured_parts(content)
    trees = {name: tree for name, _, tree in parts if tree is not None}
    areas, is_stale = merged_areas(trees), awaits_calculation(trees.get("xl/workbook.xml"))
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, part, tree in parts:
            archive.writestr(name, with_errors_as_text(part, tree, is_stale))
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(packed.getvalue()))
    for sheet in book.sheets_metadata:
        if sheet.typ == calamine.SheetTypeEnum.WorkSheet:
            cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows = cells.to_python(skip_empty_area=False)
            grid = [list(map(as_text, row)) for row in rows]
            is_hidden = sheet.visible != calamine.SheetVisibleEnum.Visible
            yield Tab(sheet.name, grid, covered_cells(grid, areas.get(sheet.name, [])), is_hidden)


def awaits_calculation(workbook: Element | None) -> bool:
    """A program that cannot work out formulas, such as polars, sets this and saves each as 0."""
    options = () if workbook is None else inside(workbook, "calcPr")
    return any(each.get("fullCalcOnLoad") in ("1", "true") for each in options)


def as_text(value: object) -> str:
    """A spreadsheet shows 15 digits, so a formula's 3.0000000000000004 is 3."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def with_errors_as_text(part: bytes, tree: Element | None, is_stale: bool) -> bytes:
    """Put words where calamine would give a blank or 0, which a card would take for its number.

    That is an error such as #DIV/0!, and a formula that was never worked out.
    """
    if tree is None or local(tree.tag) != "worksheet":
        return ODS_ERROR.sub(b"", part)
    for cell in inside(tree, "c"):
        kind, formula, value = cell.get("t", "n"), cell.find("{*}f"), cell.findtext("{*}v")
        has_no_result = (not value and kind != "str") or (is_stale and value == "0")
        if kind == "e":
            set_text(cell, value or "#ERROR")
        elif formula is not None and has_no_result:
            set_text(cell, f"{UNCALCULATED}={formula.text or ''}")
    return bytes(tostring(tree, encoding="utf-8"))


def set_text(cell: Element, text: str) -> None:
    del cell[:]
    cell.set("t", "str")
    SubElement(cell, "v").text = text
