"""The one name for each thing that can be varied: a setting, or a number of a part or its text.

`Design.replace`, `--set`, sweeps and tunings all take these names.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from braziers.checks import caseless, folded, folded_keys, plain
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS
from braziers.core.settings import PERCENT
from braziers.design.content import Card, Intent, Named, amounts
from braziers.design.parts import Parts
from braziers.design.texts import scope_of
from braziers.errors import DesignError, advice, did_you_mean, nearest, quoted, raised_as
from braziers.limits import MAX_AMOUNT, MAX_CARDS, MAX_HP, MAX_MULTIPLIER
from braziers.models import checked
from braziers.rulesets import ruleset_named
from braziers.schema.settings import Kind, Multiplier, OnOff, Switch, Whole
from braziers.text.numbers import numbers_in
from braziers.text.restating import with_digit, with_numbers
from braziers.text.tree import NO_NUMBERS, Home, Numbers

ENEMY = {"hp": Whole(1, MAX_HP), "growth": Whole()}
INTENT = dict.fromkeys(INTENT_EFFECTS, Whole())
CARD = {"copies": Whole(high=MAX_CARDS), **dict.fromkeys(CARD_EFFECTS, Whole())}
WEIGHT = {"weight": Whole(1)}

TEXTS = ("does", "when")
IN_TEXT = Whole(high=MAX_AMOUNT)
"""The range of a number in text. The parser refuses what its sentence does not allow."""
NAMED_PARTS = {"traits": "trait", "house_rules": "house rule", "statuses": "status"}
"""The word that goes before an entry's name, to tell it from a card or an intent of that name."""

HOMES = {
    "cards": Home.CARD,
    "intents": Home.INTENT,
    "traits": Home.TRAIT,
    "house_rules": Home.HOUSE_RULE,
    "statuses": Home.STATUS,
}
Acting = TypeVar("Acting", Card, Intent)


@dataclass(frozen=True)
class Variable:
    name: str = field(compare=False)
    kind: Kind = field(compare=False)
    current: Any = field(compare=False)
    part: str
    """ "rules", "enemy", "cards", "intents", "traits", "house_rules" or "statuses"."""
    key: str
    places: tuple[int, ...] = (0,)
    """Which entries of the part."""
    number: int = 0
    """Which number of a text, from 1. It is 0 if the key holds no text."""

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
    """If two share a name, the first is meant. So a card comes before an intent."""
    for key, setting in ruleset_named(design.ruleset).declared().items():
        yield Variable(key, setting.kind, design.rules[key], "rules", key)
    for key, kind in ENEMY.items():
        yield Variable(f"enemy_{key}", kind, getattr(design.enemy, key), "enemy", key)
    for place, card in enumerate(design.cards):
        yield from numbers_of(card, card.name, CARD, "cards", (place,))
    intents = design.enemy.intents
    names = [caseless(intent.name) for intent in intents]
    kinds = INTENT | WEIGHT if design.enemy.order == "random" else INTENT
    for place, intent in enumerate(intents):
        namesakes = tuple(at for at, name in enumerate(names) if name == names[place])
        for name, places in ((f"intent {place + 1}", (place,)), (intent.name, namesakes)):
            yield from numbers_of(intent, name, kinds, "intents", places)
    for part, word in NAMED_PARTS.items():
        for place, entry in enumerate(entries_of(design)[part]):
            for name in (entry.name, f"{word} {entry.name}"):
                yield from numbers_of(entry, name, {}, part, (place,))


def entries_of(design: Parts) -> dict[str, Sequence[Named]]:
    return {
        "cards": design.cards,
        "intents": design.enemy.intents,
        "traits": design.enemy.traits,
        "house_rules": design.house_rules,
        "statuses": design.all_statuses,
    }


def numbers_of(
    entry: Named, name: str, kinds: Mapping[str, Kind], part: str, places: tuple[int, ...]
) -> Iterator[Variable]:
    for key, kind in kinds.items():
        yield Variable(f"{name}.{key}", kind, getattr(entry, key), part, key, places)
    for key in TEXTS:
        for number, value in enumerate(numbers_in(vars(entry).get(key, "")), start=1):
            yield Variable(f"{name}.{key}.{number}", IN_TEXT, value, part, key, places, number)


def variable_named(design: Parts, name: object) -> Variable:
    """It takes both `enemy.hp`, as in a design file, and `enemy_hp`, as in a keyword."""
    wanted = folded(str(name))
    alike = []
    for variable in variables_of(design):
        dotted = f"{variable.part}.{variable.key}" if variable.part in ("rules", "enemy") else None
        if wanted in (folded(variable.name), dotted):
            if "'" not in wanted or caseless(variable.name) == caseless(str(name)):
                return unambiguous(design, variable)
            alike.append(variable)
    if alike:  # It was typed with another kind of apostrophe.
        return unambiguous(design, alike[0])
    title = ruleset_named(design.ruleset).title
    raise DesignError(f"{quoted(name)} is not a setting of {title}. {suggestion(design, name)}")


