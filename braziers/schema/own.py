"""What is known of a designer's own ruleset, beyond what all have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from braziers.core.elements import SLOTS, WHEEL

FIRST_CODE = 32
"""In text, a resource's code is this plus its offset. The built-in rulesets' codes are lower."""


class Kept(NamedTuple):
    """A resource or a piece of state. Its numbers are in the fight's list `own`."""

    name: str
    meaning: str
    is_resource: bool
    per: str | None
    """None, "element", "slot" or "card"."""
    start: int | str
    most: int | str | None
    """Each of these two is a number, or the name of a setting."""
    offset: int = 0

    @property
    def size(self) -> int:
        return SLOTS if self.per else 1

    @property
    def is_shown(self) -> bool:
        """To players. State that has no meaning is only the rules' bookkeeping."""
        return self.is_resource or bool(self.meaning.strip())

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def columns(self) -> list[str]:
        """What each of a resource's numbers is called in a table."""
        return [f"{element}_{self.name}" for element in WHEEL] if self.per else [self.name]

    def value_in(self, fight: Any) -> Any:
        """As a position has it."""
        kind = bool if isinstance(self.start, bool) else int
        values = list(map(kind, fight.own[self.offset : self.offset + self.size]))
        if self.per == "element":
            return dict(zip(WHEEL, values, strict=True))
        return values if self.per else values[0]


@dataclass(frozen=True)
class OwnRules:
    source: str
    """Python that defines it, with all that it uses."""
    digest: str
    """Of what that does. Comments, docstrings, wording and the settings' defaults do not count."""
    built_in: str | None
    """The name of the built-in ruleset that it is a variant of, if any."""
    defaults: Mapping[str, Any]
    """The settings that it declares, or whose defaults it changes."""
    kept: tuple[Kept, ...]
    changes_built_in_counts: bool
    """Outside a move. Those rules read what only a fight with text keeps."""
    uncompilable: str
    """Why it cannot be compiled, with the designer's line. Empty if no reason is known."""
