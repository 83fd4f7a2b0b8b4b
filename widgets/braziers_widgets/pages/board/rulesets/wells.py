"""Wells on the board: its legend, each well's law, its slots, and the price of every spend."""

from fractions import Fraction
from itertools import product, starmap

from braziers.core.dice import Roll
from braziers.core.elements import BLANK, WHEEL, Element
from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.moves import Action
from braziers.core.program import Moment, Op
from braziers.core.words import counted
from braziers.play.forecast import Happening, face_odds
from braziers.play.referee import Referee
from braziers.rulesets.wells import laws
from braziers.rulesets.wells.events import RUNG_GIFTS, Primed
from braziers.rulesets.wells.firing import NO_LOCK, fire, lock_on, prime_shortfall, well_of
from braziers.rulesets.wells.moves import Verb, cards_bought, price
from braziers.rulesets.wells.refusals import rerolls_left
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import Cause, NullWell, Rung, State, Status
from braziers.values import Values
from braziers_widgets.pages.common.widget import Data

from .view import (
    COMMON_GROUPS,
    Highlight,
    Topic,
    View,
    damage_in,
    in_full,
    tags,
    trial,
    trial_at_end,
    yields,
)


def legend(rules: Values) -> list[Topic]:
    checked = "ends" if rules.prime_fires == "turn_end" else "starts"
    return [
        Topic(
            "A turn",
            "Place cards in the four slots, then roll. Both are free, and nothing is placed after "
            "the roll. Spend before or after it, then end the turn.",
        ),
        Topic(
            "The element die pours",
            f"An element pours {rules.pour} into its well, less 1 for each clog, but at least "
            f"{rules.min_pour}. Blank pours {rules.blank_pour} into all four, and each clog "
            "silences one, from Prithvi backwards. Rerolls "
            f"{'pour too' if rules.rerolls_pour else 'do not pour'}, and a turn allows "
            f"{rules.reroll_limit}.",
        ),
        Topic(
            "LOCKED", "The number picks a card and the element matches it: it fires at turn end."
        ),
        Topic(
            "PRIMED",
            f"The number alone matches: the card fires free as next turn {checked}, if its well "
            f"holds {rules.prime_threshold} or more then. Vayu empties in between.",
        ),
        Topic("Clogs", "Any other card left in a slot clogs, and chokes income until it leaves."),
        Topic(
            "Only Jal and Vayu pay",
            f"A reroll costs {rules.reroll_cost_jal} Jal or {rules.reroll_cost_vayu} Vayu. "
            f"{rules.draw_cost_jal} Jal draws {counted(rules.draw_cards_jal, 'card')}, and "
            f"{rules.draw_cost_vayu} Vayu draws {rules.draw_cards_vayu}. Clearing a clog costs "
            f"{rules.clear_cost_jal} Jal or {rules.clear_cost_vayu} Vayu.",
        ),
        Topic(
            "Agni: Detonator",
            f"No cap, no decay. Detonating empties it for {rules.detonate_damage} damage a charge.",
            "agni",
        ),
        Topic(
            "Jal: Spillway",
            f"Holds {rules.jal_cap}, and the rest spills into Prithvi. {rules.slide_cost} slides a "
            f"card to an empty slot{'' if rules.slide_after_roll else ', before the roll'}. "
            f"{rules.blunt_cost} blunts the next attack by {rules.blunt_amount}.",
            "jal",
        ),
        Topic("Vayu: Gust", "Empties at every turn end. Spend it or lose it.", "vayu"),
        Topic(
            "Prithvi: Ladder",
            f"Never spent. At {rules.ladder_block_at}, each card placed grants "
            f"{rules.ladder_block} Block. At {rules.ladder_unclog_at}, {RUNG_GIFTS[Rung.UNCLOG]}. "
            f"At {rules.ladder_fire_at}, {RUNG_GIFTS[Rung.FIRE]}.",
            "prithvi",
        ),
        Topic(
            "Akasha: Null Well",
            "Shunya arrives when the enemy first falls to half HP, and locks on the number alone. "
            f"Firing it opens one conversion: {rules.convert_from} out of any well, "
            f"{rules.convert_to} into another. Then the well seals.",
            "akasha",
        ),
    ]


def roll_to_fire(fight: State, slot: int) -> None:
    """Text can read the dice. Unless they would fire the card now, they are those that lock it."""
    is_picked = fight.rolls and fight.number == slot
    if not is_picked and fight.slots[slot].status != Status.PRIMED:
        well = well_of(fight, slot)
        fight.rolls, fight.number = fight.rolls + 1, slot
        fight.element = well if well in WHEEL.values() else BLANK
    fire(fight, slot, Cause.ELEMENT)


