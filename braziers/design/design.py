"""A design: a ruleset with its settings, cards and enemy."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from braziers.checks import folded, folded_keys, one_of, tidy, whole
from braziers.design.cautions import deck_cautions
from braziers.design.content import Card, Enemy, Rule, Status, is_shunya
from braziers.design.diff import Diff, all_changes
from braziers.design.expansion import PLAYABLE, Expansion, Part, parts_for, parts_with
from braziers.design.files import reading
from braziers.design.files.data import DIGEST, to_data
from braziers.design.files.earlier_text import Restatement, restated, restatements_in_words
from braziers.design.files.saving import write_design
from braziers.design.files.tables.card_table import read_cards
from braziers.design.files.tables.sheet import is_table
from braziers.design.files.upgrades import EARLIER_TEXT
from braziers.design.listing import including, place_of, without
from braziers.design.overview import design_html
from braziers.design.paper.sheets import Sheets
from braziers.design.parts import GivenParts, Parts
from braziers.design.renaming import card_renamed, status_renamed
from braziers.design.texts import (
    adders_of,
    lone_tags_of,
    new_cautions,
    text_cautions,
)
from braziers.design.validation import checked_parts, validate_into
from braziers.design.variables import ENEMY, Variable, changed_entry, variable_named, varied_parts
from braziers.errors import DesignError, advice, quoted, raised_as, warn
from braziers.files import PathLike, as_path, is_file
from braziers.frame.registry import LOADED
from braziers.frame.ruleset import Ruleset
from braziers.limits import MAX_NAME_LENGTH
from braziers.models import checked
from braziers.rulesets import HOW_TO_LOAD, RULESETS, why_unavailable

SHIPPED = (*RULESETS, *PLAYABLE)
BUILT_IN = "builtin:"
"""Before a shipped design's name, it says that no file or folder of that name is meant."""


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
        given = {
            "name": name,
            "rules": rules,
            "cards": cards,
            "enemy": enemy,
            "statuses": statuses,
            "house_rules": house_rules,
        }
        validate_into(self, ruleset, given)
        for caution in text_cautions(self):
            warn(str(caution))

    def replace(self, /, **changes: Any) -> "Design":
        """A copy with some settings changed, as in `design.replace(rupture_recoil=2)`.

        A setting is anything that a sweep can vary, such as `enemy_hp` or "Ember Lash.damage".
        `name`, `cards`, `statuses` and `house_rules` replace those parts whole, and `cards` may be
        the path of a card table. `enemy` may name only the keys that change: `enemy={"hp": 90}`.
        One with a name, HP and intents is a new enemy, and keeps nothing of the old one.
        """
        self = under_latest_rules(self)
        parts = {key: changes.pop(key) for key in GivenParts.model_fields if key in changes}
        design = with_parts(self, **parts) if parts else self
        values = [(variable_named(design, name), value) for name, value in changes.items()]
        if values and isinstance(enemy := parts.get("enemy"), Mapping):
            # Listing these too makes `enemy={"hp": 9}, enemy_hp=8` an error: it is given twice.
            keys = folded_keys(enemy).keys() & ENEMY
            given = (variable_named(design, f"enemy_{key}") for key in keys)
            values += [(variable, variable.current) for variable in given]
        design = varied(design, values) if values else design
        for caution in new_cautions(self, design):
            warn(str(caution))
        return design

    def with_card(self, card: str, /, **changes: Any) -> "Design":
        """A copy with one card changed, as in `design.with_card("Ember Lash", damage=7)`."""
        at = place_of(card, self.cards, "a card")
        old = self.cards[at]
        new = changed_entry(self, old, changes, old.name)
        parts = card_renamed(
            self, [*self.cards[:at], new, *self.cards[at + 1 :]], old.name, new.name
        )
        design = self.replace(**parts)
        for caution in deck_cautions(design.cards):
            if caution not in deck_cautions(self.cards):
                warn(caution)
        return design

    def with_new_card(self, name: str, element: str, **numbers: Any) -> "Design":
        """A copy with one more card, as in `design.with_new_card("Cinder", "agni", damage=4)`.

        Give its text as `does`.
        """
        card = checked(Card, {"name": name, "element": element, **numbers}, DesignError, "new card")
        return self.replace(cards=[*self.cards, card])

    def without_card(self, card: str) -> "Design":
        """A copy with no such card. Without Shunya, nothing arrives at half HP."""
        entry = self.cards[place_of(card, self.cards, "a card")]
        card = entry.name
        if named := lone_tags_of(self, entry):
            tag, owner = named[0]
            raise DesignError(
                f'Can\'t remove "{card}": the text of {owner} names the tag "{tag}", which no '
                "other card has. Change that text first, or give the card 0 copies."
            )
        if adders := adders_of(self, card):
            raise DesignError(
                f'Can\'t remove "{card}": the text of {adders[0]} adds it. '
                "Change that text first, or give the card 0 copies."
            )
        return self.replace(cards=without(card, self.cards, "a card"))

    def with_house_rule(self, name: str, does: str) -> "Design":
        """A copy with this house rule, relic or new move. It replaces one of the same name."""
        rule = checked(Rule, {"name": name, "does": does}, DesignError, "house rule")
        return self.replace(house_rules=including(rule, self.house_rules))

    def without_house_rule(self, name: str) -> "Design":
        return self.replace(house_rules=without(name, self.house_rules, "a house rule"))

    def with_status(self, name: str, does: str = "", *, fixed: bool = False) -> "Design":
        """A copy that declares this status. It replaces one of the same name, built in or not."""
        status = checked(
            Status, {"name": name, "does": does, "fixed": fixed}, DesignError, "status"
        )
        return self.replace(statuses=including(status, self.statuses))

    def with_status_renamed(self, status: str, name: str) -> "Design":
        """A copy in which a status has a new name, in every text that names it too."""
        return with_parts(self, **status_renamed(self, status, name))

    def without_status(self, name: str) -> "Design":
        """A copy that does not declare this status. A built-in one goes back to its own text."""
        return self.replace(statuses=without(name, self.statuses, "a declared status"))

    def with_trait(self, name: str, does: str) -> "Design":
        """A copy whose enemy has this trait. It replaces one of the same name."""
        trait = checked(Rule, {"name": name, "does": does}, DesignError, "trait")
        return self.replace(enemy={"traits": including(trait, self.enemy.traits)})

    def without_trait(self, name: str) -> "Design":
        return self.replace(enemy={"traits": without(name, self.enemy.traits, "a trait")})

    def with_intent(self, intent: int | str, /, **changes: Any) -> "Design":
        """A copy with the enemy's intent of that number (from 1) changed, or all of that name."""
        chosen = self._intents_called(intent)
        intents = [
            changed_entry(self, each, changes, "enemy", "intents", f"entry {at + 1}")
            if at in chosen
            else each
            for at, each in enumerate(self.enemy.intents)
        ]
        return self.replace(enemy={"intents": intents})

    def with_part(self, *parts: str | Part) -> "Design":
        """A copy with these parts of an expansion, and the statuses and cards that they name.

        A card or a relic is added. A deck or an enemy replaces the design's own.
        `bz.expansion` lists the parts.
        """
        design = self
        for part in parts:
            design = with_parts(design, **parts_with(design, part))
        for caution in new_cautions(self, design):
            warn(str(caution))
        return design

    def diff(self, other: "Design | PathLike") -> Diff:
        """What changes from this design to the other."""
        return all_changes(self, other if isinstance(other, Design) else load(other))

    def save(self, path: PathLike, *, cards: PathLike | None = None) -> None:
        """Write a commented design file, that `load` reads back as equal.

        A design file that is already there keeps its comments and its mode.

        The cards go in it, unless `cards` names a table for them, from the design's folder, or
        the file being replaced names a table that gives them. A table that already gives them is
        left untouched. A workbook, or a table with notes or other columns, is never written over.
        """
        write_design(to_data(self), path, cards)

    def sheets(self) -> Sheets:
        """Its rules, board, enemy and cards, to `save` as one HTML file and print."""
        return Sheets(self)

    def _intents_called(self, intent: object) -> list[int]:
        names = [each.name for each in self.enemy.intents]
        if not isinstance(intent, str):
            with raised_as(DesignError, "intent: "):
                return [whole(intent, 1, len(names)) - 1]
        if chosen := [at for at, name in enumerate(names) if folded(name) == folded(intent)]:
            return chosen
        raise DesignError(f"{quoted(intent)} is not an intent. {advice(intent, names)}")

    def _repr_html_(self) -> str:
        return design_html(self, default_design(self.ruleset))

    def __repr__(self) -> str:
        deck = sum(card.copies for card in self.cards)
        return f"<Design {self.name!r}: {deck} cards against {self.enemy.name}, {self.enemy.hp} HP>"


