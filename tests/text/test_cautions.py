"""Text that is valid, but is not what its writer meant, loads with a warning."""

import warnings

import pytest

import braziers as bz


def warned(ruleset="braziers", *, card=None, intent=None, trait="", rule="", statuses=(), more=()):
    card = {"does": card} if isinstance(card, str) else card or {}
    enemy = {
        "name": "Post",
        "hp": 9,
        "intents": [{"name": "Wait"}, {"name": "Rake", **(intent or {})}],
    }
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        bz.Design(
            ruleset,
            cards=[{"name": "Spark", "element": "agni", **card}, *more],
            enemy=enemy | {"traits": [{"name": "Hide", "does": trait}] if trait else []},
            house_rules=[{"name": "Bell", "does": rule}] if rule else [],
            statuses=statuses,
        )
    return [str(each.message) for each in caught]


HEAT = {"statuses": [{"name": "Heat"}]}
WELLS = {"ruleset": "wells"}
READS_HEAT = "Heal 1 for each Heat you have."
TOKEN = {"name": "Coal", "element": "agni", "copies": 0, "does": "Gain 1 Heat."}


@pytest.mark.parametrize(
    ("parts", "start", "way_out"),
    [
        ({"rule": "Agni cards cost 1 less."}, "Bell", "no card has a cost"),
        ({"card": "Unplayable. At the end of the turn, lose 1 HP."}, "Spark", "in your hand"),
        ({"card": "This turn, at the start of the turn, heal 1."}, "Spark", "Next turn"),
        (
            {"card": "Discard 2 cards. Deal 3 damage for each card discarded this turn."},
            "Spark, sentence 2",
            "when you discard a card",
        ),
        (
            {"card": "Exhaust 1 card. Heal 1 for each exhausted card."},
            "Spark, sentence 2",
            "when a card is exhausted",
        ),
        ({"card": "Heal 1. Return the card in this slot to your hand."}, "Spark", "Add a copy"),
        ({"card": "Charge this brazier."}, "Spark", "the next brazier"),
        (
            {
                "card": "Apply 1 Rot.",
                "statuses": [{"name": "Rot", "does": "When you roll, lose HP equal to your Rot."}],
            },
            "Rot",
            "the bearer",
        ),
        ({"card": "Turn the number die up."}, "Spark", "When you roll"),
        ({"intent": {"does": "Set the number die to 1."}}, "Rake", "When you roll"),
        ({"card": "Gain 2 Vayu.", **WELLS}, "Spark", "Next turn"),
        ({"card": "Charge brazier 1."}, "Spark", "the next brazier"),
        ({"card": "If this is in brazier 3, charge brazier 3."}, "Spark", "the next brazier"),
        ({"card": "If this is clogged, heal 1.", **WELLS}, "Spark", "trigger"),
        ({"card": "When you roll, if this is STRONG, heal 1."}, "Spark", "plain sentence"),
        ({"card": "While this is SWIFT, take 1 less damage."}, "Spark", "plain sentence"),
        (
            {"card": "Exhaust. When a card is exhausted, heal 1."},
            "Spark, sentence 2",
            "When this is",
        ),
        ({"card": "Exhaust. Stays."}, "Spark", "Leave out"),
        ({"card": "At the start of the fight, heal 1."}, "Spark", "house rule"),
        ({"trait": "At the end of the turn, gain 5 Block."}, "Hide", "After the enemy acts"),
        ({"rule": "At the end of the turn, apply 5 Block."}, "Bell", "After the enemy acts"),
        ({"intent": {"does": "Deal damage equal to the enemy's Block."}}, "Rake", "reads 0"),
        ({"intent": {"when": "it is turn 3"}}, "Rake, when", '"once"'),
        ({"card": READS_HEAT, **HEAT}, "Spark", "Gain 1 Heat"),
        ({"card": READS_HEAT, "more": [TOKEN], **HEAT}, "Spark", "nothing in play gains it"),
        ({"card": "If the enemy has Poison, heal 1."}, "Spark", "Apply 1 Poison"),
        ({"rule": "Once a turn, you may pay 1 Heat to heal 1.", **HEAT}, "Bell", "Gain 1 Heat"),
        ({"card": "Gain 1 Heat.", **HEAT}, "Spark", "nothing reads it"),
        ({"statuses": [{"name": "Numb", "does": "Gain 1 less Block."}]}, "Numb", "never runs"),
    ],
)
def test_a_warning_says_what_to_write_instead(parts, start, way_out):
    (message,) = warned(**parts)
    assert message.startswith(start)
    assert way_out in message


@pytest.mark.parametrize(
    "parts",
    [
        {"card": "Deal 4 damage, plus 2 for each clog.", **WELLS},
        {"card": "Deal 4 damage. You deal 2 more damage."},
        {"card": "Stays. Deal 2 more damage."},
        {"card": "When you roll, turn the number die up."},
        {"card": "Next turn, gain 2 Vayu.", **WELLS},
        {"card": "Charge brazier 2. Next turn, charge brazier 1."},
        {"card": "If this is STRONG, next turn, heal 1."},
        {"card": "When a card is exhausted, heal 1."},
        {"trait": "After the enemy acts, gain 5 Block."},
        {"intent": {"does": "Gain 5 Block and deal damage equal to the enemy's Block."}},
        {"intent": {"block": 5, "does": "Deal damage equal to the enemy's Block."}},
        {"intent": {"when": "it is turn 3", "once": True}},
        {"card": "Apply 3 Poison."},
        {"card": "Exhaust. When this is exhausted, heal 1."},
        {"card": "For 2 turns, when you roll, turn the number die up."},
        {"card": "Deal 2 damage. If this is not STRONG or this is SWIFT, deal 1 damage instead."},
        {"card": "Costs 1 energy.", "rule": "Agni cards cost 1 less."},
        {"card": f"For 2 turns, when you roll, gain 1 Heat. {READS_HEAT}", **HEAT},
        {"card": f'{READS_HEAT} Add 1 "Coal" to your hand.', "more": [TOKEN], **HEAT},
    ],
)
def test_what_is_meant_has_no_warning(parts):
    assert warned(**parts) == []


def test_a_status_can_be_declared_before_the_card_that_gains_it(recwarn):
    design = bz.load("braziers").with_status("Numb", "Gain 1 less Block.")
    design.with_new_card("Frost", "jal", does="Apply 1 Numb.")
    assert not recwarn.list
