"""The rulesets that a designer has loaded. Nothing that is read from a data file comes here."""

import __future__

import linecache
from hashlib import sha256
from typing import Any

from braziers.schema.ruleset import Definition

MODULE = "own_rules"
REVIVED = "own_rules_revived"
"""The module of source that came with a pickle. It does not become the latest of its name."""

LOADED: dict[str, Definition[Any]] = {}
"""The latest of each name."""
BY_SOURCE: dict[str, "LoadedName"] = {}


class LoadedName(str):
    """A ruleset's name, which also knows which edit of the ruleset it stands for.

    It equals the plain name, but not the name of another edit. So whatever is kept by a ruleset's
    name is kept apart for each edit, and an earlier result goes on using its own rules.
    """

    source: str
    definition: Definition[Any]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, LoadedName):
            return self.source == other.source
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        """This is how the rules reach a web page, or a cluster's workers."""
        return revived, (self.source,)


def run_source(text: str, file: str, module: str) -> dict[str, Any]:
    linecache.cache[file] = len(text), None, text.splitlines(keepends=True), file
    scope: dict[str, Any] = {"__name__": module, "__file__": file}
    # Annotations are not run, since a ruleset's kept source leaves out what only they import.
    exec(compile(text, file, "exec", __future__.annotations.compiler_flag), scope)
    return scope


def revived(source: str) -> LoadedName:
    if source not in BY_SOURCE:
        run_source(source, f"<rules {sha256(source.encode()).hexdigest()[:12]}>", REVIVED)
        BY_SOURCE.setdefault(source, next(reversed(BY_SOURCE.values())))
    return BY_SOURCE[source]


def blank_fight(name: LoadedName) -> Any:
    return object.__new__(name.definition.state)


def settings_of(name: LoadedName, values: tuple[Any, ...]) -> Any:
    return name.definition.settings(*values)
