"""The printed sheets. Lengths are in millimetres, as in `sheets.css`, and type is in points."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from braziers.render.fitting import LEADING, POINT, height_of, largest
from braziers.render.html import html
from braziers.render.svg import image_source
from braziers.schema.rulebook import Section

CARDS_A_PAGE = 8
MOST_PREVIEWED = 2
"""Pages of cards in a notebook's picture."""
HEAVY = 1.15
"""How much wider bold type can be."""

TITLE_WIDTH = 135
NAME_WIDTH, NAME_HEIGHT = 43, 9.5
TEXT_WIDTH, TEXT_HEIGHT = 53, 61
LEAST_EMBLEM = 14
COLUMNS, COLUMN_WIDTH, COLUMN_HEIGHT = 3, 59, 239
LEAST_RULES_SIZE = 6.5


def name_size(name: str, width: float, most: float) -> float:
    return largest(lambda size: height_of([name], size, width / HEAVY) <= NAME_HEIGHT, most, 2)


def fitted_card(card: Mapping[str, Any]) -> dict[str, Any]:
    """Short text is large, under a large emblem. Long text takes its room, and then shrinks."""

    def height(size: float) -> float:
        numbers = len(card["numbers"]) * size * POINT * (LEADING + 0.3)
        above_heading = 0.5 * size * POINT if card["heading"] else 0
        heavy = height_of(bold, size, TEXT_WIDTH / HEAVY, 0.3)
        return numbers + above_heading + heavy + height_of(texts, size, TEXT_WIDTH, 0.3)

    bold = card["cost"], card["heading"]
    texts = card["tags"], card["text"], card["in_hand"], card["waiting"]
    size = largest(lambda size: height(size) <= TEXT_HEIGHT * 0.42, 11 if any(texts) else 13, 9)
    size = largest(lambda size: height(size) <= TEXT_HEIGHT, size, 2)
    has_emblem = TEXT_HEIGHT - height(size) >= LEAST_EMBLEM
    return {
        **card,
        "size": size,
        "name_size": name_size(card["name"], NAME_WIDTH, 14),
        "has_emblem": has_emblem,
    }


def rules_size(sections: Sequence[Section]) -> float:
    """The size of type that fits one page. If that is too small to read, the rules run on."""

    def fits(size: float) -> bool:
        height = 0.0
        for section in sections:
            said = (f"{each.term.upper()} {each.text}" for each in section.lines)
            indent = 1.7 * size * POINT if section.numbered else 0
            width = COLUMN_WIDTH - indent
            height += height_of(said, size, width, 0.35) + 3 * size * POINT
        return height <= COLUMNS * COLUMN_HEIGHT

    size = largest(fits, 10.5, LEAST_RULES_SIZE)
    return size if fits(size) else 8


def laid_out(data: Mapping[str, Any]) -> dict[str, Any]:
    cards = list(map(fitted_card, data["cards"]))
    pages = [cards[at : at + CARDS_A_PAGE] for at in range(0, len(cards), CARDS_A_PAGE)]
    title = name_size(data["name"], TITLE_WIDTH, 20)
    sizes = {"title_size": title, "rules_size": rules_size(data["sections"])}
    return {**data, **sizes, "card_pages": pages}


def sheets_page(data: Mapping[str, Any]) -> str:
    return html("sheets", **laid_out(data), is_picture=False)


def sheets_preview(data: Mapping[str, Any]) -> str:
    """The first pages as an image, since a notebook drops style sheets and frames."""
    pages, count = laid_out(data), len(data["cards"])
    pages["card_pages"] = pages["card_pages"][:MOST_PREVIEWED]
    picture = " ".join(html("sheets", **pages, is_picture=True).split())
    return html(
        "sheets_preview",
        name=data["name"],
        cards=count,
        pages=ceil(count / CARDS_A_PAGE),
        source=image_source(picture),
    )
