"""The cells of an .xlsx or .ods workbook, as the text that saving it as CSV would give."""

import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from braziers.errors import DesignError
from braziers.files import read_bytes

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
"""How an .xls starts, and an .xlsx that has a password."""

Grid = list[list[str]]


def is_workbook(path: Path) -> bool:
    """By what it holds, since a file's name can be wrong."""
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file can raise
        with suppress(OSError), path.open("rb") as file:
            return file.read(4) in (ZIP, COMPOUND_FILE)
    return False


def pages(path: Path) -> dict[str, Grid]:
    """Each sheet by name, from its cell A1. Hidden sheets come last."""
    from braziers.design.tables.unpacking import TooLarge, repacked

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


def grids(content: bytes) -> Iterator[tuple[str, Grid]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    for sheet in sorted(sheets, key=lambda each: each.visible != SheetVisibleEnum.Visible):
        rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        yield sheet.name, [list(map(as_text, row)) for row in rows]


def as_text(value: object) -> str:
    """A spreadsheet shows 15 digits, so a formula's 3.0000000000000004 is 3."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
