"""The one name for each thing that can be varied: a setting, or a number of the enemy or a card.

`Design.replace`, `--set`, sweeps and tunings all take these names.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from braziers.checks import folded, plain
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS
from braziers.core.settings import PERCENT
from braziers.design.parts import Parts
from braziers.errors import DesignError, advice, did_you_mean, nearest, quoted, raised_as
from braziers.limits import MAX_CARDS, MAX_HP, MAX_MULTIPLIER
from braziers.rulesets import RULESETS
from braziers.schema.settings import Kind, Multiplier, OnOff, Switch, Whole

ENEMY = {"hp": Whole(1, MAX_HP), "growth": Whole()}
INTENT = dict.fromkeys(INTENT_EFFECTS, Whole())
CARD = {"copies": Whole(high=MAX_CARDS), **dict.fromkeys(CARD_EFFECTS, Whole())}


@dataclass(frozen=True)
class Variable:
    name: str = field(compare=False)
    kind: Kind = field(compare=False)
    current: Any = field(compare=False)
    part: str
    """ "rules", "enemy", "cards" or "intents"."""
    key: str
    places: tuple[int, ...] = (0,)
    """Which cards or intents."""

    @property
    def is_number(self) -> bool:
        return isinstance(self.kind, Whole | Multiplier)

    def checked(self, value: object) -> Any:
        with raised_as(DesignError, f"{self.name}: "):
            return self.kind.check(plain(value))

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


def variables_of(design: Parts) -> Iterator[Variable]:
    """Where two share a name, the first has it. So a card comes before an intent."""
    for key, setting in RULESETS[design.ruleset].declared().items():
        yield Variable(key, setting.kind, design.rules[key], "rules", key)
    for key, kind in ENEMY.items():
        yield Variable(f"enemy_{key}", kind, getattr(design.enemy, key), "enemy", key)
    for place, card in enumerate(design.cards):
        for key, kind in CARD.items():
            yield Variable(f"{card.name}.{key}", kind, getattr(card, key), "cards", key, (place,))
    intents = design.enemy.intents
    names = [folded(intent.name) for intent in intents]
    for place, intent in enumerate(intents):
        namesakes = tuple(at for at, name in enumerate(names) if name == names[place])
        for name, places in ((f"intent {place + 1}", (place,)), (intent.name, namesakes)):
            for key, kind in INTENT.items():
                yield Variable(f"{name}.{key}", kind, getattr(intent, key), "intents", key, places)


def variable_named(design: Parts, name: object) -> Variable:
    """A design file's `enemy.hp` has to be `enemy_hp` as a keyword. Both will do."""
    wanted = folded(str(name))
    for variable in variables_of(design):
        dotted = f"{variable.part}.{variable.key}" if variable.part in ("rules", "enemy") else None
        if wanted in (folded(variable.name), dotted):
            return unambiguous(design, variable)
    names = [each.name for each in variables_of(design) if "." in wanted or "." not in each.name]
    owner, _, key = wanted.rpartition(".")
    if own := [each for each in names if owner and folded(each.rpartition(".")[0]) == owner]:
        near = [each for each in own if nearest(key, [each.rpartition(".")[2]])]
        way_out = did_you_mean(near[:1]) if near else advice("", own)
    else:
        way_out = advice(name, names)
    title = RULESETS[design.ruleset].title
    raise DesignError(f"{quoted(name)} is not a setting of {title}. {way_out}")


def unambiguous(design: Parts, variable: Variable) -> Variable:
    """Intents of one name vary together, as long as they have one value."""
    name, key, places = variable.name, variable.key, variable.places
    if any(getattr(design.enemy.intents[at], key) != variable.current for at in places[1:]):
        numbered = " or ".join(f'"intent {at + 1}.{key}"' for at in places)
        raise DesignError(f"{name}: the intents of that name differ in it. Use {numbered}.")
    return variable


def varied_parts(design: Parts, values: Iterable[tuple[Variable, Any]]) -> dict[str, Any]:
    """A design's arguments, all changed in one step, since some are only valid together."""
    rules, enemy = dict(design.rules), dict(design.enemy)
    cards, intents = list(map(dict, design.cards)), list(map(dict, design.enemy.intents))
    parts = {"rules": [rules], "enemy": [enemy], "cards": cards, "intents": intents}
    done = set()
    for variable, value in values:
        for place in variable.places:
            if (variable.part, place, variable.key) in done:
                raise DesignError(f"{quoted(variable.name)} is given twice.")
            done.add((variable.part, place, variable.key))
            parts[variable.part][place][variable.key] = variable.checked(value)
    enemy["intents"] = intents
    kept = {"name": design.name, "statuses": design.statuses, "house_rules": design.house_rules}
    return {**kept, "rules": rules, "cards": cards, "enemy": enemy}
