"""Telling the name of a card, a deck or an enemy from that of a shipped design or a file."""

from collections.abc import Iterable
from pathlib import Path

from braziers.checks import folded
from braziers.design.design import SHIPPED
from braziers.design.expansion import parts_of
from braziers.design.files.reading import IN_A_FOLDER
from braziers.design.files.tables.sheet import is_table
from braziers.errors import nearest
from braziers.files import is_file
from braziers.frame.registry import LOADED
from braziers.rulesets import RULESETS


def names_a_part(source: object, others: Iterable[str] = ()) -> bool:
    """Whether it is the name of an expansion's part or one of `others`, perhaps misspelt."""
    if not isinstance(source, str):
        return False
    path = Path(source)
    if is_table(path) or path.suffix == ".toml" or is_file(path) or is_file(path / IN_A_FOLDER):
        return False
    names = [*others, *(part.name for ruleset in RULESETS for part in parts_of(ruleset))]
    designs = [*SHIPPED, *LOADED]
    return folded(source) not in LOADED and any(
        each not in designs for each in nearest(source, [*names, *designs])
    )
