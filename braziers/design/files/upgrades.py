"""The versions of the design format, and the step that upgrades each old one to the next."""

from typing import Any

VERSION = 3
EARLIER_TEXT = "has_earlier_text"
"""It marks a design whose text is yet to be restated. No file has this key."""

TopLevel = dict[str, Any]
"""The keys at the top of a design's data."""


def from_version_1(design: TopLevel) -> TopLevel:
    """Version 2 only added optional keys: text, the enemy's pattern and the braziers' verbs."""
    return design


def from_version_2(design: TopLevel) -> TopLevel:
    """Version 3 refuses a card table that would be misread, unless `lenient_table` is set.

    It also reads some text differently. That is `restated` once the cards are known, which may be
    in a table.
    """
    return design | {"lenient_table": True, EARLIER_TEXT: True}


UPGRADES = {1: from_version_1, 2: from_version_2}


def upgraded(design: TopLevel, version: int) -> TopLevel:
    for old in range(version, VERSION):
        design = UPGRADES[old](design)
    return design
