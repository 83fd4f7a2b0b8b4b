"""What bulk runs count in Four Braziers, and the mechanics that a bot can be forbidden."""

from braziers.core.fight import NO_CARD
from braziers.core.moves import Action
from braziers.core.rule import rule
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers.greedy import score
from braziers.rulesets.four_braziers.moves import Verb
from braziers.rulesets.four_braziers.pairing import Pairing, pairing_of
from braziers.rulesets.four_braziers.state import State
from braziers.schema.counts import Count, per_turn
from braziers.schema.mechanics import Mechanic, placing_akasha
from braziers.schema.simulation import Simulation


@rule
def pairs(fight: State, action: Action, pairing: int) -> bool:
    """Whether a placement or a swap brings a card into this pairing."""
    if action.verb == Verb.PLACE:
        return pairing_of(fight, action.first, action.second) == pairing
    one, other = fight.slots[action.first].card, fight.slots[action.second].card
    if one != NO_CARD and pairing_of(fight, one, action.second) == pairing:
        return True
    return other != NO_CARD and pairing_of(fight, other, action.first) == pairing


def pairing_mechanic(pairing: Pairing) -> Mechanic:
    code = int(pairing)
    return Mechanic(
        pairing.name.lower(),
        f"place or swap a card into a {pairing.name} pairing",
        (Verb.PLACE, Verb.SWAP),
        lambda fight, action: pairs(fight, action, code),
    )


def by_pairing(prefix: str, meaning: str, event: type) -> tuple[Count, ...]:
    return tuple(
        Count(prefix + each.name.lower(), meaning + each.name, event, where=("pairing", each))
        for each in Pairing
    )


SIMULATION = Simulation(
    score=score,
    amounts=("escalation", "standing_block"),
    mechanics=(
        Mechanic("place", "place a card", (Verb.PLACE,)),
        *map(pairing_mechanic, Pairing),
        placing_akasha(Verb.PLACE),
        Mechanic("reroll", "reroll", (Verb.REROLL,)),
        Mechanic("draw", "pay for a draw", (Verb.DRAW,)),
        Mechanic("clear", "clear a Douse", (Verb.CLEAR,)),
        Mechanic(
            "redirect",
            "use Redirect",
            (Verb.MOVE, Verb.GIVE_WEAK, Verb.TAKE_WEAK, Verb.GIVE, Verb.TAKE),
        ),
        Mechanic("displace", "use Displace", (Verb.SWAP,)),
    ),
    card_placed=events.Placed,
    income=per_turn("income", events.EnergyGained),
    ledger={"gained": ("energy_gained",), "spent": ("energy_spent",), "wasted": ("energy_unused",)},
    counts=(
        *by_pairing("placed_", "Cards placed as ", events.Placed),
        Count("strong", "STRONG resolutions", events.Resolved, "strong"),
        Count("swift", "SWIFT resolutions", events.Resolved, "swift"),
        Count("charges_made", "Charges made", events.Charged),
        Count("charges_held", "Charges made permanent", events.Held),
        Count("douses", "Braziers Doused", events.Doused),
        Count("clears", "Douses cleared", events.Cleared),
        Count("swaps", "Swaps made by Displace", events.Swapped),
        Count("recoil_taken", "Damage from RUPTURE recoil", events.Recoiled, "damage"),
    ),
    sources=by_pairing("damage_", "", events.Resolved),
    view={
        "slots": lambda fight: fight.slots,
        "energy": lambda fight: fight.energy,
        "energy_due": lambda fight: fight.energy_due,
        "escalation": lambda fight: fight.escalation,
        "standing_block": lambda fight: fight.standing_block,
    },
)
