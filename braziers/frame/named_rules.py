"""The inherited rules that a designer is told of, and what a call of one must be given."""

STEPS = ("start_turn", "after_place", "after_roll", "end_turn")
OF_THE_FRAME = frozenset({*STEPS, "refuse_place", "roll", "scale", "defend"})
"""Any other method of the frame is its own business."""
ON_A_CARD = frozenset({"resolve", "prime_shortfall", "clog", "clear_clog"})
"""Their slot must hold a card."""
ON_ONE_OF_FOUR = ON_A_CARD | {"pairing_between", "charge", "douse", "hold", "fill", "refuse_cost"}
"""Their slot or well cannot be BLANK."""
NAMED = (
    OF_THE_FRAME
    | ON_ONE_OF_FOUR
    | {"clockwise", "multiplier_of", "named_brazier", "escalate", "recoil", "refill_energy"}
    | {"pour_dice", "element_pour", "choking_clogs", "count_clogs", "pick_slot", "check_primes"}
    | {"gust", "detonation"}
)
KEEPING_COUNTS = ("fill", "pour_into", "drain", "pay", "change_energy", "change_count")
"""A logged change to a built-in number runs these, so in them it is a plain assignment."""
