"""Four Braziers on the board: its legend, its braziers, and a card's preview in each."""

from braziers.core.dice import Roll
from braziers.core.elements import NO_SLOT, WHEEL
from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.moves import Action
from braziers.core.turns import begin_ending
from braziers.core.words import factor
from braziers.play.forecast import Happening
from braziers.play.referee import Referee
from braziers.rulesets.four_braziers.events import Fizzled, Resolved
from braziers.rulesets.four_braziers.markers import reserve
from braziers.rulesets.four_braziers.moves import Verb, cost_of, play
from braziers.rulesets.four_braziers.pairing import multiplier_of, pairing_of
from braziers.rulesets.four_braziers.resolution import (
    named_brazier,
    resolve,
    resolve_named,
    resolve_swift,
)
from braziers.rulesets.four_braziers.settings import BrazierVerb
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import verb_of
from braziers.values import Values
from braziers_widgets.pages.common.widget import Data

from .trials import Act, act_in, differing, told, trial, yields
from .view import COMMON_GROUPS, Highlight, Topic, View, of_kind, tags

MULTIPLIED = ("damage", "block")


def verb_topic(rules: Values, slot: int, element: str) -> Topic:
    verb = rules[f"{element}_verb"]
    meanings = {
        "escalate": f"Every later card's damage and Block rise by {rules.escalation_step}, after "
        "multipliers, for the rest of the fight.",
        "redirect": "Move a Charge, or Weak between you and the enemy.",
        "displace": "Swap two braziers' cards. Pairings are made anew.",
        "hold": "Its Charge becomes permanent and it is never Doused again. This turn's Block "
        "becomes standing Block, which does not expire.",
        "none": "It has no verb of its own.",
    }
    heading = f"{slot + 1} {element.title()}"
    return Topic(
        heading if verb == "none" else f"{heading}: {verb.title()}", meanings[verb], element
    )


def legend(rules: Values) -> list[Topic]:
    pays = "from next turn" if rules.charge_pays == "next_turn" else "starting at once"
    douses = "resolves" if rules.douse_starts == "resolve" else "enters"
    empty = "nothing" if rules.empty_roll == "nothing" else "the lowest occupied"
    pure = "STRONG only" if rules.pure_match == "strong" else "both"
    return [
        Topic(
            "The wheel",
            "Agni → Jal → Vayu → Prithvi → Agni: each feeds the next. Placing a card is free, "
            "but locks its pairing. Multipliers scale damage and Block, never Weak or draw.",
        ),
        Topic(f"PURE ×{rules.pure_multiplier:g}", "The card and the brazier share an element."),
        Topic(
            f"CHARGE ×{rules.charge_multiplier:g}",
            f"The card feeds the brazier, which pays +1 ⚡ a turn, {pays}, until it resolves.",
        ),
        Topic(
            f"DOUSE ×{rules.douse_multiplier:g}",
            f"The brazier feeds the card, and is blocked the turn after the card {douses}.",
        ),
        Topic(
            f"RUPTURE ×{rules.rupture_multiplier:g}",
            f"Across the wheel. The card is exhausted and you take {rules.rupture_recoil}, "
            f"{'less' if rules.recoil_blockable else 'whatever'} your Block.",
        ),
        Topic(
            "The dice",
            "The number names the brazier that resolves at turn end. Blank names the lowest "
            f"occupied, and an empty brazier resolves {empty}. The brazier's element makes it "
            f"STRONG (×{rules.strong_multiplier:g}). The card's element makes it SWIFT: the next "
            f"brazier resolves too, plain, {'with' if rules.swift_verb else 'without'} its verb. "
            f"A PURE card that matches is {pure}.",
        ),
        Topic(
            "Energy",
            f"{rules.base_energy} + charged braziers, each turn. The roll costs {rules.roll_cost}, "
            f"kept in reserve while you place. The first reroll costs {rules.first_reroll_cost}, "
            f"later ones {rules.later_reroll_cost}, a draw {rules.draw_cost}, and clearing a Douse "
            f"{rules.clear_cost}.",
        ),
        Topic("Lethal", "The enemy at 0 HP is a win, even if recoil takes you to 0 as well."),
        *(verb_topic(rules, slot, element) for slot, element in enumerate(WHEEL)),
        Topic(
            "Akasha: Void",
            "Shunya arrives when the enemy first falls to half HP. It is PURE anywhere, wipes its "
            "brazier of Charge and Douse, and suppresses the verb. In Agni it resets escalation. "
            "No Douse blocks it, and it is exhausted once it resolves.",
            "akasha",
        ),
    ]


