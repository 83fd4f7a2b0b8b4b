"""Variants of the built-in rulesets, as a designer writes them."""

from braziers.rules import (
    BLANK,
    FourBraziers,
    Status,
    Wells,
    card_name,
    element_name,
    move,
    resource,
    setting,
    slot_name,
    state,
)


class Widdershins(FourBraziers):
    """The wheel turns the other way."""

    def clockwise(self, element):
        """Wheel: each element feeds the one before it."""
        return (element - 1) % 4


class KeepADie(FourBraziers):
    """A reroll may keep either die."""

    keep_cost = setting(1, "Energy to reroll one die", low=1)

    @move("Keep the number", rolls="element")
    def keep_number(self):
        """Pay {keep_cost} energy to roll the element die again."""
        self.energy -= self.keep_cost

    def refuse_keep_number(self):
        return self.refuse_cost(self.keep_cost)

    @move("Keep the element", rolls="number")
    def keep_element(self):
        """Pay {keep_cost} energy to roll the number die again."""
        self.energy -= self.keep_cost

    def refuse_keep_element(self):
        return self.refuse_cost(self.keep_cost)


class OiledBraziers(FourBraziers):
    """Each brazier has a well of oil, which the element die fills."""

    pour = setting(2, "Oil that an element pours")
    well_size = setting(4, "The most oil in one well")
    stoke_cost = setting(3, "Oil to stoke a brazier", low=1)
    oil = resource("It stokes its own brazier.", per="element", most="well_size")
    stoked = state("Oil has been paid into this brazier.", start=False, per="slot")

    def after_roll(self):
        """An element pours {pour} oil into its brazier's well."""
        if self.element != BLANK:
            self.oil[self.element] += self.pour

    @move
    def stoke(self, slot):
        """Pay {stoke_cost} of a brazier's own oil to stoke it."""
        self.oil[slot] -= self.stoke_cost
        self.stoked[slot] = True

    def refuse_stoke(self, slot):
        if self.stoked[slot]:
            return f"{slot_name(slot)} is stoked already"
        if self.oil[slot] < self.stoke_cost:
            return f"it needs {self.stoke_cost} {element_name(slot)} oil"
        return None

    def scale(self, amount, slot, marks, is_block):
        """Stoked brazier: its card has double damage and Block."""
        amount = super().scale(amount, slot, marks, is_block)
        return 2 * amount if self.stoked[slot] else amount

    def resolve(self, slot, strong, by_swift):
        """Stoked brazier: it is stoked until a card has resolved there."""
        super().resolve(slot, strong, by_swift)
        self.stoked[slot] = False


class Offerings(Wells):
    """Cards can be poured into their wells, and clogs burn."""

    jal_cap = 5
    slide = None

    @move("Offer {} to {}", when="before")
    def offer(self, card, element):
        """Discard a card to put 2 in any well but its own."""
        self.discard_from_hand(card)
        self.wells[element] += 2

    def refuse_offer(self, card, element):
        if self.face_of(card).element == element:
            return f"{card_name(card)} is of that element"
        return None

    def end_turn(self):
        """Each clog deals 1 damage."""
        super().end_turn()
        self.deal(sum(1 for slot in self.slots if slot.status == Status.CLOGGED))
