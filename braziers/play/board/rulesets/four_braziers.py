"""Four Braziers on the board: its braziers, and a card's preview in each."""

from itertools import takewhile

from braziers.core.dice import Roll
from braziers.core.elements import NO_SLOT, SLOTS, WHEEL
from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.moves import Action
from braziers.core.playing import play
from braziers.core.turns import begin_ending
from braziers.core.words import factor
from braziers.play.board.data import Data
from braziers.play.board.prices import at_listed_prices
from braziers.play.forecast import Happening
from braziers.play.referee import Referee
from braziers.rulesets.four_braziers.events import Fizzled, Placed, Resolved
from braziers.rulesets.four_braziers.markers import reserve
from braziers.rulesets.four_braziers.moves import Verb, cost_of
from braziers.rulesets.four_braziers.pairing import multiplier_of, pairing_of
from braziers.rulesets.four_braziers.resolution import (
    before_enemy,
    end_turn,
    named_brazier,
    resolve,
)
from braziers.rulesets.four_braziers.settings import BrazierVerb
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.verbs import verb_of

from .trials import (
    Act,
    act_in,
    act_tags,
    differing,
    followed,
    measured_effects,
    passage,
    placing_passages,
    trial,
)
from .view import COMMON_GROUPS, Highlight, View, events_in, of_kind, tags

MULTIPLIED = ("damage", "block")


def on_these_dice(referee: Referee, fight: State, slot: int) -> Act | None:
    """How the card resolves if the turn now ends, with any choice before it skipped."""

    def resolve_cards(copy: State) -> None:
        if fight.phase == Phase.ROLLED:
            begin_ending(copy)
            end_turn(copy)
        if copy.swift_slot != NO_SLOT and not is_over(copy):
            copy.phase = Phase.ROLLED
            before_enemy(copy)

    if fight.phase not in (Phase.ROLLED, Phase.CHOOSING):
        return None
    happenings = act_in(trial(referee, fight, resolve_cards), Resolved, slot, (Resolved, Fizzled))
    return Act((), happenings) if happenings else None


def on_next_roll(referee: Referee, fight: State, slot: int, strong: bool) -> Act:
    """How the card resolves if the next roll names it, even if a Douse is in the way.

    Text may move it as the dice are rolled. If no roll can name it, the act is empty.
    """
    for named in dict.fromkeys((slot, *range(SLOTS))):
        if (act := on_roll_of(referee, fight, slot, named, strong)).happenings:
            return act
    return Act((), [])


def on_roll_of(referee: Referee, fight: State, slot: int, named: int, strong: bool) -> Act:
    """It is empty unless the card that is now in `slot` is in `named` after that roll."""
    card = fight.slots[slot].card
    unmatched_element = min(set(WHEEL.values()) - {named, fight.content.cards[card].element})
    roll = Roll(named, named if strong else unmatched_element)

    def roll_and_resolve(copy: State) -> None:
        verb = Verb.REROLL if copy.rolls else Verb.ROLL
        copy.energy = max(copy.energy, cost_of(copy, verb))
        copy.swift_slot = NO_SLOT
        play(copy, Action(verb), roll)
        begin_ending(copy)
        if copy.slots[named].card == card:
            resolve(copy, named, strong, False)

    happenings = trial(referee, fight, roll_and_resolve)
    on_roll = takewhile(lambda event: type(event) is not Resolved, events_in(happenings))
    is_named = followed(slot, on_roll) == named
    return Act((roll,), act_in(happenings, Resolved, named, ()) if is_named else [])


def usual_act(referee: Referee, fight: State, slot: int) -> Act:
    return on_these_dice(referee, fight, slot) or on_next_roll(referee, fight, slot, False)


def effects(referee: Referee, fight: State, slot: int) -> list[Data]:
    return measured_effects(fight, fight.slots[slot].card, [usual_act(referee, fight, slot)])


def preview(referee: Referee, placed: State, slot: int, on_placing: list[Happening]) -> Data:
    """Text can move a card, or clear it from its brazier, as soon as it is placed."""
    card, now_in = of_kind(Placed, on_placing)[0].card, followed(slot, events_in(on_placing))
    if placed.slots[now_in].card == card:
        return prospect(referee, placed, now_in, on_placing)
    return described(referee, placed, card, slot, (Act((), []), Act((), [])), on_placing)


def prospect(referee: Referee, fight: State, slot: int, on_placing: list[Happening]) -> Data:
    """What the card in a brazier does as the dice stand, or else if the next roll names it."""
    plain = usual_act(referee, fight, slot)
    strong = plain if is_strong(plain) else on_next_roll(referee, fight, slot, True)
    return described(referee, fight, fight.slots[slot].card, slot, (plain, strong), on_placing)


def is_strong(act: Act) -> bool:
    return any(each.strong for each in of_kind(Resolved, act.happenings[:1]))


def described(
    referee: Referee,
    fight: State,
    card: int,
    slot: int,
    acts: tuple[Act, Act],
    on_placing: list[Happening],
) -> Data:
    """`acts` are how it usually resolves, and how it does if it is STRONG."""
    plain, strong = acts
    resolves_in = next((each.slot for each in of_kind(Resolved, plain.happenings)), slot)
    pairing = pairing_of(fight, card, resolves_in)
    usual, boosted = measured_effects(fight, card, [plain]), measured_effects(fight, card, [strong])
    unmultiplied = [each for each in usual if each["name"] not in MULTIPLIED]
    later = [] if is_over(fight) else act_tags(referee, fight, on_placing, plain)
    if resolves_in != slot:
        later.insert(0, {"tag": f"in {referee.slot_name(resolves_in)}", "tone": "note"})
    only_if_strong = [each for each in tags(strong.happenings[1:]) if each not in later]
    outcomes = placing_passages(on_placing)
    if not is_over(fight):
        outcomes.append(passage("If it resolves" if plain.rolls else "On these dice", plain))
    return {
        "pairing": pairing.name,
        "multiplier": factor(multiplier_of(fight, pairing)),
        "plain": usual,
        "isStrong": is_strong(plain),
        "strong": [] if is_strong(plain) else differing(unmultiplied, boosted),
        "strongAlso": [] if is_over(fight) else only_if_strong,
        "now": tags(on_placing),
        "later": later,
        "outcomes": outcomes,
    }


def costs(fight: State) -> dict[str, int]:
    verbs = (Verb.ROLL, Verb.REROLL, Verb.DRAW, Verb.CLEAR)
    return {verb.name.lower(): cost_of(fight, verb) for verb in verbs}


def table(referee: Referee, fight: State) -> Data:
    named = named_brazier(fight) if fight.phase == Phase.ROLLED else NO_SLOT
    return {
        "energy": fight.energy,
        "reserve": reserve(fight),
        "standingBlock": fight.standing_block,
        "escalation": fight.escalation,
        "costs": costs(fight),
        "listedCosts": costs(at_listed_prices(fight)),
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
            for slot, brazier in enumerate(fight.slots)
        ],
    }


VIEW = View(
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
    effects=effects,
    table=table,
    preview=preview,
)
