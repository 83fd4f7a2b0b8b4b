"""The text of a version 1 or 2 file, restated so that it keeps its meaning."""

from typing import NamedTuple

from braziers.design.content import one_line
from braziers.design.parts import GivenParts
from braziers.design.rewording import reworded
from braziers.design.texts import scope_for
from braziers.text.restating import from_version_2
from braziers.text.tree import Home, Numbers


class Restatement(NamedTuple):
    name: str
    before: str
    after: str

    def __str__(self) -> str:
        return f'{self.name}: "{one_line(self.before)}" is now "{one_line(self.after)}"'


def restated(parts: GivenParts, ruleset: str) -> tuple[GivenParts, list[Restatement]]:
    """Text that is not valid is left for the validator to refuse."""
    scope, changes = scope_for(ruleset, parts.statuses, parts.cards), []

    def restate(name: str, text: str, home: Home, numbers: Numbers) -> str:
        new = from_version_2(text, home, scope, numbers)
        if new != text:
            changes.append(Restatement(name, text, new))
        return new

    return parts.model_copy(update=reworded(parts, restate)), changes


def restatements_in_words(file: str, changes: list[Restatement]) -> str:
    return "\n".join(
        [
            f"{file} is of an earlier version, in which some text meant something else. To keep "
            "its meaning, it was restated. Make these changes before you raise its version:",
            *(f"  {change}" for change in changes),
        ]
    )
