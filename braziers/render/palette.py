"""The colours of the charts and the board, for light and dark pages."""

from typing import NamedTuple

from braziers.schema.turn_table import Colour


class Shades(NamedTuple):
    """Each can be read as text on its own kind of page."""

    light: str
    dark: str


PALETTE: dict[Colour, Shades] = {
    "agni": Shades("#c2410c", "#ff8a50"),
    "jal": Shades("#1769b5", "#62b4ff"),
    "vayu": Shades("#0b7a6e", "#4fd8c2"),
    "prithvi": Shades("#7a6410", "#d3bd63"),
    "akasha": Shades("#7c3aed", "#c3a2ff"),
    "you": Shades("#23773a", "#6fd08a"),
    "enemy": Shades("#be1e4b", "#ff7d9c"),
    "energy": Shades("#9a6200", "#ffc94d"),
    "waste": Shades("#8d8880", "#8b8794"),
    "slate": Shades("#334155", "#d5dce6"),
}
SIDES: dict[str, Colour] = {"A": "jal", "B": "agni"}
"""Of a comparison."""


def shade(colour: Colour, opacity: float = 1) -> str:
    """Midway between the colour's light and dark shades, so that it shows on either page."""
    light, dark = (bytes.fromhex(each[1:]) for each in PALETTE[colour])
    red, green, blue = ((one + other) // 2 for one, other in zip(light, dark, strict=True))
    return f"rgba({red},{green},{blue},{opacity})"


DARK = 'body[data-jp-theme-light="false"]'


def colours() -> str:
    """The palette as CSS variables, for both themes of a widget or a web page."""
    light = "".join(f"--bz-{key}:{shades.light};" for key, shades in PALETTE.items())
    dark = "".join(f"--bz-{key}:{shades.dark};" for key, shades in PALETTE.items())
    return f".bz{{{light}}}\n{DARK} .bz{{{dark}}}\n"
