"""A design: a ruleset with its settings, cards and enemy."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, create_model, model_validator

from braziers.checks import Model, Name, checked, folded, folded_keys, tidy, whole
from braziers.core.settings import CommonSettings
from braziers.design import design_file
from braziers.design.cautions import deck_cautions
from braziers.design.content import Card, Deck, Enemy, HouseRules, Rule, Status, Statuses, repeated
from braziers.design.diff import Diff, all_changes
from braziers.design.encoding import names_of
from braziers.design.overview import design_html
from braziers.design.parts import Parts
from braziers.design.saving import write_design
from braziers.design.tables.card_table import read_cards
from braziers.design.tables.sheet import is_table
from braziers.design.variables import ENEMY, variable_named, varied_parts
from braziers.errors import DesignError, advice, quoted, raised_as, warn
from braziers.files import PathLike, as_path, is_file
from braziers.limits import MAX_NAME_LENGTH
from braziers.rulesets import RULESETS
from braziers.values import Values


class GivenParts(Model):
    name: Name
    cards: Deck
    enemy: Enemy
    statuses: Statuses
    house_rules: HouseRules

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        once = (intent for intent in self.enemy.intents if intent.once)
        spendable = (*self.house_rules, *self.enemy.traits, *once)
        if name := repeated(self.statuses):
            raise ValueError(f'statuses: two are named "{name}".')
        if name := repeated(spendable):
            raise ValueError(
                f'"{name}" is used twice. House rules, traits and intents with "once" each need '
                "a name of their own."
            )
        return self


@cache
def defaults(ruleset: str) -> dict[str, Any]:
    return design_file.read_parts(RULESETS[ruleset].design_file)


@cache
def settings_model(ruleset: str) -> type[Model]:
    default = defaults(ruleset)["rules"]
    fields: dict[str, Any] = {
        name: (Annotated[Any, BeforeValidator(each.kind.check)], each.kind.check(default[name]))
        for name, each in RULESETS[ruleset].declared().items()
    }
    return create_model("Settings", __base__=Model, **fields)


def encode_settings(ruleset: str, rules: Mapping[str, Any]) -> CommonSettings:
    settings = RULESETS[ruleset].settings
    declared = RULESETS[ruleset].declared()
    return settings(**{name: declared[name].kind.encode(value) for name, value in rules.items()})


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Design(Parts):
    """Everything that defines a fight. Immutable: `replace` gives a changed copy.

    What is left out is the ruleset's default. Each part may be given as a design file gives it.
    Raises `DesignError` for anything that could not be played.
    """

    def __init__(
        self,
        ruleset: str,
        *,
        name: str | None = None,
        rules: Mapping[str, Any] | None = None,
        cards: Iterable[Card | Mapping[str, Any]] | None = None,
        enemy: Enemy | Mapping[str, Any] | None = None,
        statuses: Iterable[Status | Mapping[str, Any]] | None = None,
        house_rules: Iterable[Rule | Mapping[str, Any]] | None = None,
    ) -> None:
        ruleset = design_file.parts({"ruleset": ruleset})["ruleset"]
        given = {"name": name, "cards": cards, "enemy": enemy}
        filled = {
            key: defaults(ruleset)[key] if part is None else part for key, part in given.items()
        }
        for key, listed in (("statuses", statuses), ("house_rules", house_rules)):
            filled[key] = () if listed is None else listed
        parts = checked(GivenParts, filled, DesignError)
        settings = checked(
            settings_model(ruleset), {} if rules is None else rules, DesignError, "rules"
        )
        if conflict := encode_settings(ruleset, dict(settings)).conflict():
            raise DesignError(f"rules: {conflict}")
        vars(self).update(parts, ruleset=ruleset, rules=Values(dict(settings)))

    def replace(self, /, **changes: Any) -> "Design":
        """A copy with some settings changed, as in `design.replace(rupture_recoil=2)`.

        A setting is anything that a sweep can vary, such as `enemy_hp` or "Ember Lash.damage".
        `name`, `cards`, `statuses` and `house_rules` replace those parts whole, and `cards` may be
        the path of a card table. `enemy` may name only the keys that change: `enemy={"hp": 90}`.
        """
        parts = {key: changes.pop(key) for key in GivenParts.model_fields if key in changes}
        design = self._with_parts(parts) if parts else self
        enemy = parts.get("enemy")
        values = [(variable_named(design, name), value) for name, value in changes.items()]
        if values and isinstance(enemy, Mapping):  # So that none is given both ways.
            keys = folded_keys(enemy).keys() & ENEMY
            given = (variable_named(design, f"enemy_{key}") for key in keys)
            values += [(variable, variable.current) for variable in given]
        design = Design(self.ruleset, **varied_parts(design, values)) if values else design
        has_growth = any(each.name == "enemy_growth" for each, _ in values)
        if self.enemy.growth and not has_growth and lacks_only_growth(enemy):
            warn(
                f'"{design.enemy.name}" keeps the growth of the enemy that it replaces, '
                f'{self.enemy.growth}. Give it a "growth" of its own, or 0 for none.'
            )
        return design

    def _with_parts(self, parts: Mapping[str, Any]) -> "Design":
        given = {key: parts.get(key, getattr(self, key)) for key in GivenParts.model_fields}
        if isinstance(enemy := given["enemy"], Mapping):
            kept = {"growth": self.enemy.growth} if is_whole(enemy) else dict(self.enemy)
            given["enemy"] = kept | folded_keys(enemy)
        if isinstance(cards := given["cards"], (str, os.PathLike)):
            given["cards"] = read_cards(as_path(cards, DesignError))
        return Design(self.ruleset, rules=self.rules, **given)

    def with_card(self, card: str, /, **changes: Any) -> "Design":
        """A copy with one card changed, as in `design.with_card("Ember Lash", damage=7)`."""
        cards, at = list(self.cards), self._card_named(card)
        card = cards[at].name
        cards[at] = checked(Card, dict(cards[at]) | folded_keys(changes), DesignError, card)
        design = self.replace(cards=cards)
        for caution in deck_cautions(design.cards):
            if caution not in deck_cautions(self.cards):
                warn(caution)
        return design

    def with_new_card(self, name: str, element: str, **numbers: Any) -> "Design":
        """A copy with one more card, as in `design.with_new_card("Cinder", "agni", damage=4)`."""
        card = checked(Card, {"name": name, "element": element, **numbers}, DesignError, "new card")
        return self.replace(cards=[*self.cards, card])

    def without_card(self, card: str) -> "Design":
        """A copy with no such card. Without Shunya, nothing arrives at half HP."""
        at = self._card_named(card)
        return self.replace(cards=self.cards[:at] + self.cards[at + 1 :])

    def with_intent(self, intent: int | str, /, **changes: Any) -> "Design":
        """A copy with the enemy's intent of that number (from 1) changed, or all of that name."""
        chosen = self._intents_called(intent)
        intents = [
            dict(each) | folded_keys(changes) if at in chosen else each
            for at, each in enumerate(self.enemy.intents)
        ]
        return self.replace(enemy={"intents": intents})

    def diff(self, other: "Design | PathLike") -> Diff:
        """What changes from this design to the other."""
        return all_changes(self, load(other))

    def save(self, path: PathLike, *, cards: PathLike | None = None) -> None:
        """Write a commented design file, that `load` reads back as equal.

        A design file that is already there keeps its comments and its mode.

        The cards go in it, unless `cards` names a table for them, from the design's folder, or
        the file being replaced names a table that gives them. A table that already gives them is
        left untouched. A workbook, or a table with notes or other columns, is never written over.
        """
        write_design(to_data(self), path, cards)

    def _card_named(self, name: object) -> int:
        with raised_as(DesignError):
            return names_of(self).card(str(name))

    def _intents_called(self, intent: object) -> list[int]:
        names = [each.name for each in self.enemy.intents]
        if not isinstance(intent, str):
            with raised_as(DesignError, "intent: "):
                return [whole(intent, 1, len(names)) - 1]
        if chosen := [at for at, name in enumerate(names) if folded(name) == folded(intent)]:
            return chosen
        raise DesignError(f"{quoted(intent)} is not an intent. {advice(intent, names)}")

    def _repr_html_(self) -> str:
        return design_html(self, Design(self.ruleset))

    def __repr__(self) -> str:
        deck = sum(card.copies for card in self.cards)
        return f"<Design {self.name!r}: {deck} cards against {self.enemy.name}, {self.enemy.hp} HP>"


