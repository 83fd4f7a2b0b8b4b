"""The rulesets, by the name that designs and scenarios use."""

from typing import Any

from braziers.checks import one_of
from braziers.errors import RulesError, quoted
from braziers.frame.registry import LOADED, LoadedName
from braziers.frame.ruleset import Ruleset
from braziers.rulesets.four_braziers import FOUR_BRAZIERS
from braziers.rulesets.wells import WELLS
from braziers.schema.ruleset import Definition

RULESETS: dict[str, Definition[Any]] = {FOUR_BRAZIERS.name: FOUR_BRAZIERS, WELLS.name: WELLS}
"""The built-in ones."""
HOW_TO_LOAD = (
    "A designer's own rules must be loaded first: run their cell, or call "
    'braziers.rules.load_rules("rules.py"), or give a command --rules rules.py.'
)


def ruleset_named(name: str) -> Definition[Any]:
    """A design's own `ruleset` gives the rules that it was made with, and plain text the latest."""
    if isinstance(name, LoadedName):
        return name.definition
    if found := RULESETS.get(name) or LOADED.get(name):
        return found
    raise RulesError(f"The ruleset {quoted(name)} is not loaded. {HOW_TO_LOAD}")


def digest_of_rules(name: str) -> str | None:
    """Only a designer's ruleset has one."""
    own = ruleset_named(name).own
    return own.digest if own else None


def why_unavailable(name: str, digest: object) -> str:
    """Why what was played under a designer's rules cannot be played now. Empty if it can."""
    if not (isinstance(name, LoadedName) or name in LOADED or name in RULESETS):
        return f"The ruleset {quoted(name)} is not loaded. {HOW_TO_LOAD}"
    if (now := digest_of_rules(name)) == digest:
        return ""
    return (
        f"The rules of {quoted(name)} have changed since this was saved: their digest was "
        f"{quoted(digest)}, and is now {quoted(now)}. Load them as they were: run their cell, or "
        "give their file to braziers.rules.load_rules or to --rules."
    )


def checked_name(given: object) -> str:
    """A ruleset's name as a design holds it, or a ValueError that says how to load one."""
    if isinstance(given, LoadedName):
        return given
    if isinstance(given, type) and issubclass(given, Ruleset) and given.definition:
        given = str(given.definition.name)
    try:
        return ruleset_named(one_of(given, [*RULESETS, *LOADED], "a ruleset")).name
    except ValueError as fault:
        raise ValueError(f"{fault} {HOW_TO_LOAD}") from None
