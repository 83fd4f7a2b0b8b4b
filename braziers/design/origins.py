"""Which shipped deck and enemy a design has, even after some changes to them."""

from functools import cache
from pathlib import Path

from braziers.design.files import reading
from braziers.design.parts import GivenParts, Parts
from braziers.rulesets import RULESETS


def deck_of(design: Parts) -> GivenParts | None:
    """The file of the deck that has over half of the names that it and the design's deck have."""
    dealt = {card.name for card in design.cards if card.copies}

    def likeness(file: GivenParts) -> float:
        names = {card.name for card in file.cards if card.copies}
        return len(names & dealt) / len(names | dealt)

    nearest = max((default_file(design.ruleset), *expansion_files("decks")), key=likeness)
    return nearest if likeness(nearest) > 1 / 2 else None


def enemy_of(design: Parts) -> GivenParts | None:
    """The file of the enemy that has the name of the design's, and most of its intents' names."""
    intents = {intent.name for intent in design.enemy.intents}
    for file in (default_file(design.ruleset), *expansion_files("enemies")):
        kept = [intent for intent in file.enemy.intents if intent.name in intents]
        if file.enemy.name == design.enemy.name and 2 * len(kept) > len(file.enemy.intents):
            return file
    return None


@cache
def default_file(ruleset: str) -> GivenParts:
    return read(RULESETS[ruleset].design_file).model_copy(update={"name": "default"})


@cache
def expansion_files(folder: str) -> tuple[GivenParts, ...]:
    """Of every ruleset, since a part can go into a design of another."""
    folders = (each.design_file.with_name("expansion") / folder for each in RULESETS.values())
    return tuple(read(path) for each in folders for path in sorted(each.glob("*.toml")))


def read(path: Path) -> GivenParts:
    """A file with no enemy has its ruleset's."""
    given = reading.read_parts(path)
    parts: dict[str, object] = {key: given[key] or () for key in GivenParts.model_fields}
    parts["enemy"] = given["enemy"] or default_file(given["ruleset"]).enemy
    return GivenParts.model_validate(parts)
