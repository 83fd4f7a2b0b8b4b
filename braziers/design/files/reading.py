"""Reading a design file: TOML, with its cards inline or in a table beside it."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from braziers.checks import folded, folded_keys
from braziers.design.content import Card, Enemy, Intent, Status, Statuses
from braziers.design.files.tables.card_table import read_cards
from braziers.design.files.upgrades import EARLIER_TEXT, VERSION, upgraded
from braziers.design.texts import scope_for
from braziers.design.variables import ENEMY
from braziers.errors import DesignError, quoted
from braziers.files import is_file, read_text
from braziers.frame.registry import LOADED
from braziers.limits import MAX_DESIGN_ITEMS, MAX_KEY_PARTS
from braziers.models import Flag, Model, between, checked, refuse_newer
from braziers.rulesets import RULESETS, checked_name
from braziers.text.tree import Scope

IN_A_FOLDER = "design.toml"
RULES_IN_A_FOLDER = "rules.py"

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
TOP_LEVEL_ONLY = (*LISTS, "lenient_table")
TABLES = [
    ("rules",),
    ("cards",),
    ("statuses",),
    ("house_rules",),
    ("enemy",),
    ("enemy", "intents"),
    ("enemy", "traits"),
]

RulesetName = Annotated[str, PlainValidator(checked_name)]


class StoredOutline(Model):
    """A design's top level, in any version. Its parts are checked later, by the validator."""

    version: Annotated[int, between(1, VERSION)] = VERSION
    """A file with none was typed by hand, and is read as the newest."""
    ruleset: RulesetName
    name: Any = None
    rules: Any = None
    cards: Any = None
    lenient_table: Flag = False
    enemy: Any = None
    statuses: Any = None
    house_rules: Any = None


PART_KEYS = {
    key for model in (StoredOutline, Card, Enemy, Intent, Status) for key in model.model_fields
}


class Outline(NamedTuple):
    """A design's top level, upgraded to the newest version."""

    arguments: dict[str, Any]
    """Those of `Design`, and perhaps EARLIER_TEXT. `cards` may be the path of a card table."""
    lenient_table: bool
    """Whether that table's misreadings are let pass."""

    @property
    def table(self) -> str | None:
        cards = self.arguments["cards"]
        return cards if isinstance(cards, str) else None


class Declared(Model):
    statuses: Statuses | None


def table_scope(ruleset: str, design: Mapping[str, Any], *where: str) -> Scope:
    """The words that a card table may use, given the other parts of its design."""
    declared = checked(Declared, {"statuses": design.get("statuses")}, DesignError, *where)
    return scope_for(ruleset, declared.statuses or ())


def outline_of(data: object, *where: str) -> Outline:
    refuse_newer(data, VERSION, DesignError, *where)
    stored = dict(vars(checked(StoredOutline, data, DesignError, *where)))
    version = stored.pop("version")
    arguments = upgraded(stored, version)
    lenient_table = arguments.pop("lenient_table")
    return Outline(arguments, lenient_table)


def refuse_outsized(text: str, file: str) -> None:
    """Checked before parsing, which takes time that grows with the square of a key's parts."""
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
    if place:
        which, line = "That", text.split("\n")[int(place[1]) - 1]
    else:
        which, line = "The last", text.rstrip().split("\n")[-1]
    return (
        f"this is not valid TOML ({failure}). {which} line is {quoted(line.strip())}. {TOML_HINT}"
    )


def refuse_misplaced(
    part: object, file: str, own: Collection[str], under: tuple[str, ...] = ()
) -> None:
    """TOML puts a line under the heading above it, so one added at the end is the enemy's."""
    where = ", ".join([file, *under])
    tables = part if isinstance(part, list) else [part]
    for table in tables:
        if not isinstance(table, dict):
            continue
        for given, value in table.items():
            key = folded(given)
            if problem := misplacement(key, own, under):
                raise DesignError(f"{where}: {problem}")
            if (*under, key) in TABLES:
                refuse_misplaced(value, file, own, (*under, key))


def misplacement(key: str, own: Collection[str], under: tuple[str, ...]) -> str:
    """Where the key belongs, if not under these headings.

    `own` has the settings of a designer's ruleset, which may share a name with a part's key.
    """
    if key in own and under == ("rules",):
        return ""
    if (key in SETTINGS or (key in own and key not in PART_KEYS)) and under != ("rules",):
        return f'"{key}" is a rule setting. Move it under [rules].'
    if key.startswith("enemy_") and (own := key.removeprefix("enemy_")) in ENEMY:
        return f'in a file, "{key}" is "{own}" under [enemy].'
    if key in TOP_LEVEL_ONLY and under:
        return f'move "{key}" above the first [heading] of the file.'
    if key == "traits" and under != ("enemy",):
        return '"traits" belong to the enemy. Move them under [enemy].'
    return ""


def refuse_unloaded(ruleset: object, path: Path) -> None:
    """The rules beside a design are never run unasked, but they are probably what it needs."""
    beside = path.with_name(RULES_IN_A_FOLDER)
    if isinstance(ruleset, str) and folded(ruleset) not in RULESETS | LOADED and is_file(beside):
        file = beside.as_posix()
        raise DesignError(
            f"{path.name}: its ruleset, {quoted(ruleset)}, is not loaded. If it is in {file}, and "
            f'you trust that code, give the command --rules "{file}", or call '
            f'braziers.rules.load_rules("{file}"). Loaded now: {", ".join(RULESETS | LOADED)}.'
        )


def read_outline(path: Path) -> Outline:
    text = read_text(path, DesignError)
    refuse_outsized(text, path.name)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as failure:
        raise DesignError(f"{path.name}: {not_toml(text, failure)}") from None
    refuse_newer(data, VERSION, DesignError, path.name)
    ruleset = folded_keys(data).get("ruleset")
    refuse_unloaded(ruleset, path)
    own = LOADED.get(folded(str(ruleset)))
    refuse_misplaced(data, path.name, own.declared() if own else ())
    return outline_of(data, path.name)


def read_parts(path: Path) -> dict[str, Any]:
    """The arguments of `Design` from a design file, with the cards of its table if it names one."""
    outline = read_outline(path)
    parts = outline.arguments
    if outline.table is not None:
        scope = table_scope(parts["ruleset"], parts, path.name)
        table = path.parent / outline.table
        parts["cards"] = read_cards(
            table, scope, lenient=outline.lenient_table, has_earlier_text=EARLIER_TEXT in parts
        )
    return parts
