"""A design: a ruleset with its settings, cards and enemy."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, create_model

from braziers.core.checks import Model, Name, checked, folded, tidy
from braziers.core.limits import MAX_NAME_LENGTH
from braziers.core.settings import CommonSettings, declarations
from braziers.design import design_file
from braziers.design.content import Card, Deck, Enemy
from braziers.errors import DesignError, advice, quoted
from braziers.files import PathLike
from braziers.rulesets import RULESETS
from braziers.values import Values


class Parts(Model):
    name: Name
    cards: Deck
    enemy: Enemy


@cache
def defaults(ruleset: str) -> dict[str, Any]:
    return design_file.read_parts(RULESETS[ruleset].design_file)


@cache
def settings_model(ruleset: str) -> type[Model]:
    default = defaults(ruleset)["rules"]
    fields: dict[str, Any] = {
        name: (
            Annotated[Any, BeforeValidator(setting.kind.check)],
            setting.kind.check(default[name]),
        )
        for name, setting in declarations(RULESETS[ruleset].settings).items()
    }
    return create_model("Settings", __base__=Model, **fields)


def encode_settings(ruleset: str, rules: Mapping[str, Any]) -> CommonSettings:
    settings = RULESETS[ruleset].settings
    declared = declarations(settings)
    return settings(**{name: declared[name].kind.encode(value) for name, value in rules.items()})


@dataclass(frozen=True, init=False, repr=False)
class Design:
    """Everything that defines a fight. Immutable: `replace` gives a changed copy.

    What is left out is the ruleset's default. Cards and the enemy may be given as mappings with
    the keys of a design file. Raises `DesignError` for anything that could not be played.
    """

    ruleset: str
    name: str
    rules: Values
    cards: tuple[Card, ...]
    enemy: Enemy

    def __init__(
        self,
        ruleset: str,
        *,
        name: str | None = None,
        rules: Mapping[str, Any] | None = None,
        cards: Iterable[Card | Mapping[str, Any]] | None = None,
        enemy: Enemy | Mapping[str, Any] | None = None,
    ) -> None:
        ruleset = design_file.parts({"ruleset": ruleset})["ruleset"]
        given = {"name": name, "cards": cards, "enemy": enemy}
        whole = {
            key: defaults(ruleset)[key] if part is None else part for key, part in given.items()
        }
        parts = checked(Parts, whole, DesignError)
        settings = checked(
            settings_model(ruleset), {} if rules is None else rules, DesignError, "rules"
        )
        if conflict := encode_settings(ruleset, dict(settings)).conflict():
            raise DesignError(f"rules: {conflict}")
        vars(self).update(parts, ruleset=ruleset, rules=Values(dict(settings)))

    def replace(self, /, **changes: Any) -> "Design":
        """A copy with some settings changed, as in `design.replace(rupture_recoil=2)`.

        `name` and `cards` replace those parts whole. `enemy` may name only the keys that change,
        as in `enemy={"hp": 90}`.
        """
        enemy = changes.pop("enemy", self.enemy)
        if isinstance(enemy, Mapping):
            enemy = overlay(dict(self.enemy), enemy)
        name, cards = changes.pop("name", self.name), changes.pop("cards", self.cards)
        rules = overlay(self.rules, changes)
        return Design(self.ruleset, name=name, rules=rules, cards=cards, enemy=enemy)

    def __hash__(self) -> int:
        return hash((self.ruleset, self.name, *self.rules.values(), self.cards, self.enemy))

    def __repr__(self) -> str:
        deck = sum(card.copies for card in self.cards)
        return f"<Design {self.name!r}: {deck} cards against {self.enemy.name}, {self.enemy.hp} HP>"


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return {**base, **{folded(str(key)): value for key, value in changes.items()}}


def to_data(design: Design) -> dict[str, Any]:
    """The design in full, as a file holds it, so that it outlives any change of the defaults."""
    return {
        "version": design_file.VERSION,
        "ruleset": design.ruleset,
        "name": design.name,
        "rules": dict(design.rules),
        "cards": [card.model_dump() for card in design.cards],
        "enemy": design.enemy.model_dump(),
    }


def from_parts(parts: dict[str, Any], where: str) -> Design:
    try:
        return Design(**parts)
    except DesignError as failure:
        raise DesignError(f"{where}, {failure}") from None


def load(source: PathLike | Design) -> Design:
    """The default design of a ruleset, given its name, or the design in a TOML file."""
    if isinstance(source, Design):
        return source
    if isinstance(source, str) and source.strip().lower() in RULESETS:
        return Design(source)
    try:
        path = Path(source).expanduser()
    except (TypeError, RuntimeError):
        raise DesignError(
            f"{quoted(source)} is not a design, a ruleset's name or a path."
        ) from None
    if not path.suffix and not os.path.isfile(path):  # noqa: PTH113 - Path.is_file can raise
        raise DesignError(
            f"{quoted(str(source))} is not a ruleset or a design file. {advice(source, RULESETS)}"
        )
    parts = design_file.read_parts(path)
    if parts["name"] is None:
        parts["name"] = tidy(path.stem)[:MAX_NAME_LENGTH] or None
    return from_parts(parts, path.name)