def unwarned(ruleset: str, **parts: Any) -> Design:
    """As `Design`, but with no warnings about its text: for one that is stored, or made by us."""
    design = object.__new__(Design)
    validate_into(design, ruleset, parts)
    return design


@cache
def default_design(ruleset: str) -> Design:
    return Design(ruleset)


def with_parts(design: Design, **parts: Any) -> Design:
    """As `replace` with whole parts, but with no warnings about its text."""
    given = {key: getattr(design, key) for key in GivenParts.model_fields} | parts
    if isinstance(enemy := given["enemy"], Mapping) and not is_new_enemy(enemy):
        given["enemy"] = dict(design.enemy) | folded_keys(enemy)
    if isinstance(cards := given["cards"], (str, os.PathLike)):
        table = as_path(cards, DesignError)
        given["cards"] = read_cards(table, reading.table_scope(design.ruleset, given))
    return unwarned(design.ruleset, rules=design.rules, **given)


def varied(design: Design, values: Iterable[tuple[Variable, Any]]) -> Design:
    """With each variable set to its value, and no warnings."""
    return unwarned(design.ruleset, **varied_parts(design, values))


def never_dealt(design: Design, card: str) -> Design:
    """Without a card, to measure its worth. If text adds the card, those copies still come."""
    cards, at = list(design.cards), place_of(card, design.cards, "a card")
    if not (adders_of(design, card) or lone_tags_of(design, cards[at])):
        return with_parts(design, cards=without(card, design.cards, "a card"))
    name = f"{card} (added)" if is_shunya(card) else card  # By its own name it would still arrive.
    cards[at] = cards[at].model_copy(update={"name": name, "copies": 0})
    return with_parts(design, **card_renamed(design, cards, card, name))


