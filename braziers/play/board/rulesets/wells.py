"""Wells on the board: each well's law, its slots, and the price of every spend."""

from braziers.core.elements import WHEEL, Element
from braziers.core.events import FightEnded
from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.moves import Action
from braziers.play.board.data import Data
from braziers.play.board.prices import at_listed_prices
from braziers.play.forecast import Happening
from braziers.play.referee import Referee
from braziers.rulesets.wells import laws
from braziers.rulesets.wells.events import RUNG_GIFTS, Placed, Primed
from braziers.rulesets.wells.firing import NO_LOCK, lock_on, prime_shortfall
from braziers.rulesets.wells.moves import Verb, cards_bought, price, rerolls_left
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import NullWell, Rung, State, Status

from .firings import Firings, Forecaster
from .trials import (
    act_tags,
    damage_in,
    differing,
    followed,
    measured_effects,
    passage,
    placing_passages,
    trial,
)
from .view import COMMON_GROUPS, Highlight, View, events_in, of_kind, tags


def firing(
    referee: Referee, fight: State, card: int, ways: Firings, on_placing: list[Happening]
) -> Data:
    """What a card does if it locks, or if it is primed and can no longer lock."""
    usual = ways.locked or ways.primed
    plain = measured_effects(fight, card, usual)
    is_locked = ways.locked and not ways.locked[0].rolls
    headed = {
        "On these dice" if is_locked else "If it locks": ways.locked,
        "If it is primed and its well holds enough": ways.primed,
    }
    return {
        "plain": plain,
        "primed": differing(plain, measured_effects(fight, card, ways.primed or usual)),
        "later": act_tags(referee, fight, on_placing, usual[0]) if usual else [],
        "outcomes": [
            *placing_passages(on_placing),
            *(passage(heading, acts[0]) for heading, acts in headed.items() if acts),
        ],
    }


def effects(referee: Referee, fight: State, slot: int) -> list[Data]:
    ways = Forecaster(referee, fight, slot).firings()
    return measured_effects(fight, fight.slots[slot].card, ways.locked or ways.primed)


def preview(referee: Referee, placed: State, slot: int, on_placing: list[Happening]) -> Data:
    """Text can move a card, or clear it from its slot, as soon as it is placed."""
    card, now_in = of_kind(Placed, on_placing)[0].card, followed(slot, events_in(on_placing))
    is_there = placed.slots[now_in].card == card
    ways = Forecaster(referee, placed, now_in).firings() if is_there else Firings()
    return {
        **firing(referee, placed, card, ways, on_placing),
        "locks": float(ways.lock_chance),
        "primes": float(ways.prime_chance),
        "clogs": float(1 - ways.lock_chance - ways.prime_chance),
        "now": tags(on_placing),
    }


def slot_of(referee: Referee, fight: State, slot: int) -> Data:
    card, status = fight.slots[slot].card, Status(fight.slots[slot].status)
    picked = fight.phase == Phase.ROLLED and fight.number == slot
    if card == NO_CARD:
        return {"card": None, "picked": picked}
    ways = Forecaster(referee, fight, slot).firings()
    fires_as_primed = status == Status.PRIMED and not ways.locked
    locked = picked and lock_on(fight, slot) != NO_LOCK and not fires_as_primed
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
        **firing(referee, fight, card, ways, []),
    }


def prices(fight: State) -> Data:
    return {
        well.name.lower(): {
            "reroll": price(fight, Action(Verb.REROLL, well)),
            "draw": price(fight, Action(Verb.DRAW, well)),
            "cards": cards_bought(fight, well),
            "clear": price(fight, Action(Verb.CLEAR, 0, well)),
        }
        for well in (Element.JAL, Element.VAYU)
    }


def table(referee: Referee, fight: State) -> Data:
    rules, clogs = fight.rules, laws.choking_clogs(fight)
    blast = trial(referee, fight, laws.detonate_agni)
    wins = FightEnded(Phase.WON) in of_kind(FightEnded, blast)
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
        "blast": damage_in(blast),
        "fullBlast": laws.detonation(fight),
        "lethal": not is_over(fight) and fight.wells[Element.AGNI] > 0 and wins,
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
        "prices": prices(fight),
        "listedPrices": prices(at_listed_prices(fight)),
    }


VIEW = View(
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
    effects=effects,
    table=table,
    preview=preview,
)
