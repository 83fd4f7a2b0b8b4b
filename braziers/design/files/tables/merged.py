"""Where a workbook's cells are merged. calamine gives only the first of them the value.

It can list the merged areas of an .xlsx file, but not those of an .ods file.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple
from xml.etree.ElementTree import Element

from braziers.design.files.tables.workbook_size import count, inside, local, position
from braziers.limits import MAX_WORKBOOK_CELLS

Grid = list[list[str]]


class Area(NamedTuple):
    """Rows and columns count from 0."""

    rows: range
    columns: range


def attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if local(key) == name), "")


def merged_areas(trees: Mapping[str, Element]) -> dict[str, list[Area]]:
    """By the sheet's name, given the XML of each part of the workbook."""
    if "content.xml" in trees:
        tables = trees["content.xml"].iterfind(".//{*}table")
        return {attribute(table, "name"): list(ods_areas(table)) for table in tables}
    by_file = {PurePosixPath(name).name: list(xlsx_areas(tree)) for name, tree in trees.items()}
    links = trees["xl/_rels/workbook.xml.rels"]
    files = {link.get("Id"): PurePosixPath(link.get("Target", "")).name for link in links}
    return {
        attribute(sheet, "name"): by_file.get(files[attribute(sheet, "id")], [])
        for sheet in inside(trees["xl/workbook.xml"], "sheet")
    }


def xlsx_areas(sheet: Element) -> Iterator[Area]:
    for merge in inside(sheet, "mergeCell"):
        corners = merge.get("ref", "").split(":")
        (top, left), (bottom, right) = position(corners[0]), position(corners[-1])
        yield Area(range(top - 1, bottom), range(left - 1, right))


def ods_areas(table: Element) -> Iterator[Area]:
    top = 0
    for row in inside(table, "table-row"):
        left = 0
        for cell in row:
            rows = range(top, top + count(cell, "number-rows-spanned"))
            columns = range(left, left + count(cell, "number-columns-spanned"))
            if len(rows) * len(columns) > 1:
                yield Area(rows, columns)
            left += count(cell, "number-columns-repeated")
        top += count(row, "number-rows-repeated")


def covered_cells(grid: Grid, areas: list[Area]) -> dict[int, set[int]]:
    """For each row, the columns in which the sheet shows a value that the cell does not hold."""
    covered: dict[int, set[int]] = {}
    size = 0
    for area in areas:
        rows = range(area.rows.start, min(area.rows.stop, len(grid)))
        if not rows:
            continue
        columns = range(area.columns.start, min(area.columns.stop, len(grid[0])))
        if not columns:
            continue
        size += len(rows) * len(columns)
        if size > MAX_WORKBOOK_CELLS:
            raise ValueError("No spreadsheet has merged areas that overlap.")
        for row, column in product(rows, columns):
            if grid[row][column] != grid[rows[0]][columns[0]]:
                covered.setdefault(row, set()).add(column)
    return covered