def is_new_enemy(enemy: Mapping[str, Any]) -> bool:
    """A new enemy takes no growth, traits or order from the one that it replaces."""
    return folded_keys(enemy).keys() >= {"name", "hp", "intents"}


def from_version_2(ruleset: str, **parts: Any) -> tuple[Design, list[Restatement]]:
    """As `unwarned`, for parts whose text means what it did in versions 1 and 2."""
    given, changes = restated(checked_parts(ruleset, parts), ruleset)
    return unwarned(ruleset, **(parts | vars(given) if changes else parts)), changes


def from_parts(parts: dict[str, Any], where: str) -> tuple[Design, list[Restatement]]:
    with raised_as(DesignError, f"{where}, "):
        return (
            from_version_2(**parts) if parts.pop(EARLIER_TEXT, False) else (unwarned(**parts), [])
        )


def from_data(data: object, where: str = "design") -> Design:
    """The design that a replay or a journal entry holds, if its rules are as they were."""
    if isinstance(data, dict) and DIGEST in data:
        name, data = data.get("ruleset"), dict(data)
        digest = data.pop(DIGEST)
        # This comes first, since edited rules may no longer have the design's settings.
        if isinstance(name, str) and (reason := why_unavailable(name, digest)):
            raise DesignError(f"{where}: {reason}")
    design, _ = from_parts(reading.outline_of(data, where).arguments, where)
    return design


