"""A design that has been checked and encoded: all that is needed to play it."""

from typing import Any, NamedTuple

from braziers.core.fight import Content
from braziers.core.settings import CommonSettings
from braziers.core.words import Names


class Encoded(NamedTuple):
    ruleset: str
    settings: CommonSettings
    content: Content
    names: Names
    stored: dict[str, Any]
    """The design as a replay holds it."""
    identity: dict[str, Any]
    """What a fight's code is made from."""
