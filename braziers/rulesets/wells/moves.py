"""The moves of Wells: when each is allowed, what it costs (W3, W5) and what it does."""

from braziers.core.cards import draw
from braziers.core.elements import Element, element_title
from braziers.core.fight import NO_CARD, Phase
from braziers.core.moves import Action, Refusal, refuse_before_roll, refuse_drawing
from braziers.core.prices import apply_price_modifiers, draw_price, reroll_price
from braziers.core.rule import rule, rule_of
from braziers.core.words import counted
from braziers.frame.declarations import Reason, move
from braziers.rulesets.wells.firing import clear_clog, slide_to
from braziers.rulesets.wells.laws import add_blunt, convert_wells, detonate_agni, pay
from braziers.rulesets.wells.state import NullWell, State, Status
from braziers.rulesets.wells.vocabulary import Word


@rule_of(State)
def cost_of(fight: State, verb: int, well: int) -> int:
    rules, from_jal = fight.rules, well == Element.JAL
    if verb == Verb.REROLL:
        return reroll_price(fight, rules.reroll_cost_jal if from_jal else rules.reroll_cost_vayu)
    if verb == Verb.DRAW:
        return draw_price(fight, rules.draw_cost_jal if from_jal else rules.draw_cost_vayu)
    if verb == Verb.CLEAR:
        return rules.clear_cost_jal if from_jal else rules.clear_cost_vayu
    return rules.slide_cost if verb == Verb.SLIDE else rules.blunt_cost


@rule
def payer(action: Action) -> int:
    """The well that a priced move is paid from."""
    if action.verb == Verb.REROLL or action.verb == Verb.DRAW:
        return action.first
    return action.second if action.verb == Verb.CLEAR else Element.JAL


@rule
def price(fight: State, action: Action) -> int:
    return cost_of(fight, action.verb, payer(action))


@rule_of(State)
def pay_for(fight: State, verb: int, well: int) -> None:
    due = cost_of(fight, verb, well)
    apply_price_modifiers(fight, verb == Verb.REROLL, verb == Verb.DRAW)
    pay(fight, well, due)


@rule_of(State)
def cards_bought(fight: State, well: int) -> int:
    return fight.rules.draw_cards_jal if well == Element.JAL else fight.rules.draw_cards_vayu


@rule_of(State)
def rerolls_left(fight: State) -> int:
    return fight.rules.reroll_limit - max(0, fight.rolls - 1)


class Wells(State):
    """Each roll fills a well, wells pay for everything, and no two work the same way."""

    __slots__ = ()
    COUNTS = (("wells", Element.AGNI), ("blunt", Word.BLUNT))

    def refuse_payer(self, well: int) -> Reason:
        can_pay = well == Element.JAL or well == Element.VAYU
        return None if can_pay else "only Jal or Vayu can pay for that"

    def refuse_cost(self, cost: int, well: int) -> Reason:
        if self.wells[well] < cost:
            return f"it needs {cost} {element_title(well)} and you have {self.wells[well]}"
        return None

    def refuse_price(self, verb: int, well: int) -> Reason:
        return self.refuse_cost(cost_of(self, verb, well), well)

    def refuse_text_reroll(self) -> Reason:
        if rerolls_left(self) > 0:
            return None
        return f"this design allows {counted(self.rules.reroll_limit, 'reroll')} a turn"

    @move("Reroll with {}", rolls="both")
    def reroll(self, well: int) -> None:
        pay_for(self, Verb.REROLL, well)

    def refuse_reroll(self, well: int) -> Reason:
        reason = self.refuse_payer(well) or self.refuse_text_reroll()
        return reason or refuse_before_roll(self) or self.refuse_price(Verb.REROLL, well)

    @move("Draw with {}")
    def draw(self, well: int) -> None:
        pay_for(self, Verb.DRAW, well)
        draw(self, cards_bought(self, well))

    def refuse_draw(self, well: int) -> Reason:
        if reason := self.refuse_payer(well):
            return reason
        if cards_bought(self, well) == 0:
            return "in this design it would draw no cards"
        return refuse_drawing(self) or self.refuse_price(Verb.DRAW, well)

    @move("Clear {} with {}")
    def clear(self, slot: int, well: int) -> None:
        pay_for(self, Verb.CLEAR, well)
        clear_clog(self, slot)

    def refuse_clear(self, slot: int, well: int) -> Reason:
        if reason := self.refuse_payer(well):
            return reason
        if self.slots[slot].status != Status.CLOGGED:
            return f"slot {slot + 1} has no clogged card"
        return self.refuse_price(Verb.CLEAR, well)

    @move("Detonate Agni")
    def detonate(self) -> None:
        detonate_agni(self)

    def refuse_detonate(self) -> Reason:
        return None if self.wells[Element.AGNI] > 0 else "Agni has no charge"

    @move("Blunt the next attack", word="blunt")
    def buy_blunt(self) -> None:
        pay_for(self, Verb.BLUNT, Element.JAL)
        add_blunt(self)

    def refuse_buy_blunt(self) -> Reason:
        return self.refuse_price(Verb.BLUNT, Element.JAL)

    @move("Slide the card in {} to {}")
    def slide(self, slot: int, to_slot: int) -> None:
        pay_for(self, Verb.SLIDE, Element.JAL)
        slide_to(self, slot, to_slot)

    def refuse_slide(self, slot: int, to_slot: int) -> Reason:
        if self.phase == Phase.ROLLED and not self.rules.slide_after_roll:
            return "in this design no card slides after the roll"
        if self.slots[slot].card == NO_CARD:
            return f"slot {slot + 1} is empty"
        if self.slots[to_slot].card != NO_CARD:
            return Refusal.OCCUPIED
        return self.refuse_price(Verb.SLIDE, Element.JAL)

    @move("Convert {} into {}")
    def convert(self, well: int, to_well: int) -> None:
        convert_wells(self, well, to_well)

    def refuse_convert(self, well: int, to_well: int) -> Reason:
        if self.null_well == NullWell.CLOSED:
            return "the Null Well is closed until Shunya fires"
        if self.null_well == NullWell.SEALED:
            return "the Null Well has made its one conversion, and is sealed"
        if well == to_well:
            return "it takes two different wells"
        return self.refuse_cost(self.rules.convert_from, well)


Verb = Wells.Verb
