"""The design files that come with the rulesets: each default design, and each expansion."""

from functools import cache
from pathlib import Path

from braziers.design.files.reading import read_parts
from braziers.design.parts import GivenParts
from braziers.design.validation import checked_parts
from braziers.rulesets import ruleset_named


def expansion_files(ruleset: str, pattern: str) -> list[Path]:
    definition = ruleset_named(ruleset)
    folder = definition.design_file.with_name("expansion")
    return [] if definition.own else sorted(folder.glob(pattern))


@cache
def parts_in(path: Path) -> GivenParts:
    """A file that lists no cards has none, rather than the default deck."""
    given = read_parts(path)
    return checked_parts(given["ruleset"], given | {"cards": given["cards"] or ()})


def description_in(path: Path) -> str:
    """An expansion's file starts with a comment that says what it is for."""
    return path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