def shipped(name: str) -> Design:
    if name in RULESETS:
        return Design(name)
    ruleset = PLAYABLE[name]
    design = Design(ruleset.name, name=f"{ruleset.title} expansion")
    return design.with_part(*ruleset.expansion_design)


def expansion(ruleset: PathLike | Design) -> Expansion:
    """The cards, decks, relics and enemies of a ruleset's expansion, for `Design.with_part`."""
    is_shipped = isinstance(ruleset, str) and folded(ruleset) in SHIPPED
    return parts_for(load(f"{BUILT_IN}{ruleset}" if is_shipped else ruleset).ruleset)


def is_design_at(path: Path) -> bool:
    return is_file(path) or is_file(path / reading.IN_A_FOLDER)


def under_latest_rules(design: Design) -> Design:
    """The design itself, unless its ruleset has been edited and loaded again since it was made.

    It keeps its values, since one that equals the old default may have been set on purpose.
    """
    latest = LOADED.get(design.ruleset)
    if latest is None or latest.name == design.ruleset:
        return design
    usual, known = default_design(design.ruleset).rules, latest.declared()
    # A setting that has gone is an error only if the design had changed it.
    rules = {key: it for key, it in design.rules.items() if key in known or it != usual[key]}
    parts = {key: getattr(design, key) for key in GivenParts.model_fields}
    with raised_as(
        DesignError, f'The rules of "{design.name}" have been edited since it was made. '
    ):
        return unwarned(latest.name, rules=rules, **parts)


def load(source: PathLike | Design) -> Design:
    """The design in a TOML file or folder, or one that is shipped.

    Those are each ruleset's default, such as "wells", and its expansion's, "wells-expansion".
    Beside a design of the same name, write "./wells" for that one or "builtin:wells" for ours.
    """
    if isinstance(source, Design):
        return under_latest_rules(source)
    if isinstance(source, type) and issubclass(source, Ruleset) and source is not Ruleset:
        return Design(str(source.definition.name))
    if isinstance(source, str) and folded(source).startswith(BUILT_IN):
        with raised_as(DesignError):
            name = one_of(folded(source).removeprefix(BUILT_IN), SHIPPED, "a shipped design")
        return shipped(name)
    if isinstance(source, str) and folded(source) in LOADED and not is_design_at(Path(source)):
        return Design(folded(source))
    if isinstance(source, str) and folded(source) in SHIPPED:
        namesake = Path(source.strip())
        if is_design_at(namesake):
            raise DesignError(
                f'"{namesake}" names both a design in this folder and one that comes with '
                f'Braziers. Write "./{namesake}" for yours, or "{BUILT_IN}{namesake}" for ours.'
            )
        return shipped(folded(source))
    return load_file(design_path(source))


def design_path(source: PathLike) -> Path:
    try:
        path = Path(source).expanduser()
    except (TypeError, RuntimeError):
        raise DesignError(
            f"{quoted(source)} is not a design, a ruleset's name or a path."
        ) from None
    if source and is_file(path / reading.IN_A_FOLDER):
        path /= reading.IN_A_FOLDER
    if is_table(path):
        raise DesignError(
            f"{path.name} is a card table, not a design. Name a ruleset or a design, and give "
            f"the table as --cards {path}, or in Python as replace(cards={str(path)!r})."
        )
    if not path.suffix and not is_file(path):
        way_out = advice(source, [*SHIPPED, *LOADED])
        raise DesignError(
            f"{quoted(str(source))} is not a ruleset or a design file. {way_out} {HOW_TO_LOAD}"
        )
    return path


def load_file(path: Path) -> Design:
    parts = reading.read_parts(path)
    if parts["name"] is None:
        parts["name"] = tidy(path.stem)[:MAX_NAME_LENGTH] or None
    design, restatements = from_parts(parts, path.name)
    if restatements:
        warn(restatements_in_words(path.name, restatements))
    if isinstance(parts["cards"], list):  # Written in the file. A table gives its own warnings.
        for caution in deck_cautions(design.cards):
            warn(f"{path.name}: {caution}")
    for text_caution in text_cautions(design):
        warn(f"{path.name}, {text_caution}")
    return design
