"""Setting up a fight at the position that a scenario starts from."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from pydantic import Field

from braziers.core.cards import add
from braziers.core.elements import SLOTS
from braziers.core.fight import NO_CARD, Fight
from braziers.core.words import Names
from braziers.limits import MAX_CARDS, MAX_TURNS
from braziers.models import Amount, Flag, Name, between
from braziers.schema.advanced_start import AdvancedStart, arrange_advanced
from braziers.schema.text_start import TextStart, arrange_text

Slot = TypeVar("Slot")
EachSlot = Annotated[tuple[Slot | None, ...], Field(min_length=SLOTS, max_length=SLOTS)]
CardNames = Annotated[tuple[Name, ...], Field(max_length=MAX_CARDS)]


class CommonStart(AdvancedStart, TextStart):
    """A position in the placing phase, after that turn's draw."""

    turn: Annotated[int, between(1, MAX_TURNS)] = 1
    player_hp: Amount | None = None
    player_block: Amount = 0
    player_weak: Amount = 0
    enemy_hp: Amount | None = None
    enemy_block: Amount = 0
    enemy_weak: Amount = 0
    hand: CardNames = ()
    draw_pile: CardNames = ()
    discard_pile: CardNames = ()
    exhausted: CardNames = ()
    shunya_arrived: Flag = False


def arrange_common(fight: Fight, start: CommonStart, names: Names, placed: Sequence[int]) -> None:
    """Set up an unopened fight. `placed` is what the ruleset has put in each slot."""
    piles = [
        (fight.hand, start.hand),
        (fight.draw_pile, start.draw_pile[::-1]),
        (fight.discard_pile, start.discard_pile),
        (fight.exhausted, start.exhausted),
    ]
    total = sum(len(cards) for _, cards in piles) + sum(card != NO_CARD for card in placed)
    if total > MAX_CARDS:
        raise ValueError(f"it holds {total} cards, and the limit is {MAX_CARDS}.")
    for pile, cards in piles:
        for name in cards:
            add(pile, names.card(name))
    fight.stacked = True
    fight.turn = start.turn
    fight.shunya_arrived = start.shunya_arrived
    fight.player.hp = fight.rules.player_hp if start.player_hp is None else start.player_hp
    fight.enemy.hp = fight.content.enemy_hp if start.enemy_hp is None else start.enemy_hp
    fight.player.block, fight.player.weak = start.player_block, start.player_weak
    fight.enemy.block, fight.enemy.weak = start.enemy_block, start.enemy_weak
    arrange_text(fight, start, names)
    arrange_advanced(fight, start, names, placed)
