"""A new name for a card or a status, carried through every text that names it."""

from collections.abc import Sequence
from typing import Any

from braziers.design.content import Card, Status
from braziers.design.listing import place_of
from braziers.design.parts import Parts
from braziers.design.rewording import entry_reworded, reworded
from braziers.design.texts import scope_of
from braziers.errors import DesignError
from braziers.models import checked
from braziers.text.restating import with_card_renamed, with_status_renamed
from braziers.text.statuses import BUILT_IN
from braziers.text.tree import Home, Numbers


def card_renamed(design: Parts, cards: Sequence[Card], old: str, new: str) -> dict[str, Any]:
    """The design's parts with these cards, in which the card that was `old` is now `new`."""
    if old == new:
        return {"cards": cards}
    scope = scope_of(design)

    def reword(name: str, text: str, home: Home, numbers: Numbers) -> str:
        return with_card_renamed(text, home, scope, old, new)

    cards = [entry_reworded(card, Home.CARD, reword) for card in cards]
    return reworded(design, reword) | {"cards": cards}


def status_renamed(design: Parts, status: str, new: str) -> dict[str, Any]:
    """The design's parts. A built-in status becomes a declared one, in the same order."""
    place = place_of(status, design.all_statuses, "a status of this design")
    scope, old = scope_of(design), design.all_statuses[place]
    named = checked(Status, {"name": new}, DesignError, "new name")
    if named.name.title() in BUILT_IN and not old.does:
        raise DesignError(
            f'Can\'t rename "{old.name}" to "{named.name}": that status is built in, and would '
            "bring its own text. Choose another name."
        )

    def reword(name: str, text: str, home: Home, numbers: Numbers) -> str:
        return with_status_renamed(text, home, scope, old.name, named.name)

    declared = design.all_statuses[: max(len(design.statuses), place + 1)]
    statuses = [entry_reworded(each, Home.STATUS, reword) for each in declared]
    statuses[place] = statuses[place].model_copy(update={"name": named.name})
    return reworded(design, reword) | {"statuses": statuses}
