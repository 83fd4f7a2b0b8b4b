"""What a page is given when it is written."""

import re
from typing import NamedTuple

from braziers.play.board.data import Data
from braziers.playtests.plan import Plan
from braziers.schema.encoded import Encoded

LONGEST_STEM = 40


class Packed(NamedTuple):
    encoded: Encoded
    shown: Data
    """The design as the board shows it."""


class Setup(NamedTuple):
    id: str
    """What the page keeps its fights under. Pages opened from disk may share one storage."""
    designs: tuple[Packed, ...]
    plan: Plan | None = None
    """None for free play."""
    bands: Data | None = None


def file_stem(name: str) -> str:
    """The name, without what a file's name may not hold on some system."""
    return re.sub(r'[\s\\/:*?"<>|.]+', "-", name)[:LONGEST_STEM].strip("-") or "braziers"
