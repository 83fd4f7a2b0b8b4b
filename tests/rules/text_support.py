"""A position that holds the text under test, and little else."""

from tests.support import Position, post, slots

TURN = ("roll", "end")
FIRING = {"braziers": (1, "jal"), "wells": (1, "agni")}
"""The dice on which an Agni card in slot 1 takes effect, neither STRONG nor SWIFT."""
MISS = (4, None)
FACE_VALUE = {"braziers": {"pure_multiplier": 1, "escalation_step": 0}, "wells": {"blank_pour": 0}}
NEUTRAL = {
    "braziers": {
        **{f"{pairing}_multiplier": 1 for pairing in ("charge", "douse", "rupture")},
        **{f"{element}_verb": "none" for element in ("agni", "jal", "vayu", "prithvi")},
        "rupture_recoil": 0,
        "draw_per_turn": 0,
    },
    "wells": {"draw_per_turn": 0},
}


def named(kind, texts):
    return [{"name": f"{kind} {at}", "does": does} for at, does in enumerate(texts, start=1)]


def table(ruleset, card="", *, house=(), traits=(), intents=({},), order="loop", **start):
    """Test, an Agni card, is in slot 1 if it has text. Nothing is scaled unless `rules` say so.

    You have 50 HP. The enemy has 70, and by default does nothing.
    """
    intents = [{"does": each} if isinstance(each, str) else each for each in intents]
    enemy = post(*intents, growth=start.pop("growth", 0))
    cards = [{"name": "Test", "element": "agni", "does": card}, *start.pop("cards", ())]
    defaults = {"slots": slots(s1="Test" if card else None), "dice": [FIRING[ruleset]] * 4}
    return Position(
        ruleset,
        rules=FACE_VALUE[ruleset] | start.pop("rules", {}),
        cards=cards,
        enemy=enemy | {"traits": named("Trait", traits), "order": order},
        house_rules=named("Rule", house),
        **defaults | start,
    )


def board(ruleset, cards, **parts):
    """Agni cards with these texts, by name. No pairing or verb changes what they do."""
    written = [
        {"name": name, "element": "agni"} | ({"does": card} if isinstance(card, str) else card)
        for name, card in cards.items()
    ]
    return table(ruleset, cards=written, rules=NEUTRAL[ruleset] | parts.pop("rules", {}), **parts)


def firing(ruleset, *numbers):
    """The dice on which the Agni cards in these slots take effect, neither STRONG nor SWIFT."""
    return [(number, None if ruleset == "braziers" else "agni") for number in numbers]


def cards_in(state):
    return [slot["card"] for slot in state.slots]


def after_a_turn(ruleset, card="", **parts):
    return table(ruleset, card, **parts).play(*TURN)
