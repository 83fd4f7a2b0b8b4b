"""What bulk runs count in Wells, and the mechanics that a bot can be forbidden."""

from braziers.core.elements import WHEEL
from braziers.rulesets.wells import events
from braziers.rulesets.wells.greedy import score
from braziers.rulesets.wells.moves import Verb
from braziers.rulesets.wells.state import Cause, Rung
from braziers.schema.counts import Count, per_turn
from braziers.schema.mechanics import Mechanic, placing_akasha
from braziers.schema.simulation import Simulation

CAUSES = {
    Cause.ELEMENT: ("locked", "LOCKED by both dice"),
    Cause.PRIME: ("primed", "PRIMED"),
    Cause.LADDER: ("ladder", "LOCKED by the Ladder"),
    Cause.AKASHA: ("akasha", "Akasha"),
}

SIMULATION = Simulation(
    score=score,
    amounts=("blunt",),
    mechanics=(
        Mechanic("place", "place a card", (Verb.PLACE,)),
        placing_akasha(Verb.PLACE),
        Mechanic("reroll", "reroll", (Verb.REROLL,)),
        Mechanic("draw", "pay for a draw", (Verb.DRAW,)),
        Mechanic("clear", "clear a clog", (Verb.CLEAR,)),
        Mechanic("detonate", "detonate Agni", (Verb.DETONATE,)),
        Mechanic("slide", "slide a card", (Verb.SLIDE,)),
        Mechanic("blunt", "blunt an attack", (Verb.BLUNT,)),
        Mechanic("convert", "convert with the Null Well", (Verb.CONVERT,)),
    ),
    card_placed=events.Placed,
    income=per_turn("income", events.Poured),
    ledger={
        "gained": tuple(f"{well}_poured" for well in WHEEL),
        "spent": ("agni_detonated", "jal_spent", "vayu_spent"),
        "wasted": ("choked", "jal_spilled", "vayu_lost"),
    },
    ledger_note="What is choked is never gained, and what is left stays in the wells.",
    counts=(
        Count("primes", "Cards PRIMED", events.Primed),
        Count("primes_lost", "Primes lost to a short well", events.PrimeLost),
        Count("clogs", "Cards that clogged", events.Clogged),
        Count("clears", "Clogs cleared", events.Cleared),
        Count("slides", "Cards slid", events.Slid),
        Count("blunts", "Blunts bought", events.Blunted),
        Count("detonations", "Detonations", events.Detonated),
        Count("agni_detonated", "Agni detonated", events.Detonated, "charge"),
        Count("conversions", "Null Well conversions", events.Converted),
    ),
    sources=(
        *(
            Count(f"damage_{word}", meaning, events.Fired, where=("cause", cause))
            for cause, (word, meaning) in CAUSES.items()
        ),
        Count("damage_detonation", "Detonation", events.Detonated),
    ),
    milestones=tuple(
        Count(
            f"rung_{rung.name.lower()}",
            f"The Ladder climbs to where {events.RUNG_GIFTS[rung]}",
            events.RungReached,
            where=("rung", rung),
        )
        for rung in Rung
    ),
    view={
        "slots": lambda fight: fight.slots,
        "wells": lambda fight: fight.wells,
        "blunt": lambda fight: fight.blunt,
        "null_well": lambda fight: fight.null_well,
    },
)
