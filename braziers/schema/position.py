"""A fight's position, as a scenario writes it."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Any
from zlib import crc32

from braziers.core.elements import BLANK, element_name
from braziers.core.fight import NO_CARD, Fight, Phase, Pile, is_over
from braziers.core.picks import is_picking
from braziers.core.words import Names
from braziers.schema.advanced_position import describe_advanced
from braziers.schema.text_position import describe_text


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
