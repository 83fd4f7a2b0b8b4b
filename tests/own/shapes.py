"""A ruleset with every shape of move and of state, for the board to show."""

from braziers.rules import Ruleset, move, resource, slot_name, state


class Shapes(Ruleset):
    """Every shape of move."""

    coin = resource("It pays for moves.", start=9, most=20)
    sap = resource("It does nothing.", per="element", most=3)
    tide = state("It turns.", start=False)
    ward = state("It marks a slot.", per="slot")

    @move
    def rest(self):
        """Turn the tide, and gain 2 Block."""
        self.tide = not self.tide
        self.gain_block(2)

    @move("Guard {}")
    def guard(self, slot):
        """Pay 1 Coin to ward a slot."""
        self.coin -= 1
        self.ward[slot] += 1

    def refuse_guard(self, slot):
        if slot == 3:
            return f"{slot_name(slot)} cannot be warded"
        return None if self.coin else "you have no Coin"

    @move
    def tap(self, element):
        """Gain 1 Sap."""
        self.sap[element] += 1

    @move("Burn {}")
    def burn(self, card):
        """Discard a card to deal 1."""
        self.discard_from_hand(card)
        self.deal(1)

    @move("Bury {} under {}")
    def bury(self, card, slot):
        """Discard a card to ward a slot."""
        self.discard_from_hand(card)
        self.ward[slot] += 1

    @move
    def link(self, slot, to_slot):
        """Ward two slots, or one twice."""
        self.ward[slot] += 1
        self.ward[to_slot] += 1

    @move(unordered=True)
    def blend(self, element, other_element):
        """Gain 1 of two Saps."""
        self.sap[element] += 1
        self.sap[other_element] += 1

    @move("Water {} with {}")
    def water(self, slot, element):
        """Ward a slot, and gain 1 Sap."""
        self.ward[slot] += 1
        self.sap[element] += 1

    @move(rolls="element")
    def spin_again(self):
        """Roll the element die again."""

    @move("Spin for {}", rolls="number")
    def spin(self, element):
        """Gain 1 Sap, and roll the number die again."""
        self.sap[element] += 1
