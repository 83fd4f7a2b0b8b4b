"""Damage to you, from the enemy and from recoil, and the Blocks that absorb it (C7, B9, B14)."""

from braziers.core.combat import lose_hp, spend_block
from braziers.core.fight import emit
from braziers.core.program import YOU
from braziers.core.rule import rule_of
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.state import State


@rule_of(State)
def defend(fight: State, damage: int) -> tuple[int, int, int]:
    """Your Block absorbs what it can, and then your standing Block does."""
    blocked = spend_block(fight.player, damage)
    stood = min(fight.standing_block, damage - blocked)
    fight.standing_block -= stood
    return 0, blocked, stood


@rule_of(State)
def recoil(fight: State) -> None:
    listed = fight.rules.rupture_recoil
    _, blocked, stood = defend(fight, listed if fight.rules.recoil_blockable else 0)
    damage = listed - blocked - stood
    lose_hp(fight, YOU, damage)
    emit(fight, events.Recoiled(damage, listed, blocked, stood, fight.player.hp))
