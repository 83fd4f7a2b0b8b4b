"""Write a ruleset of your own, in a cell or a file.

    class Widdershins(FourBraziers):
        "The wheel turns the other way."

        def clockwise(self, element):
            "Each element feeds the one before it."
            return (element - 1) % 4

Running that loads it, and then `bz.load("widdershins")` is its default design.
"""

from typing import TYPE_CHECKING, Any

from braziers.core.elements import BLANK
from braziers.core.fight import NO_CARD
from braziers.errors import RulesError
from braziers.frame.declarations import move, resource, setting, state
from braziers.frame.ruleset import Ruleset
from braziers.frame.wording import card_name, element_name, slot_name
from braziers.rulesets.four_braziers.moves import FourBraziers
from braziers.rulesets.four_braziers.pairing import Pairing
from braziers.rulesets.wells.moves import Wells
from braziers.rulesets.wells.state import Status

if TYPE_CHECKING:
    from braziers.files import PathLike
    from braziers.sim.checking import Checked

AGNI, JAL, VAYU, PRITHVI, AKASHA = range(5)
SLOTS = (0, 1, 2, 3)
"""The rules count slots from 0, and players from 1."""
ELEMENTS = (AGNI, JAL, VAYU, PRITHVI)
"""Those that the element die shows."""

__all__ = [
    "AGNI",
    "AKASHA",
    "BLANK",
    "ELEMENTS",
    "JAL",
    "NO_CARD",
    "PRITHVI",
    "SLOTS",
    "VAYU",
    "FourBraziers",
    "Pairing",
    "RulesError",
    "Ruleset",
    "Status",
    "Wells",
    "card_name",
    "check",
    "element_name",
    "load_rules",
    "move",
    "resource",
    "setting",
    "slot_name",
    "state",
]


def load_rules(path: "PathLike") -> list[str]:
    """Run a Python file of rulesets, and give their names. It is code, so load only what you trust.

    Call it again after editing the file.
    """
    from braziers.frame.loading import load_file

    return load_file(path)


def check(rules: Any, *, fights: int = 100, seed: int = 0, compiled: bool = True) -> "Checked":
    """Play a ruleset or a design at random, and raise a `RulesError` at the first fault.

    Every turn must end, nothing hidden may be read, and compiled play must equal the board's.
    `compiled=False` leaves out that last check, and so needs no compile.
    """
    from braziers.sim.checking import check_rules

    return check_rules(rules, fights, seed, compiled)
