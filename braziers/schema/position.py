"""A fight as a scenario writes it: read out of the state, and set up as one."""

import json
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Any, TypeVar
from zlib import crc32

from pydantic import Field

from braziers.checks import Amount, Flag, Name, between
from braziers.core.cards import add
from braziers.core.elements import BLANK, SLOTS, element_name
from braziers.core.fight import NO_CARD, Fight, Phase, Pile, is_over
from braziers.core.picks import is_picking
from braziers.core.words import Names
from braziers.limits import MAX_CARDS, MAX_TURNS
from braziers.schema.advanced_position import AdvancedStart, arrange_advanced, describe_advanced
from braziers.schema.text_position import TextStart, arrange_text, describe_text


class Outcome(StrEnum):
    """How a fight ended. A timeout is no win, and is counted apart from losses."""

    WON = "won"
    LOST = "lost"
    TIMEOUT = "timeout"


def outcome_of(fight: Fight) -> Outcome | None:
    return Outcome[fight.phase.name] if is_over(fight) else None


def card_name(card: int, names: Names) -> str | None:
    return None if card == NO_CARD else names.card_name(card)


def dice_showing(fight: Fight) -> list[int | str | None] | None:
    if fight.rolls == 0:
        return None
    number = None if fight.number == BLANK else fight.number + 1
    return [number, None if fight.element == BLANK else element_name(fight.element)]


def phase_name(fight: Fight) -> str:
    if is_over(fight):
        return "over"
    return "pick" if is_picking(fight) else Phase(fight.phase).name.lower()


def describe_common(fight: Fight, names: Names) -> dict[str, Any]:
    def cards(pile: Pile) -> list[str]:
        return list(map(names.card_name, pile.listed()))

    position = {
        "turn": fight.turn,
        "phase": phase_name(fight),
        "outcome": outcome_of(fight),
        "dice": dice_showing(fight),
        "player_hp": fight.player.hp,
        "player_block": fight.player.block,
        "player_weak": fight.player.weak,
        "enemy_hp": fight.enemy.hp,
        "enemy_block": fight.enemy.block,
        "enemy_weak": fight.enemy.weak,
        "hand": cards(fight.hand),
        "draw_pile": cards(fight.draw_pile)[::-1],
        "discard_pile": cards(fight.discard_pile),
        "exhausted": cards(fight.exhausted),
        "shunya_arrived": fight.shunya_arrived,
    }
    return position | describe_text(fight, names) | describe_advanced(fight, names)


def check_of(position: Mapping[str, Any]) -> str:
    """A digest of a described position, by which a replay tells whether it still plays the same.

    Saved replays hold it, so a change to a position's keys or values needs a new replay format.
    """
    return f"{crc32(json.dumps(position, sort_keys=True).encode()):08x}"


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