def is_whole(enemy: Mapping[str, Any]) -> bool:
    """Such an enemy is a new one, and takes no traits or order from the one that it replaces."""
    return folded_keys(enemy).keys() >= {"name", "hp", "intents"}


def lacks_only_growth(enemy: object) -> bool:
    """In a file, such an enemy has no growth."""
    return isinstance(enemy, Mapping) and is_whole(enemy) and "growth" not in folded_keys(enemy)


def to_data(design: Design) -> dict[str, Any]:
    """The design in full, as a file holds it, so that it outlives any change of the defaults."""
    lists = {"statuses": design.statuses, "house_rules": design.house_rules}
    return {
        "version": design_file.VERSION,
        "ruleset": design.ruleset,
        "name": design.name,
        "rules": dict(design.rules),
        "cards": [card.model_dump() for card in design.cards],
        **{key: [each.model_dump() for each in part] for key, part in lists.items() if part},
        "enemy": design.enemy.model_dump(),
    }


def from_parts(parts: dict[str, Any], where: str) -> Design:
    with raised_as(DesignError, f"{where}, "):
        return Design(**parts)


def from_data(data: object, where: str = "design") -> Design:
    """The design that a replay or a journal entry holds."""
    return from_parts(design_file.parts(data, where), where)


def load(source: PathLike | Design) -> Design:
    """The default design of a ruleset, given its name, or the one in a TOML file or folder."""
    if isinstance(source, Design):
        return source
    if isinstance(source, str) and source.strip().lower() in RULESETS:
        namesake = Path(source.strip())
        if any(map(is_file, [namesake, namesake / design_file.IN_A_FOLDER])):
            warn(
                f'"{namesake}" is the ruleset\'s default design, not the one of that name in this '
                f'folder. For that one, write "./{namesake}".'
            )
        return Design(source)
    try:
        path = Path(source).expanduser()
    except (TypeError, RuntimeError):
        raise DesignError(
            f"{quoted(source)} is not a design, a ruleset's name or a path."
        ) from None
    if source and is_file(path / design_file.IN_A_FOLDER):
        path /= design_file.IN_A_FOLDER
    if is_table(path):
        raise DesignError(
            f"{path.name} is a card table, not a design. Name a ruleset or a design, and give "
            f"the table as --cards {path}, or in Python as replace(cards={str(path)!r})."
        )
    if not path.suffix and not is_file(path):
        raise DesignError(
            f"{quoted(str(source))} is not a ruleset or a design file. {advice(source, RULESETS)}"
        )
    parts = design_file.read_parts(path)
    if parts["name"] is None:
        parts["name"] = tidy(path.stem)[:MAX_NAME_LENGTH] or None
    design = from_parts(parts, path.name)
    if isinstance(parts["cards"], list):  # Written in the file. A table gives its own warnings.
        for caution in deck_cautions(design.cards):
            warn(f"{path.name}: {caution}")
    return design
