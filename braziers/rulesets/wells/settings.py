"""The settings and switches of Wells."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from braziers.limits import MAX_CARDS
from braziers.schema.settings import ORIGINAL, RULING, CommonSettings, OnOff, Setting, Switch, Whole

MAX_REROLLS = 99
"""Stands for the text's unlimited rerolls, and still ends every turn."""


class PrimeFires(IntEnum):
    TURN_END = 0
    TURN_START = 1


@dataclass(frozen=True, slots=True)
class Settings(CommonSettings):
    pour: Annotated[int, Setting("W2", RULING, Whole(), "Charge an element pours, before clogs")]
    min_pour: Annotated[int, Setting("W2", RULING, Whole(), "The least that an element pours")]
    blank_pour: Annotated[
        int, Setting("W2", ORIGINAL, Whole(), "Charge a blank pours into each well")
    ]
    rerolls_pour: Annotated[bool, Setting("W2", RULING, OnOff(), "Whether a reroll pours too")]
    reroll_limit: Annotated[
        int, Setting("W2", RULING, Whole(high=MAX_REROLLS), "Rerolls allowed in a turn")
    ]
    reroll_cost_jal: Annotated[int, Setting("W3", ORIGINAL, Whole(), "Jal to reroll")]
    reroll_cost_vayu: Annotated[int, Setting("W3", ORIGINAL, Whole(), "Vayu to reroll")]
    draw_cost_vayu: Annotated[int, Setting("W3", ORIGINAL, Whole(), "Vayu for a paid draw")]
    draw_cards_vayu: Annotated[
        int, Setting("W3", ORIGINAL, Whole(high=MAX_CARDS), "Cards in a draw paid from Vayu")
    ]
    draw_cost_jal: Annotated[int, Setting("W3", RULING, Whole(), "Jal for a paid draw")]
    draw_cards_jal: Annotated[
        int, Setting("W3", RULING, Whole(high=MAX_CARDS), "Cards in a draw paid from Jal")
    ]
    clear_cost_jal: Annotated[int, Setting("W3", RULING, Whole(), "Jal to clear a clog")]
    clear_cost_vayu: Annotated[int, Setting("W3", RULING, Whole(), "Vayu to clear a clog")]
    detonate_damage: Annotated[
        int, Setting("W4", ORIGINAL, Whole(), "Damage for each charge detonated")
    ]
    jal_cap: Annotated[int, Setting("W5", ORIGINAL, Whole(), "What Jal holds before it spills")]
    slide_cost: Annotated[int, Setting("W5", ORIGINAL, Whole(low=1), "Jal to slide a card")]
    slide_after_roll: Annotated[
        bool, Setting("W5", RULING, OnOff(), "Whether a card can slide once the dice show")
    ]
    blunt_cost: Annotated[int, Setting("W5", ORIGINAL, Whole(low=1), "Jal to blunt")]
    blunt_amount: Annotated[
        int, Setting("W5", ORIGINAL, Whole(), "Damage a Blunt takes off the next attack")
    ]
    ladder_block_at: Annotated[
        int, Setting("W7", ORIGINAL, Whole(), "Prithvi at which placing a card grants Block")
    ]
    ladder_block: Annotated[int, Setting("W7", ORIGINAL, Whole(), "Block for each card placed")]
    ladder_unclog_at: Annotated[
        int, Setting("W7", ORIGINAL, Whole(), "Prithvi at which clogs choke nothing")
    ]
    ladder_fire_at: Annotated[
        int, Setting("W7", ORIGINAL, Whole(), "Prithvi at which slot 4 fires on the number alone")
    ]
    prime_threshold: Annotated[
        int, Setting("W9", ORIGINAL, Whole(), "Charge a PRIMED card needs in its well")
    ]
    prime_fires: Annotated[
        PrimeFires, Setting("W9", RULING, Switch(PrimeFires), "When a PRIMED card is checked")
    ]
    convert_from: Annotated[
        int, Setting("W12", ORIGINAL, Whole(), "Charge the Null Well takes from one well")
    ]
    convert_to: Annotated[
        int, Setting("W12", ORIGINAL, Whole(), "Charge the Null Well puts into another")
    ]
