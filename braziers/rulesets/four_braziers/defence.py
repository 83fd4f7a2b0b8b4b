"""Damage to you, from the enemy and from recoil, and the Blocks that absorb it (C7, B9, B14)."""

from braziers.core.combat import (
    close_enemy_turn,
    enemy_damage,
    lose_hp,
    open_enemy_turn,
    spend_block,
    take_attack,
)
from braziers.core.fight import emit
from braziers.core.rule import rule
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.state import State


@rule
def spend_your_blocks(fight: State, damage: int) -> tuple[int, int]:
    """What your Block absorbs, and then what your standing Block does."""
    blocked = spend_block(fight.player, damage)
    stood = min(fight.standing_block, damage - blocked)
    fight.standing_block -= stood
    return blocked, stood


@rule
def enemy_acts(fight: State) -> None:
    if open_enemy_turn(fight):
        blocked, stood = spend_your_blocks(fight, enemy_damage(fight))
        take_attack(fight, 0, blocked, stood)
    close_enemy_turn(fight)


@rule
def recoil(fight: State) -> None:
    listed = fight.rules.rupture_recoil
    blocked, stood = spend_your_blocks(fight, listed if fight.rules.recoil_blockable else 0)
    damage = listed - blocked - stood
    lose_hp(fight.player, damage)
    emit(fight, events.Recoiled(damage, listed, blocked, stood, fight.player.hp))