def on_these_dice(referee: Referee, fight: State, slot: int) -> Act | None:
    """How the card resolves if the turn now ends, with any choice before it skipped."""

    def resolve_cards(copy: State) -> None:
        if fight.phase == Phase.ROLLED:
            resolve_named(copy)
        if copy.swift_slot != NO_SLOT and not is_over(copy):
            copy.phase = Phase.ROLLED
            resolve_swift(copy)

    if fight.phase not in (Phase.ROLLED, Phase.CHOOSING):
        return None
    happenings = act_in(trial(referee, fight, resolve_cards), Resolved, slot, (Resolved, Fizzled))
    return Act((), happenings) if happenings else None


def on_next_roll(referee: Referee, fight: State, slot: int, strong: bool) -> Act:
    """How the card resolves if the next roll names it, even if a Douse is in the way."""
    card = fight.content.cards[fight.braziers[slot].card]
    roll = Roll(slot, slot if strong else min(set(WHEEL.values()) - {slot, card.element}))

    def roll_and_resolve(copy: State) -> None:
        verb = Verb.REROLL if copy.rolls else Verb.ROLL
        copy.energy, copy.swift_slot = max(copy.energy, cost_of(copy, verb)), NO_SLOT
        play(copy, Action(verb), roll)
        begin_ending(copy)
        resolve(copy, slot, strong, False)

    return Act((roll,), act_in(trial(referee, fight, roll_and_resolve), Resolved, slot, ()))


def prospect(referee: Referee, fight: State, slot: int, on_placing: list[Happening]) -> Data:
    """What the card in a brazier does as the dice stand, or else if the next roll names it."""
    card = fight.braziers[slot].card
    pairing = pairing_of(fight, card, slot)
    plain = on_these_dice(referee, fight, slot) or on_next_roll(referee, fight, slot, False)
    is_strong = of_kind(Resolved, plain.happenings)[0].strong
    strong = plain if is_strong else on_next_roll(referee, fight, slot, True)
    usual, boosted = yields(fight, card, [plain]), yields(fight, card, [strong])
    unmultiplied = [each for each in usual if each["name"] not in MULTIPLIED]
    later = [] if is_over(fight) else tags(plain.happenings[1:])
    only_if_strong = [each for each in tags(strong.happenings[1:]) if each not in later]
    outcomes = [told(fight, "If it is placed here", Act((), on_placing))] if on_placing else []
    if not is_over(fight):
        outcomes.append(told(fight, "If it resolves" if plain.rolls else "On these dice", plain))
    return {
        "pairing": pairing.name,
        "multiplier": factor(multiplier_of(fight, pairing)),
        "plain": usual,
        "isStrong": is_strong,
        "strong": [] if is_strong else differing(unmultiplied, boosted),
        "strongAlso": only_if_strong if fight.content.has_text and not is_over(fight) else [],
        "now": tags(on_placing),
        "later": later,
        "outcomes": outcomes,
    }


def table(referee: Referee, fight: State) -> Data:
    named = named_brazier(fight) if fight.phase == Phase.ROLLED else NO_SLOT
    return {
        "energy": fight.energy,
        "reserve": reserve(fight),
        "standingBlock": fight.standing_block,
        "escalation": fight.escalation,
        "costs": {
            verb.name.lower(): cost_of(fight, verb)
            for verb in (Verb.ROLL, Verb.REROLL, Verb.DRAW, Verb.CLEAR)
        },
        "braziers": [
            {
                "card": None if brazier.card == NO_CARD else brazier.card,
                "prospect": None if brazier.card == NO_CARD else prospect(referee, fight, slot, []),
                "charged": brazier.charged,
                "held": brazier.held,
                "doused": brazier.doused,
                "douseNext": brazier.douse_next,
                "named": slot == named,
                "verb": BrazierVerb(verb_of(fight, slot)).name.title(),
            }
            for slot, brazier in enumerate(fight.braziers)
        ],
    }


VIEW = View(
    tagline="Every slot belongs to an element, so where you put a card decides what it does.",
    acts="resolves",
    highlights=(
        Highlight("STRONG", "▲", lambda event: isinstance(event, Resolved) and event.strong),
        Highlight("SWIFT", "»", lambda event: isinstance(event, Resolved) and event.swift),
    ),
    groups={
        "Pairings": ("B2", "B9", "B10"),
        "Energy": ("B4", "B5"),
        "Resolving": ("B6", "B7", "B8"),
        "Verbs": ("B11", "B12", "B13", "B14"),
        **COMMON_GROUPS,
    },
    legend=legend,
    table=table,
    preview=prospect,
)