def firing(referee: Referee, fight: State, slot: int, on_placing: list[Happening]) -> Data:
    """What the card in a slot would do if it fired now."""
    fired = trial_at_end(referee, fight, lambda copy: roll_to_fire(copy, slot))
    later = [] if is_over(fight) else fired
    return {
        "plain": yields(fight, fight.slots[slot].card, fired),
        "later": tags(later[1:]) if fight.content.has_text else [],
        "lines": in_full(fight, on_placing + later),
    }


def rolls_can_change(fight: State) -> bool:
    program = fight.content.program
    is_heard = program.listening >> Moment.ROLLED & 1
    return bool(is_heard) and any(
        step.op in (Op.SET_NUMBER, Op.TURN_NUMBER) for step in program.steps
    )


def preview(referee: Referee, placed: State, slot: int, on_placing: list[Happening]) -> Data:
    """The chances on the first roll, whose own pour can raise the Ladder in time."""
    numbers, elements = face_odds(placed.rules.number_die), face_odds(placed.rules.element_die)
    if not rolls_can_change(placed):
        numbers = {slot: numbers.get(slot, Fraction(0))}
    picked = locks = Fraction(0)
    for roll in starmap(Roll, product(numbers, elements)):
        rolled = referee.after(placed, Action(Verb.ROLL), roll)
        assert isinstance(rolled, State)
        if rolled.number == slot and rolled.slots[slot].card != NO_CARD:
            chance = numbers[roll.number] * elements[roll.element]
            picked += chance
            locks += chance * (lock_on(rolled, slot) != NO_LOCK)
    return {
        **firing(referee, placed, slot, on_placing),
        "locks": float(locks),
        "primes": float(picked - locks),
        "clogs": float(1 - picked),
        "now": tags(on_placing),
    }


def slot_of(referee: Referee, fight: State, slot: int) -> Data:
    card, status = fight.slots[slot].card, Status(fight.slots[slot].status)
    picked = fight.phase == Phase.ROLLED and fight.number == slot
    if card == NO_CARD:
        return {"card": None, "picked": picked}
    locked = picked and lock_on(fight, slot) != NO_LOCK
    shortfall = prime_shortfall(fight, slot) if status == Status.PRIMED else None
    if shortfall is None and picked and not locked:
        next_turn = fight.copy()
        laws.gust(next_turn)
        shortfall = prime_shortfall(next_turn, slot)
    return {
        "card": card,
        "picked": picked,
        "status": status.name.lower(),
        "locked": locked,
        "shortfall": shortfall,
        **firing(referee, fight, slot, []),
    }


def table(referee: Referee, fight: State) -> Data:
    rules, clogs = fight.rules, laws.choking_clogs(fight)
    blast = damage_in(trial(referee, fight, laws.detonate))
    return {
        "slots": [slot_of(referee, fight, slot) for slot in range(len(fight.slots))],
        "wells": {
            name: {
                "charge": fight.wells[well],
                "pour": laws.element_pour(fight, clogs),
                "choked": laws.element_pour(fight, 0) - laws.element_pour(fight, clogs),
                "silenced": laws.is_silenced(well, clogs),
            }
            for name, well in WHEEL.items()
        },
        "blast": blast,
        "fullBlast": laws.detonation(fight),
        "lethal": not is_over(fight) and blast >= max(1, fight.enemy.hp),
        "cap": rules.jal_cap,
        "rungs": [
            {
                "height": laws.rung_height(fight, rung),
                "lit": laws.has_rung(fight, rung),
                "gift": RUNG_GIFTS[rung],
            }
            for rung in Rung
        ],
        "ladderBlock": rules.ladder_block,
        "primesAtStart": rules.prime_fires == PrimeFires.TURN_START,
        "nullWell": NullWell(fight.null_well).name.lower(),
        "conversion": [rules.convert_from, rules.convert_to],
        "rerollsLeft": rerolls_left(fight),
        "blunted": fight.blunt,
        "bluntAmount": rules.blunt_amount,
        "slide": price(fight, Action(Verb.SLIDE)),
        "blunt": price(fight, Action(Verb.BLUNT)),
        "prices": {
            well.name.lower(): {
                "reroll": price(fight, Action(Verb.REROLL, well)),
                "draw": price(fight, Action(Verb.DRAW, well)),
                "cards": cards_bought(fight, well),
                "clear": price(fight, Action(Verb.CLEAR, 0, well)),
            }
            for well in (Element.JAL, Element.VAYU)
        },
    }


VIEW = View(
    tagline="Each roll fills a well, wells pay for everything, and no two work the same way.",
    acts="fires",
    highlights=(Highlight("PRIMED", "◆", lambda event: isinstance(event, Primed)),),
    groups={
        "Pouring": ("W2",),
        "Prices": ("W3",),
        "Agni and Jal": ("W4", "W5"),
        "The Ladder": ("W7",),
        "Primes and the Null Well": ("W9", "W12"),
        **COMMON_GROUPS,
    },
    legend=legend,
    table=table,
    preview=preview,
)
