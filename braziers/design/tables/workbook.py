"""The cells of an .xlsx or .ods workbook, as the text that saving it as CSV would give."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZipFile

import python_calamine as calamine

from braziers.design.tables.workbook_size import TooLarge, inside, local, measured_parts, position
from braziers.errors import DesignError
from braziers.files import read_bytes

ODS_ERROR = re.compile(rb' office:string-value=""| calcext:value-type="error"')
ODS_MERGED = re.compile(
    rb'office:value-type="float" office:value="([^"<]*)"(?=[^<>]{0,500}rows-spanned="(?!1"))'
)
MERGED = " merged over several rows"

Grid = list[list[str]]


def read_grids(path: Path) -> dict[str, Grid]:
    """Each sheet by name, from its cell A1. Hidden sheets come last."""
    content = read_bytes(path, DesignError)
    try:
        return dict(grids(repacked(content)))
    except TooLarge as failure:
        raise DesignError(
            f"Can't read {path}: {failure}. Copy the cards to a new workbook."
        ) from None
    except Exception:  # zipfile, zlib, expat and calamine each have errors of their own.
        raise DesignError(
            f"Can't read {path}: it is damaged, has a password, or is another kind of file. "
            "Save it as .xlsx or .ods, with no password."
        ) from None


def repacked(content: bytes) -> bytes:
    """A new archive, so that calamine is given only what has been measured."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, part, tree in measured_parts(content):
            archive.writestr(name, with_doubts_as_text(part, tree))
    return packed.getvalue()


def grids(content: bytes) -> Iterator[tuple[str, Grid]]:
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
    for sheet in sorted(sheets, key=lambda each: each.visible != calamine.SheetVisibleEnum.Visible):
        rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        yield sheet.name, [list(map(as_text, row)) for row in rows]


def as_text(value: object) -> str:
    """A spreadsheet shows 15 digits, so a formula's 3.0000000000000004 is 3."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def with_doubts_as_text(part: bytes, tree: Element | None) -> bytes:
    """Put words where calamine would give a blank, which a card takes for 0.

    That is an error such as #DIV/0!, a formula never worked out, and a number merged over rows.
    """
    if tree is None or local(tree.tag) != "worksheet":
        as_words = rf'office:value-type="string" office:string-value="\1{MERGED}"'
        return ODS_MERGED.sub(as_words.encode(), ODS_ERROR.sub(b"", part))
    spans = (each.get("ref", "").split(":") for each in inside(tree, "mergeCell"))
    merged = {span[0] for span in spans if position(span[0])[0] != position(span[-1])[0]}
    for cell in inside(tree, "c"):
        kind, formula, value = cell.get("t", "n"), cell.find("{*}f"), cell.findtext("{*}v")
        if kind == "e":
            set_text(cell, value or "#ERROR")
        elif formula is not None and not value and kind != "str":
            set_text(cell, f"={formula.text or ''}")
        elif kind == "n" and value and cell.get("r") in merged:
            set_text(cell, value + MERGED)
    return bytes(tostring(tree, encoding="utf-8"))


def set_text(cell: Element, text: str) -> None:
    del cell[:]
    cell.set("t", "str")
    SubElement(cell, "v").text = text
