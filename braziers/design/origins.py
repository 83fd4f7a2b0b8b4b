"""Which shipped deck and enemy a design has, even after some changes to them."""

from functools import cache

from braziers.design.parts import GivenParts, Parts
from braziers.design.shipped_files import expansion_files, parts_in
from braziers.rulesets import RULESETS, ruleset_named


def deck_of(design: Parts) -> GivenParts | None:
    """The shipped deck that is most like the design's, if they share over half of their cards."""
    dealt = {card.name for card in design.cards if card.copies}

    def shared_fraction(file: GivenParts) -> float:
        names = {card.name for card in file.cards if card.copies}
        return len(names & dealt) / len(names | dealt)

    nearest = max(candidates(design.ruleset, "decks"), key=shared_fraction)
    return nearest if shared_fraction(nearest) > 1 / 2 else None


def enemy_of(design: Parts) -> GivenParts | None:
    """The shipped enemy of the same name, if the design's still has most of its intents."""
    intents = {intent.name for intent in design.enemy.intents}
    for file in candidates(design.ruleset, "enemies"):
        kept = [intent for intent in file.enemy.intents if intent.name in intents]
        if file.enemy.name == design.enemy.name and 2 * len(kept) > len(file.enemy.intents):
            return file
    return None


@cache
def candidates(ruleset: str, folder: str) -> tuple[GivenParts, ...]:
    """The default design, then the files of every expansion: any ruleset may use their parts."""
    default = parts_in(ruleset_named(ruleset).design_file).model_copy(update={"name": "default"})
    paths = [path for each in RULESETS for path in expansion_files(each, f"{folder}/*.toml")]
    return (default, *map(parts_in, paths))
