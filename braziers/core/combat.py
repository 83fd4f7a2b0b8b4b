"""Hits, Block and HP, and how a fight ends (C1, C5, C8, C9)."""

from braziers.core import events
from braziers.core.cards import add
from braziers.core.counters import count_up
from braziers.core.fight import Fight, Fighter, Phase, emit
from braziers.core.hooks import defend
from braziers.core.modifiers import is_gain_stopped, modified, within_caps
from braziers.core.program import ENEMY, NO_CARD, YOU, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rule
from braziers.core.settings import PERCENT
from braziers.limits import MAX_AMOUNT


@rule
def weakness(fight: Fight, bearer: Fighter) -> int:
    """The multiplier on the damage that a fighter deals."""
    return fight.rules.weak_multiplier if bearer.weak > 0 else PERCENT


@rule
def weakened(fight: Fight, bearer: Fighter, damage: int) -> int:
    return damage * weakness(fight, bearer) // PERCENT


@rule
def capped_sum(level: int, change: int) -> int:
    """A level after text has changed it. A fall stops at 0, and a rise at MAX_AMOUNT."""
    return min(max(0, level + change), max(level, MAX_AMOUNT))


@rule
def raised(fight: Fight, level: int, gain: int) -> int:
    """Block or Weak after a gain. Once text has run in a fight, they stop at MAX_AMOUNT."""
    return capped_sum(level, gain) if fight.text.has_run else level + gain


@rule
def spend_block(fighter: Fighter, damage: int) -> int:
    """How much of the damage Block absorbs, and is used up by."""
    blocked = min(fighter.block, damage)
    fighter.block -= blocked
    return blocked


@rule
def lose_hp(fight: Fight, side: int, amount: int) -> None:
    fighter = fight.player if side == YOU else fight.enemy
    lost = min(fighter.hp, amount)
    fighter.hp -= lost
    if lost > 0:
        if fight.content.has_advanced_text:
            count_up(fight, Moment.HP_LOST + side, 0, lost)
        announce(fight, Moment.HP_LOST + side, 0)


@rule
def hit(fight: Fight, dealer: int, amount: int, growth: int, marks: int) -> None:
    """One hit, of an amount that has been scaled. An amount of 0 is no hit."""
    if amount == 0:
        return
    dealt = amount + growth
    if fight.content.has_text:
        dealt = modified(fight, Moment.DAMAGE + dealer, amount, growth, marks)
        announce(fight, Moment.HIT + ENEMY - dealer, 0)
    if dealer == YOU:
        hit_enemy(fight, dealt)
    else:
        is_modified = dealt != amount + growth
        hit_you(fight, dealt, 0 if is_modified else growth)


@rule
def hit_enemy(fight: Fight, dealt: int) -> None:
    damage = weakened(fight, fight.player, dealt)
    blocked = spend_block(fight.enemy, damage)
    damage -= blocked
    if fight.content.has_advanced_text:
        damage = within_caps(fight, ENEMY, damage)
    lose_hp(fight, ENEMY, damage)
    multiplier = weakness(fight, fight.player)
    emit(fight, events.EnemyHurt(damage, dealt, multiplier, blocked, fight.enemy.hp))


@rule
def hit_you(fight: Fight, dealt: int, growth: int) -> None:
    """`growth` is only for the log. It is 0 if the modifiers' line has shown it already."""
    damage = weakened(fight, fight.enemy, dealt)
    before, blocked, after = defend(fight, damage)
    damage -= before + blocked + after
    if fight.content.has_advanced_text:
        damage = within_caps(fight, YOU, damage)
    lose_hp(fight, YOU, damage)
    intent, listed = fight.intent, dealt - growth
    weak, hp = weakness(fight, fight.enemy), fight.player.hp
    emit(fight, events.Attacked(damage, intent, listed, growth, weak, before, blocked, after, hp))


@rule
def gain_block(fight: Fight, amount: int) -> None:
    if not is_gain_stopped(fight, Thing.BLOCK, YOU, 0):
        fight.player.block = raised(fight, fight.player.block, amount)
        emit(fight, events.GainedBlock(amount, fight.player.block))


@rule
def check_lethal(fight: Fight) -> bool:
    """The enemy's HP first, and then yours. True if the fight ends."""
    if fight.enemy.hp > 0 and fight.player.hp > 0:
        return False
    end_fight(fight, Phase.WON if fight.enemy.hp == 0 else Phase.LOST)
    return True


@rule
def end_fight(fight: Fight, phase: Phase) -> None:
    fight.phase = phase
    emit(fight, events.FightEnded(phase))


@rule
def check_shunya(fight: Fight) -> None:
    if fight.shunya_arrived or fight.content.shunya == NO_CARD:
        return
    if fight.enemy.hp <= shunya_threshold(fight):
        fight.shunya_arrived = True
        add(fight.hand, fight.content.shunya)
        emit(fight, events.ShunyaArrived(fight.content.shunya))
        announce(fight, Moment.SHUNYA_ARRIVES, 0)


@rule
def shunya_threshold(fight: Fight) -> int:
    return fight.content.enemy_hp // 2
