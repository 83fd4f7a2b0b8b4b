"""The design file: versioned TOML, with its cards inline or in a table beside it."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from braziers.checks import Model, among, between, checked, folded, refuse_newer
from braziers.core.elements import WHEEL
from braziers.design.content import Statuses
from braziers.design.files.tables.card_table import read_cards
from braziers.design.texts import scope_for
from braziers.design.variables import ENEMY
from braziers.errors import DesignError, quoted
from braziers.files import read_text
from braziers.limits import MAX_DESIGN_ITEMS, MAX_KEY_PARTS
from braziers.rulesets import RULESETS
from braziers.text.tree import Scope

VERSION = 3
"""Version 2 added text, the enemy's pattern and these settings. Any version may hold them.

Version 3 refuses a card table that would be misread.
"""
LAST_LENIENT_VERSION = 2
"""Up to this one, a design's table may have columns that are passed over."""
SETTINGS_OF_VERSION_2 = frozenset(f"{element}_verb" for element in WHEEL)
IN_A_FOLDER = "design.toml"

TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]+|\\.|"(?!""))*"{0,5}|"(?:[^"\\\n]+|\\.)*"?'''
    r"""|'''(?:[^']+|'(?!''))*'{0,5}|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
LONG_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_KEY_PARTS}}}")

TOML_HINT = (
    'Write true and false in lower case, text in straight "quotes", and paths with forward slashes.'
)
SETTINGS = {name for ruleset in RULESETS.values() for name in ruleset.declared()}

LISTS = ("statuses", "house_rules")
TABLES = [
    *((key,) for key in ("rules", "cards", "enemy", *LISTS)),
    ("enemy", "intents"),
    ("enemy", "traits"),
]

RulesetName = Annotated[str, among(RULESETS, "a ruleset")]


class Outline(Model):
    """A design's top level. What each part holds is checked once the ruleset is known."""

    version: Annotated[int, between(1, VERSION)] = VERSION
    """A file with none was typed by hand, and is read as the newest."""
    ruleset: RulesetName
    name: Any = None
    rules: Any = None
    cards: Any = None
    enemy: Any = None
    statuses: Any = None
    house_rules: Any = None


class Declared(Model):
    statuses: Statuses | None


def table_scope(ruleset: str, design: Mapping[str, Any], *where: str) -> Scope:
    """The words that a card table may use, given the other parts of its design."""
    declared = checked(Declared, {"statuses": design.get("statuses")}, DesignError, *where)
    return scope_for(ruleset, declared.statuses or ())


def outline_of(data: object, *where: str) -> Outline:
    refuse_newer(data, VERSION, DesignError, *where)
    return checked(Outline, data, DesignError, *where)


def arguments_in(outline: Outline) -> dict[str, Any]:
    return {key: part for key, part in outline if key != "version"}


def parts(data: object, *where: str) -> dict[str, Any]:
    """The arguments of `Design`, from a design as a file holds it."""
    return arguments_in(outline_of(data, *where))


def refuse_outsized(text: str, file: str) -> None:
    """Before parsing, whose time grows with the square of a key's parts."""
    if sum(map(text.count, "\n,=[\\\"'")) > MAX_DESIGN_ITEMS:
        raise DesignError(
            f"{file}: this is too long for a design. "
            f"The limit is {MAX_DESIGN_ITEMS:,} lines and punctuation marks."
        )
    if LONG_KEY.search(TEXT_OR_COMMENT.sub("", text)):
        raise DesignError(f"{file}: a key has more than the limit of {MAX_KEY_PARTS} dotted parts.")


def invisible_in(text: str, line: int) -> str:
    """The name of a space on this line that TOML does not know, outside quotes and comments."""
    bare = TEXT_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    for character in bare.split("\n")[line - 1]:
        if character != " " and unicodedata.category(character) in ("Zs", "Cf"):
            return f"{unicodedata.name(character).lower()} (U+{ord(character):04X})"
    return ""


def not_toml(text: str, failure: Exception) -> str:
    place = re.search(r"\(at line (\d+), column \d+\)$", str(failure))
    if place and (invisible := invisible_in(text, int(place[1]))):
        return (
            f"line {place[1]} has a {invisible}, which text pasted from a web page or a word "
            "processor often has. Type that line again, with ordinary spaces."
        )
    lines = text.split("\n") if place else text.rstrip().split("\n")
    which, line = ("That", lines[int(place[1]) - 1]) if place else ("The last", lines[-1])
    return (
        f"this is not valid TOML ({failure}). {which} line is {quoted(line.strip())}. {TOML_HINT}"
    )


def refuse_strays(part: object, file: str, under: tuple[str, ...] = ()) -> None:
    """TOML puts a line under the heading above it, so one added at the end is the enemy's."""
    for table in part if isinstance(part, list) else [part]:
        for given, value in table.items() if isinstance(table, dict) else ():
            key, where = folded(given), ", ".join([file, *under])
            if key in SETTINGS and under != ("rules",):
                raise DesignError(f'{where}: "{key}" is a rule setting. Move it under [rules].')
            if key.startswith("enemy_") and (own := key.removeprefix("enemy_")) in ENEMY:
                raise DesignError(f'{where}: in a file, "{key}" is "{own}" under [enemy].')
            if key in LISTS and under:
                raise DesignError(f'{where}: move "{key}" above the first [heading] of the file.')
            if key == "traits" and under != ("enemy",):
                raise DesignError(
                    f'{where}: "traits" belong to the enemy. Move them under [enemy].'
                )
            if (*under, key) in TABLES:
                refuse_strays(value, file, (*under, key))


def outline_at(path: Path) -> Outline:
    text = read_text(path, DesignError)
    refuse_outsized(text, path.name)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as failure:
        raise DesignError(f"{path.name}: {not_toml(text, failure)}") from None
    refuse_newer(data, VERSION, DesignError, path.name)
    refuse_strays(data, path.name)
    return outline_of(data, path.name)


def read_outline(path: Path) -> dict[str, Any]:
    """The parts, with a card table still as its path."""
    return arguments_in(outline_at(path))


def read_parts(path: Path) -> dict[str, Any]:
    outline = outline_at(path)
    design = arguments_in(outline)
    if isinstance(outline.cards, str):
        scope = table_scope(outline.ruleset, design, path.name)
        lenient = outline.version <= LAST_LENIENT_VERSION
        design["cards"] = read_cards(path.parent / outline.cards, scope, lenient=lenient)
    return design
