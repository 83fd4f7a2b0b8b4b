"""What the rulesets' greedy bots share: worth in points, and chances.

They read every amount, cost and chance from the design. Their constants only weigh one kind of gain
against another.

Worth is in points. A typical card of the design is worth CARD, so scaling every number in a design
changes no choice.
"""

from braziers.core.combat import weakened
from braziers.core.elements import BLANK, Element
from braziers.core.fight import Fight, Phase
from braziers.core.intents import enemy_damage
from braziers.core.moves import Action, Verb
from braziers.core.picks import due_pick
from braziers.core.program import Op, Thing
from braziers.core.rule import rule
from braziers.core.settings import PERCENT, Die

CARD = 10.0
NEVER = -1e9
AT_ONCE = 1e9
SPARE_USE = 0.3


@rule
def chance_of(die: Die, face: int) -> float:
    """The chance of rolling a face. Akasha is on no die."""
    return 0.0 if face == Element.AKASHA else die.ways[face - BLANK] / die.sides


@rule
def damage_worth(fight: Fight, hp: float) -> float:
    return hp * (CARD / min(fight.content.typical_card, fight.content.enemy_hp))


@rule
def hp_worth(fight: Fight, hp: float) -> float:
    """The fight is a race, so a share of your HP is worth the same share of the enemy's."""
    return damage_worth(fight, hp * (fight.content.enemy_hp / max(1, fight.rules.player_hp)))


@rule
def fight_left(fight: Fight) -> float:
    """From 1 as the fight opens to 0 as it is won: how long an investment has to repay."""
    return fight.enemy.hp / fight.content.enemy_hp


@rule
def through_block(fight: Fight, dealt: int) -> int:
    """The damage that a hit would do now, after your Weak and the enemy's Block."""
    return max(0, weakened(fight, fight.player, dealt) - fight.enemy.block)


@rule
def threat(fight: Fight, defence: int) -> int:
    """The HP that this turn's attack would take, past your Block and the ruleset's own defence."""
    return max(0, enemy_damage(fight) - fight.player.block - defence)


@rule
def is_last_turn(fight: Fight, defence: int) -> bool:
    return threat(fight, defence) >= fight.player.hp or fight.turn >= fight.rules.turn_limit


@rule
def weak_saves(fight: Fight, turns: int) -> float:
    """The share of one attack that so many turns of Weak take off, in all."""
    return turns * (1 - fight.rules.weak_multiplier / PERCENT)


@rule
def weak_worth(fight: Fight, turns: int) -> float:
    if turns == 0:
        return 0.0
    return hp_worth(fight, fight.content.hardest_attack * max(0.0, weak_saves(fight, turns)))


@rule
def block_worth(fight: Fight, block: int) -> float:
    return hp_worth(fight, min(block, fight.content.hardest_attack))


@rule
def score_text_move(fight: Fight, verb: int, action: Action) -> float:
    if verb == Verb.PICK:
        return score_pick(fight, action.first)
    return score_use(fight, action.first)


@rule
def score_pick(fight: Fight, card: int) -> float:
    """Greedy gives up the card with the smallest numbers, and takes back the largest."""
    face, is_dead = (
        fight.content.approximate_cards[card],
        fight.content.program.cards[card].is_unplayable,
    )
    size = 0.0 if is_dead else 1.0 + face.damage + face.block + face.weak + face.draw
    return size if due_pick(fight).thing == Thing.HAND else -size


@rule
def is_unfavoured(fight: Fight, action: Action) -> bool:
    """Greedy rates a card by one of its options, and places it with no other."""
    return action.option != 0 and action.option != fight.content.favoured_options[action.first]


@rule
def score_use(fight: Fight, index: int) -> float:
    """Greedy cannot read a new move. After the roll, it makes any that risks no card, HP or die."""
    program = fight.content.program
    move = program.moves[index]
    first = program.instructions[program.sentences[move.sentence].instructions.start]
    costs_hp = first.op == Op.PAY and first.target.thing == Thing.HP
    is_risky = move.changes_dice or move.takes_card or costs_hp
    return NEVER if is_risky or fight.phase == Phase.PLACE else SPARE_USE
