"""What a sweep or a tuning can turn: a setting, the enemy's HP or growth, or a card's number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from braziers.core.checks import folded
from braziers.core.limits import MAX_CARDS, MAX_HP, MAX_MULTIPLIER
from braziers.core.settings import PERCENT, Kind, Multiplier, OnOff, Switch, Whole
from braziers.design import Design
from braziers.errors import DesignError, advice, quoted
from braziers.lab.wording import written
from braziers.rulesets import RULESETS

ENEMY = {"hp": Whole(1, MAX_HP), "growth": Whole()}
CARD = {"copies": Whole(high=MAX_CARDS)} | dict.fromkeys(
    ("damage", "block", "weak", "draw"), Whole()
)


@dataclass(frozen=True)
class Knob:
    name: str
    kind: Kind = field(compare=False)
    current: Any = field(compare=False)
    part: str | int
    """ "rules", "enemy", or a card's place in the design."""
    key: str

    @property
    def is_number(self) -> bool:
        return isinstance(self.kind, Whole | Multiplier)

    def checked(self, value: object) -> Any:
        try:
            return self.kind.check(value)
        except ValueError as fault:
            raise DesignError(f"{self.name}: {fault}") from None

    def every_value(self) -> Sequence[Any]:
        """In order. A die has too many to list, and gives none."""
        match self.kind:
            case Whole(low=low, high=high):
                return range(low, high + 1)
            case Multiplier():
                return [step / PERCENT for step in range(MAX_MULTIPLIER * PERCENT + 1)]
            case OnOff():
                return [False, True]
            case Switch():
                return self.kind.words()
        return []


def knobs_of(design: Design) -> list[Knob]:
    declared = RULESETS[design.ruleset].declared()
    return [
        *(Knob(key, each.kind, design.rules[key], "rules", key) for key, each in declared.items()),
        *(
            Knob(f"enemy_{key}", kind, getattr(design.enemy, key), "enemy", key)
            for key, kind in ENEMY.items()
        ),
        *(
            Knob(f"{card.name}.{key}", kind, getattr(card, key), place, key)
            for place, card in enumerate(design.cards)
            for key, kind in CARD.items()
        ),
    ]


def knob_named(design: Design, name: object) -> Knob:
    """The command line writes `enemy.hp`, and a keyword has to be `enemy_hp`. Both will do."""
    knobs, wanted = knobs_of(design), folded(str(name))
    for knob in knobs:
        if wanted in (folded(knob.name), f"{knob.part}.{knob.key}"):
            return knob
    plain = [knob.name for knob in knobs if "." in wanted or isinstance(knob.part, str)]
    title = RULESETS[design.ruleset].title
    raise DesignError(f"{quoted(name)} is not a setting of {title}. {advice(name, plain)}")


def turned(design: Design, values: Mapping[Knob, Any]) -> Design:
    """All in one step, since some settings are only valid together."""

    def changes(part: str | int) -> dict[str, Any]:
        return {knob.key: value for knob, value in values.items() if knob.part == part}

    cards = [dict(card) | changes(place) for place, card in enumerate(design.cards)]
    return design.replace(cards=cards, enemy=changes("enemy"), **changes("rules"))


def position(values: Mapping[Knob, Any]) -> str:
    return ", ".join(f"{knob.name} = {written(value)}" for knob, value in values.items())
