"""The versions of the design format, and the step that upgrades each old one to the next."""

from typing import Any

VERSION = 3

TopLevel = dict[str, Any]
"""The keys at the top of a design's data."""


def from_version_1(design: TopLevel) -> TopLevel:
    """Version 2 only added optional keys: text, the enemy's pattern and the braziers' verbs."""
    return design


def from_version_2(design: TopLevel) -> TopLevel:
    """Version 3 refuses a card table that would be misread, unless `lenient_table` is set."""
    return design | {"lenient_table": True}


UPGRADES = {1: from_version_1, 2: from_version_2}


def upgraded(design: TopLevel, version: int) -> TopLevel:
    for old in range(version, VERSION):
        design = UPGRADES[old](design)
    return design
