"""How a ruleset declares the kinds of move that a bot can be forbidden."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from braziers.core.cards import is_akasha
from braziers.core.moves import Action
from braziers.schema.moves import Argument, MoveForm


@dataclass(frozen=True)
class Mechanic:
    """A kind of move that can be forbidden. Every turn must be able to end without it."""

    name: str
    meaning: str
    verbs: tuple[int, ...]
    test: Callable[[Any, Action], bool] | None = None
    """A rule that says which legal moves with these verbs use it. By default, all do."""

    def is_used(self, fight: Any, action: Action) -> bool:
        return action.verb in self.verbs and (self.test is None or self.test(fight, action))


def placing_akasha(place: int) -> Mechanic:
    meaning = "place an Akasha card, such as Shunya"
    return Mechanic(
        "akasha", meaning, (place,), lambda fight, action: is_akasha(fight, action.first)
    )


def using(name: str, move: int, forms: Sequence[MoveForm]) -> Mechanic:
    """The mechanic of using one of a design's new moves."""
    verbs = tuple(form.verb for form in forms if Argument.RULE in form.arguments)
    return Mechanic(f"use {name.lower()}", f"use {name}", verbs, lambda _, use: use.first == move)
