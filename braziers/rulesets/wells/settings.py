"""The settings and switches of Wells."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from braziers.core.elements import ELEMENT_FACES
from braziers.core.settings import CommonSettings, Die, Original, Ruling
from braziers.limits import MAX_CARDS

MAX_REROLLS = 99
"""Stands for the text's unlimited rerolls, and still ends every turn."""


class PrimeFires(IntEnum):
    TURN_END = 0
    TURN_START = 1


@dataclass(frozen=True, slots=True)
class Settings(CommonSettings):
    element_die: Annotated[Die, Original("C4", "The element die's faces", faces=ELEMENT_FACES)]
    pour: Annotated[int, Ruling("W2", "Charge an element pours, before clogs")]
    min_pour: Annotated[int, Ruling("W2", "The least that an element pours")]
    blank_pour: Annotated[int, Original("W2", "Charge a blank pours into each well")]
    rerolls_pour: Annotated[bool, Ruling("W2", "Whether a reroll pours too")]
    reroll_limit: Annotated[int, Ruling("W2", "Rerolls allowed in a turn", high=MAX_REROLLS)]
    reroll_cost_jal: Annotated[int, Original("W3", "Jal to reroll")]
    reroll_cost_vayu: Annotated[int, Original("W3", "Vayu to reroll")]
    draw_cost_vayu: Annotated[int, Original("W3", "Vayu for a paid draw")]
    draw_cards_vayu: Annotated[
        int, Original("W3", "Cards in a draw paid from Vayu", high=MAX_CARDS)
    ]
    draw_cost_jal: Annotated[int, Ruling("W3", "Jal for a paid draw")]
    draw_cards_jal: Annotated[int, Ruling("W3", "Cards in a draw paid from Jal", high=MAX_CARDS)]
    clear_cost_jal: Annotated[int, Ruling("W3", "Jal to clear a clog")]
    clear_cost_vayu: Annotated[int, Ruling("W3", "Vayu to clear a clog")]
    detonate_damage: Annotated[int, Original("W4", "Damage for each charge detonated")]
    jal_cap: Annotated[int, Original("W5", "What Jal holds before it spills")]
    slide_cost: Annotated[int, Original("W5", "Jal to slide a card", low=1)]
    slide_after_roll: Annotated[bool, Ruling("W5", "Whether a card can slide once the dice show")]
    blunt_cost: Annotated[int, Original("W5", "Jal to blunt", low=1)]
    blunt_amount: Annotated[int, Original("W5", "Damage a Blunt takes off the next attack")]
    ladder_block_at: Annotated[int, Original("W7", "Prithvi at which placing a card grants Block")]
    ladder_block: Annotated[int, Original("W7", "Block for each card placed")]
    ladder_unclog_at: Annotated[int, Original("W7", "Prithvi at which clogs choke nothing")]
    ladder_fire_at: Annotated[
        int, Original("W7", "Prithvi at which slot 4 fires on the number alone")
    ]
    prime_threshold: Annotated[int, Original("W9", "Charge a PRIMED card needs in its well")]
    prime_fires: Annotated[PrimeFires, Ruling("W9", "When a PRIMED card is checked")]
    convert_from: Annotated[int, Original("W12", "Charge the Null Well takes from one well")]
    convert_to: Annotated[int, Original("W12", "Charge the Null Well puts into another")]
