"""The moves of Four Braziers: when each is allowed, what it costs (B5) and what it does."""

from braziers.core.cards import draw
from braziers.core.fight import NO_CARD, Phase, emit
from braziers.core.modifiers import can_gain
from braziers.core.moves import refuse_before_roll, refuse_drawing
from braziers.core.pauses import reach
from braziers.core.prices import apply_price_modifiers, draw_price, reroll_price
from braziers.core.program import ENEMY, SIDES, YOU, Moment, Thing
from braziers.core.rule import rule_of
from braziers.frame.declarations import Reason, move
from braziers.rulesets.four_braziers import events
from braziers.rulesets.four_braziers import resolution as resolution  # It has the turn's end.
from braziers.rulesets.four_braziers.markers import is_blocked, reserve
from braziers.rulesets.four_braziers.state import Prompt, State
from braziers.rulesets.four_braziers.verbs import (
    is_fixed,
    move_charge,
    move_status,
    move_weak,
    swap_cards,
)
from braziers.rulesets.four_braziers.vocabulary import Trigger, Word


@rule_of(State)
def cost_of(fight: State, verb: int) -> int:
    rules = fight.rules
    if verb == Verb.ROLL:
        return rules.roll_cost
    if verb == Verb.REROLL:
        listed = rules.first_reroll_cost if fight.rolls <= 1 else rules.later_reroll_cost
        return reroll_price(fight, listed)
    return draw_price(fight, rules.draw_cost) if verb == Verb.DRAW else rules.clear_cost


@rule_of(State)
def pay_for(fight: State, verb: int) -> None:
    cost = cost_of(fight, verb)
    apply_price_modifiers(fight, verb == Verb.REROLL, verb == Verb.DRAW)
    if cost > 0:
        fight.energy -= cost
        emit(fight, events.EnergySpent(cost, fight.energy))


class FourBraziers(State):
    """Every slot belongs to an element, so where you put a card decides what it does."""

    __slots__ = ()
    COUNTS = (
        ("energy", Word.ENERGY),
        ("escalation", Word.ESCALATION),
        ("standing_block", Word.STANDING_BLOCK),
    )

    def refuse_place(self, card: int, slot: int) -> Reason:
        if is_blocked(self, card, slot):
            return f"brazier {slot + 1} is Doused this turn. Clear it first"
        return None

    def refuse_cost(self, cost: int) -> Reason:
        kept = reserve(self)
        if self.energy < cost + kept:
            why = f" while placing ({kept} stays reserved for the roll)" if kept else ""
            return f"it needs {cost + kept} ⚡{why} and you have {self.energy}"
        return None

    def roll(self) -> None:
        pay_for(self, Verb.ROLL)

    @move(rolls="both")
    def reroll(self) -> None:
        pay_for(self, Verb.REROLL)

    def refuse_reroll(self) -> Reason:
        return refuse_before_roll(self) or self.refuse_cost(cost_of(self, Verb.REROLL))

    @move("Draw a card")
    def draw(self) -> None:
        pay_for(self, Verb.DRAW)
        draw(self, 1)

    def refuse_draw(self) -> Reason:
        return refuse_drawing(self) or self.refuse_cost(cost_of(self, Verb.DRAW))

    @move("Clear the Douse from {}")
    def clear(self, slot: int) -> None:
        pay_for(self, Verb.CLEAR)
        self.slots[slot].doused = False
        emit(self, events.Cleared(slot))
        reach(self, Moment.RULESET + Trigger.CLEARED, 0)

    def refuse_clear(self, slot: int) -> Reason:
        if not self.slots[slot].doused:
            return f"brazier {slot + 1} is not Doused now"
        return self.refuse_cost(cost_of(self, Verb.CLEAR))

    # The answers to Redirect and Displace.

    def refuse_while_asked(self, verb: int) -> Reason:
        if self.prompt == Prompt.DISPLACE:
            is_answer = verb == Verb.SWAP or verb == Verb.SKIP
        else:
            is_answer = Verb.MOVE <= verb <= Verb.TAKE and verb != Verb.SWAP
        if is_answer:
            return None
        return f"{self.prompt.name.title()} is waiting for your choice. Make it, or skip"

    def refuse_skip(self) -> Reason:
        if self.phase != Phase.CHOOSING:
            return "no Redirect or Displace is waiting for a choice"
        return None

    def refuse_pair(self, slot: int, to_slot: int) -> Reason:
        return self.refuse_skip() or (
            "it takes two different braziers" if slot == to_slot else None
        )

    @move("Move the Charge from {} to {}", word="move")
    def redirect(self, slot: int, to_slot: int) -> None:
        move_charge(self, slot, to_slot)

    def refuse_redirect(self, slot: int, to_slot: int) -> Reason:
        if reason := self.refuse_pair(slot, to_slot):
            return reason
        if not self.slots[slot].charged:
            return f"brazier {slot + 1} has no Charge"
        if self.slots[slot].held:
            return f"the Charge in brazier {slot + 1} is held for good"
        return (
            f"brazier {to_slot + 1} already has a Charge" if self.slots[to_slot].charged else None
        )

    @move("Give your Weak to the enemy")
    def give_weak(self) -> None:
        move_weak(self, True)

    def refuse_give_weak(self) -> Reason:
        lacking = None if self.player.weak else "you have no Weak"
        return self.refuse_skip() or lacking or self.refuse_gain(Thing.WEAK, ENEMY, 0)

    @move("Take the enemy's Weak")
    def take_weak(self) -> None:
        move_weak(self, False)

    def refuse_take_weak(self) -> Reason:
        lacking = None if self.enemy.weak else "the enemy has no Weak"
        return self.refuse_skip() or lacking or self.refuse_gain(Thing.WEAK, YOU, 0)

    @move("Swap {} and {}", unordered=True)
    def swap(self, slot: int, to_slot: int) -> None:
        swap_cards(self, slot, to_slot)

    def refuse_swap(self, slot: int, to_slot: int) -> Reason:
        is_idle = self.slots[slot].card == NO_CARD and self.slots[to_slot].card == NO_CARD
        return self.refuse_pair(slot, to_slot) or ("both braziers are empty" if is_idle else None)

    @move("Skip {choice}")
    def skip(self) -> None:
        emit(self, events.Skipped(self.prompt))

    @move("Give your {} to the enemy")
    def give(self, status: int) -> None:
        move_status(self, status, True)

    def refuse_give(self, status: int) -> Reason:
        return self.refuse_skip() or self.refuse_moving(status, YOU)

    @move("Take the enemy's {}")
    def take(self, status: int) -> None:
        move_status(self, status, False)

    def refuse_take(self, status: int) -> Reason:
        return self.refuse_skip() or self.refuse_moving(status, ENEMY)

    def refuse_moving(self, status: int, giver: int) -> Reason:
        if self.text.statuses[SIDES * status + giver] == 0:
            return "you have none" if giver == YOU else "the enemy has none"
        if is_fixed(self, status):
            return "that status is fixed, so it cannot be redirected"
        return self.refuse_gain(Thing.STATUS, ENEMY - giver, status)

    def refuse_gain(self, thing: int, side: int, which: int) -> Reason:
        return None if can_gain(self, thing, side, which) else "the other fighter cannot gain it"


Verb = FourBraziers.Verb
