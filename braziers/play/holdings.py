"""What a position holds beyond what all fights share."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from braziers.core.elements import WHEEL
from braziers.core.fight import NO_CARD, Fight
from braziers.play.referee import Referee
from braziers.schema.own import Kept
from braziers.schema.position import describe_common

LABELS = {"douse_next": "Doused next turn", "held": "Charge held", "charged": "Charge"}
"""For the built-in keys that do not read well as they are."""


class Holding(NamedTuple):
    key: str
    """As in a position."""
    label: str
    value: int | str
    element: str | None = None
    slot: int | None = None

    @property
    def name(self) -> str:
        """Such as "Agni Oil". A well of Wells goes by its element alone."""
        element = (self.element or "").title()
        return element if self.key == "wells" else f"{element} {self.label}".strip()


def kept_by(referee: Referee) -> dict[str, Kept]:
    own = referee.ruleset.own
    return {each.name: each for each in own.kept} if own else {}


def label_of(key: str) -> str:
    return LABELS.get(key) or key.replace("_", " ").title()


def holdings(referee: Referee, fight: Fight) -> Iterator[Holding]:
    """Those of a slot are left out while they are 0 or false."""
    common, kept = describe_common(fight, referee.names), kept_by(referee)
    for key, value in referee.describe(fight).items():
        if key in kept and not kept[key].is_shown:
            continue
        if key == "slots":
            for slot, parts in enumerate(value):
                yield from marks_of(slot, parts)
        elif isinstance(value, list) and key in kept:
            for slot, each in enumerate(value):
                if each and (kept[key].per == "slot" or fight.slots[slot].card != NO_CARD):
                    yield Holding(key, kept[key].label, each, slot=slot)
        elif key not in common:
            label = kept[key].label if key in kept else label_of(key)
            if isinstance(value, dict):
                yield from (Holding(key, label, value[each], element=each) for each in WHEEL)
            else:
                yield Holding(key, label, value)


def marks_of(slot: int, parts: dict[str, Any]) -> Iterator[Holding]:
    for key, value in parts.items():
        if key != "card" and value and value != "placed":
            mark = value if isinstance(value, str) else key
            yield Holding(mark, label_of(mark), True, slot=slot)
