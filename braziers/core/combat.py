"""Damage, the enemy, and how turns and fights begin and end (C1, C2, C5 to C9)."""

from braziers.core import events
from braziers.core.cards import add, deal, draw
from braziers.core.fight import NO_CARD, Fight, Fighter, Phase, emit
from braziers.core.rule import rule
from braziers.core.settings import PERCENT


@rule
def open_fight(fight: Fight, seed: int) -> None:
    fight.dice_key = fight.shuffle_key = seed
    fight.player.hp = fight.rules.player_hp
    fight.enemy.hp = fight.content.enemy_hp
    emit(fight, events.TurnStarted(fight.turn))
    deal(fight)


@rule
def weakness(fight: Fight, bearer: Fighter) -> int:
    """The multiplier on the damage that a fighter deals."""
    return fight.rules.weak_multiplier if bearer.weak > 0 else PERCENT


@rule
def weakened(fight: Fight, bearer: Fighter, damage: int) -> int:
    return damage * weakness(fight, bearer) // PERCENT


@rule
def spend_block(fighter: Fighter, damage: int) -> int:
    """How much of the damage Block absorbs, and is used up by."""
    blocked = min(fighter.block, damage)
    fighter.block -= blocked
    return blocked


@rule
def lose_hp(fighter: Fighter, damage: int) -> None:
    fighter.hp = max(0, fighter.hp - damage)


@rule
def hit_enemy(fight: Fight, dealt: int) -> None:
    damage = weakened(fight, fight.player, dealt)
    blocked = spend_block(fight.enemy, damage)
    damage -= blocked
    lose_hp(fight.enemy, damage)
    multiplier = weakness(fight, fight.player)
    emit(fight, events.EnemyHurt(damage, dealt, multiplier, blocked, fight.enemy.hp))


@rule
def gain_block(fight: Fight, amount: int) -> None:
    fight.player.block += amount
    emit(fight, events.GainedBlock(amount, fight.player.block))


@rule
def apply_other_effects(fight: Fight, card: int) -> None:
    """A card's effects after damage and Block, which nothing scales."""
    face = fight.content.cards[card]
    if face.weak > 0:
        fight.enemy.weak += face.weak
        emit(fight, events.GaveWeak(face.weak, fight.enemy.weak))
    draw(fight, face.draw)


@rule
def end_fight(fight: Fight, phase: Phase) -> None:
    fight.phase = phase
    emit(fight, events.FightEnded(phase))


@rule
def check_lethal(fight: Fight) -> None:
    """The enemy's HP first, then yours, and only if the fight goes on, Shunya."""
    if fight.enemy.hp == 0:
        end_fight(fight, Phase.WON)
    elif fight.player.hp == 0:
        end_fight(fight, Phase.LOST)
    elif shunya_is_due(fight):
        fight.shunya_arrived = True
        add(fight.hand, fight.content.shunya)
        emit(fight, events.ShunyaArrived(fight.content.shunya))


@rule
def shunya_is_due(fight: Fight) -> bool:
    if fight.shunya_arrived or fight.content.shunya == NO_CARD:
        return False
    return fight.enemy.hp <= shunya_threshold(fight)


@rule
def shunya_threshold(fight: Fight) -> int:
    return fight.content.enemy_hp // 2


@rule
def intent_on(fight: Fight, turn: int) -> int:
    return (turn - 1) % fight.content.intent_count


@rule
def attack_on(fight: Fight, turn: int) -> int:
    """An intent's damage with the growth of each completed loop. A harmless intent stays so."""
    listed = fight.content.intents[intent_on(fight, turn)].damage
    if listed == 0:
        return 0
    return listed + (turn - 1) // fight.content.intent_count * fight.content.growth


@rule
def enemy_damage(fight: Fight) -> int:
    """This turn's attack, after the enemy's Weak."""
    return weakened(fight, fight.enemy, attack_on(fight, fight.turn))


@rule
def open_enemy_turn(fight: Fight) -> bool:
    """C7, up to the enemy's damage. True if it attacks, which each ruleset defends its own way."""
    fight.player.weak = max(0, fight.player.weak - 1)
    fight.enemy.block = 0
    return fight.content.intents[intent_on(fight, fight.turn)].damage > 0


@rule
def take_attack(fight: Fight, blunted: int, blocked: int, stood: int) -> None:
    """You take what is left of the attack after your defences."""
    intent, damage = intent_on(fight, fight.turn), enemy_damage(fight) - blunted - blocked - stood
    lose_hp(fight.player, damage)
    listed, attack = fight.content.intents[intent].damage, attack_on(fight, fight.turn)
    growth, weak, hp = attack - listed, weakness(fight, fight.enemy), fight.player.hp
    emit(fight, events.Attacked(damage, intent, listed, growth, weak, blunted, blocked, stood, hp))


@rule
def close_enemy_turn(fight: Fight) -> None:
    """C7, after the enemy's damage."""
    if fight.player.hp == 0:
        end_fight(fight, Phase.LOST)
        return
    intent = intent_on(fight, fight.turn)
    face = fight.content.intents[intent]
    if face.block > 0:
        fight.enemy.block = face.block
        emit(fight, events.EnemyGainedBlock(face.block, intent))
    if face.weak > 0:
        fight.player.weak += face.weak
        emit(fight, events.GotWeak(face.weak, intent, fight.player.weak))
    if face.damage + face.block + face.weak == 0:
        emit(fight, events.EnemyWaited(intent))
    fight.enemy.weak = max(0, fight.enemy.weak - 1)
    fight.player.block = 0
    if fight.turn >= fight.rules.turn_limit:
        end_fight(fight, Phase.TIMEOUT)
    else:
        start_turn(fight)


@rule
def start_turn(fight: Fight) -> None:
    fight.turn += 1
    fight.phase = Phase.PLACE
    fight.rolls = 0
    emit(fight, events.TurnStarted(fight.turn))
    draw(fight, fight.rules.draw_per_turn)