def suggestion(design: Parts, name: object) -> str:
    """What may have been meant by a name that is no variable's."""
    wanted, variables = folded(str(name)), list(variables_of(design))
    names = [each.name for each in variables if "." in wanted or "." not in each.name]

    def names_under(prefix: str) -> list[str]:
        return [each for each in names if folded(each.rpartition(".")[0]) == prefix]

    owner, _, key = wanted.rpartition(".")
    if not owner:
        return advice(name, names)
    if numbered := names_under(wanted):  # A text, with no number after it.
        return advice("", numbered)
    if own := names_under(owner):  # A known entry, with an unknown key.
        near = [each for each in own if nearest(key, [each.rpartition(".")[2]])]
        return did_you_mean(near[:1]) if near else advice("", own)
    if owner.endswith(tuple(f".{text}" for text in TEXTS)):
        in_texts = [each.name for each in variables if each.number]
        return f"Only a number that a text has in digits is one. {advice(name, in_texts)}"
    return advice(name, names)


def unambiguous(design: Parts, variable: Variable) -> Variable:
    """Intents of one name vary together, which is an error if their values differ."""
    if len(variable.places) == 1:
        return variable
    key = f"{variable.key}.{variable.number}" if variable.number else variable.key
    names = [f"intent {at + 1}.{key}" for at in variable.places]
    values = {each.name: each.current for each in variables_of(design) if each.part == "intents"}
    if any(values.get(name) != variable.current for name in names):
        numbered = " or ".join(f'"{name}"' for name in names if name in values)
        raise DesignError(
            f"{variable.name}: the intents of that name differ in it. Use {numbered}."
        )
    return variable


def text_with(design: Parts, variable: Variable, place: int, text: str, value: int) -> str:
    """An entry's text with one of its own numbers changed."""
    entry = entries_of(design)[variable.part][place]
    home = Home.WHEN if variable.key == "when" else HOMES[variable.part]
    numbers = Numbers.of(amounts(entry)) if isinstance(entry, Card | Intent) else NO_NUMBERS
    scope = scope_of(design).for_text(entry.name, home)
    return with_digit(text, home, scope, numbers, variable.number, value)


def text_beside(design: Parts, old: Card | Intent, new: Mapping[str, Any]) -> str:
    """The text of a card or an intent whose numbers have changed, worded to mean what it did."""
    if not new["does"]:
        return ""
    home = Home.CARD if isinstance(old, Card) else Home.INTENT
    before, after = Numbers.of(amounts(old)), Numbers.of({key: new[key] for key in amounts(old)})
    return with_numbers(new["does"], home, scope_of(design), before, after)


def changed_entry(design: Parts, old: Acting, changes: Mapping[str, Any], *where: str) -> Acting:
    """A card or an intent with some keys changed. Text that is not changed keeps its meaning."""
    new = checked(type(old), dict(old) | folded_keys(changes), DesignError, *where)
    if new.does != old.does:
        return new
    return new.model_copy(update={"does": text_beside(design, old, dict(new))})


def varied_parts(design: Parts, values: Iterable[tuple[Variable, Any]]) -> dict[str, Any]:
    """A design's arguments, all changed in one step, since some are only valid together."""
    rules, enemy = dict(design.rules), dict(design.enemy)
    parts = {part: list(map(dict, entries)) for part, entries in entries_of(design).items()}
    parts |= {"rules": [rules], "enemy": [enemy]}
    done = set()
    for variable, given in values:
        key, number, value = variable.key, variable.number, variable.checked(given)
        for place in variable.places:
            if (variable.part, place, key, number) in done:
                raise DesignError(f"{quoted(variable.name)} is given twice.")
            done.add((variable.part, place, key, number))
            entry = parts[variable.part][place]
            entry[key] = text_with(design, variable, place, entry[key], value) if number else value
    for part, place in {(part, place) for part, place, *_ in done if part in ("cards", "intents")}:
        entry = parts[part][place]
        old = design.cards[place] if part == "cards" else design.enemy.intents[place]
        entry["does"] = text_beside(design, old, entry)
    declares = any(part == "statuses" for part, *_ in done)
    return {
        "name": design.name,
        "rules": rules,
        "cards": parts["cards"],
        "enemy": enemy | {"intents": parts["intents"], "traits": parts["traits"]},
        "house_rules": parts["house_rules"],
        "statuses": parts["statuses"] if declares else design.statuses,
    }
