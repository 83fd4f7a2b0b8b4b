"""Measuring a workbook before calamine reads it.

calamine fills in every cell up to a sheet's last, and copies repeated text. When that takes too
much memory it ends the process, with no error to catch, and a 2 kB file can ask for 500 GB.
"""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, XMLParser, fromstring
from zipfile import ZipFile

from braziers.limits import MAX_UNPACKED_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_TAGS

READ = re.compile(r"mimetype|content\.xml|(xl|_rels|META-INF)/.*\.(xml|rels)")
"""The parts that hold cells, or say where they are. Pictures are never unpacked."""

DEEPEST = 32
UNPACKS = f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB"


class TooLarge(Exception):
    pass


class Extent(NamedTuple):
    rows: int
    columns: int
    characters: int


def measured_parts(content: bytes) -> list[tuple[str, bytes, Element | None]]:
    """Each part's name, bytes and XML."""
    with ZipFile(io.BytesIO(content)) as archive:
        members = [each for each in archive.infolist() if READ.fullmatch(each.filename)]
        if sum(each.file_size for each in members) > MAX_UNPACKED_BYTES:
            raise TooLarge(UNPACKS)
        parts = {each.filename: archive.open(each).read(each.file_size) for each in members}
    if sum(part.count(b"<") for part in parts.values()) > MAX_WORKBOOK_TAGS:
        raise TooLarge(f"it unpacks to more than the limit of {MAX_WORKBOOK_TAGS:,} XML tags")
    trees = {name: parsed(part) for name, part in parts.items() if name != "mimetype"}
    refuse_outsized(list(trees.values()))
    return [(name, part, trees.get(name)) for name, part in parts.items()]


def parsed(part: bytes) -> Element:
    if b"<!ENTITY" in part:
        raise ValueError("No spreadsheet declares entities, which can grow without limit.")
    tree = fromstring(part, XMLParser(encoding="utf-8"))
    if tree.find("/".join("*" * DEEPEST)) is not None:
        raise ValueError("No spreadsheet nests tags so deeply, and measuring them would be slow.")
    return tree


def local(name: str) -> str:
    return name.rpartition("}")[2]


def inside(element: Element, *names: str) -> Iterator[Element]:
    return (each for each in element.iter() if local(each.tag) in names)


def count(element: Element, attribute: str) -> int:
    given = (abs(int(value)) for key, value in element.items() if local(key) == attribute)
    return max(given, default=1)


def length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def refuse_outsized(trees: list[Element]) -> None:
    shared = [length(text) for tree in trees for text in inside(tree, "si")]
    extents = [xlsx_extent(tree, shared) for tree in trees]
    extents += [ods_extent(table) for tree in trees for table in tree.iterfind(".//{*}table")]
    if sum(each.rows * each.columns for each in extents) > MAX_WORKBOOK_CELLS:
        rows, columns, _ = max(extents, key=lambda each: each.rows * each.columns)
        raise TooLarge(
            f"a sheet reaches row {rows:,} and column {columns:,}, and the limit for a workbook "
            f"is {MAX_WORKBOOK_CELLS:,} cells, counting the empty ones between"
        )
    if sum(each.characters for each in extents) > MAX_UNPACKED_BYTES:
        raise TooLarge(UNPACKS)


def xlsx_extent(tree: Element, shared: list[int]) -> Extent:
    """A row or cell that gives no address follows the one before it."""
    rows = columns = characters = row = column = 0
    for element in inside(tree, "row", "c"):
        if local(element.tag) == "row":
            row, column = int(element.get("r", row + 1)), 0
            continue
        at, column = row, column + 1
        if address := element.get("r"):
            at, column = position(address)
        if len(element):
            rows, columns = max(rows, at), max(columns, column)
        if element.get("t") == "s":
            characters += sum(shared[int(each.text)] for each in inside(element, "v") if each.text)
    return Extent(rows, columns, characters)


def position(address: str) -> tuple[int, int]:
    """The row and column of "B7" are 7 and 2."""
    letters = address.rstrip("0123456789")
    column = 0
    for letter in letters[:8]:
        column = column * 26 + int(letter, 36) - 9
    return int(address[len(letters) :]), column


def ods_extent(table: Element) -> Extent:
    """Rows, cells and spaces each give a count in place of being repeated."""
    rows = columns = characters = last_row = 0
    for row in inside(table, "table-row"):
        height, last_column = count(row, "number-rows-repeated"), 0
        last_row += height
        for cell in row:
            width = count(cell, "number-columns-repeated")
            last_column += width
            values = [text for key, text in cell.items() if re.search("value|formula", local(key))]
            if values or len(cell):
                spaces = sum(count(each, "c") for each in inside(cell, "s"))
                characters += (length(cell) + spaces + sum(map(len, values))) * width * height
                rows, columns = last_row, max(columns, last_column)
    return Extent(rows, columns, characters)
