"""The class that every ruleset is a subclass of."""

import sys
from types import FunctionType
from typing import Any, ClassVar

from braziers.core.rule import rule
from braziers.frame.actions import Actions
from braziers.frame.moves import FRAME_MOVES, DeclaredMove, declare_moves
from braziers.frame.registry import blank_fight


class Ruleset(Actions):
    """Subclass it to write a new system. An instance is one fight, and a method is a rule.

    The frame has two dice, four slots, five elements, a deck and one enemy. Each turn you place
    cards, roll and end the turn. Running the class's cell or file loads the ruleset.
    """

    __slots__ = ()
    definition: ClassVar[Any] = None
    Verb: ClassVar[Any]
    MOVES: ClassVar[tuple[DeclaredMove, ...]] = FRAME_MOVES
    COUNTS: ClassVar[tuple[tuple[str, int], ...]] = ()
    """A built-in ruleset's fields that text can change, each with its code."""

    def __init_subclass__(cls) -> None:
        if not cls.__module__.startswith("braziers.rulesets."):
            from braziers.frame.own_ruleset import load_class  # Most pages need none of it.

            load_class(cls, sys._getframe(1))
            return
        for member in vars(cls).values():
            if isinstance(member, FunctionType) and member.__module__ == cls.__module__:
                vars(rule(member))["is_method"] = True
        if "COUNTS" in vars(cls):
            declare_moves(cls, is_own=False)

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A designer's class is in no module, so its source goes with the fight."""
        usual: Any = super().__reduce_ex__(protocol)
        return (blank_fight, (self.definition.name,), *usual[2:]) if self.definition.own else usual
