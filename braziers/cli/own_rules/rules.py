"""A ruleset to start from. Change anything: docs/reference/own-rules.md lists what you can write.

Load it with --rules rules.py, or with braziers.rules.load_rules("rules.py").
"""

from braziers.rules import BLANK, SLOTS, Ruleset, move, resource, setting, slot_name, state


class Embers(Ruleset):
    """Cards smoulder while they wait, and Heat bends the dice."""

    # A design can change these. Read one as self.NAME, and write it in a docstring as {NAME}.
    heat_per_roll = setting(1, "Heat that the turn's first roll gives")
    heat_for_match = setting(1, "Heat for each card in a slot whose element is rolled")
    heat_limit = setting(6, "The most Heat that you can hold")
    glow_bonus = setting(3, "Damage and Block for each Glow on a card that fires")
    glow_limit = setting(3, "The most Glow on one card")
    reroll_cost = setting(1, "Heat to roll the number die again", low=1)
    kindle_cost = setting(5, "Heat to fire a card at once", low=1)
    vent_block = setting(1, "Block for each Heat that is vented")

    # What a fight remembers. Card text can gain, count and pay a resource: "Gain 2 Heat".
    heat = resource("It pays for your moves, and lasts from turn to turn.", most="heat_limit")
    glow = state("It builds up on a card that waits in a slot.", per="card")

    # The steps of a turn. Their docstrings are the rules that a player reads.
    def after_roll(self):
        """The first roll gives {heat_per_roll} Heat, and {heat_for_match} more for each card in a
        slot whose element the die shows."""
        if self.rolls == 1:
            self.heat += self.heat_per_roll + self.heat_for_match * self.matches()

    def end_turn(self):
        """The number die picks a slot, whose card fires. Each card that is left gains 1 Glow, up
        to {glow_limit}."""
        self.flare(self.number)
        for slot in SLOTS:
            if self.has_card(slot):
                self.glow[slot] = min(self.glow[slot] + 1, self.glow_limit)

    # Moves. The method refuse_NAME returns the reason against one, or nothing if it is allowed.
    @move("Reroll the number", rolls="number")
    def reroll(self):
        """Pay {reroll_cost} Heat to roll the number die again."""
        self.heat -= self.reroll_cost

    def refuse_reroll(self):
        return self.refuse_price(self.reroll_cost)

    @move("Kindle {}", when="after")
    def kindle(self, slot):
        """Pay {kindle_cost} Heat to fire a card at once."""
        self.heat -= self.kindle_cost
        self.flare(slot)

    def refuse_kindle(self, slot):
        if not self.has_card(slot):
            return f"{slot_name(slot)} is empty"
        return self.refuse_price(self.kindle_cost)

    @move("Vent your Heat")
    def vent(self):
        """Spend all your Heat, and gain {vent_block} Block for each."""
        self.gain_block(self.heat * self.vent_block)
        self.heat = 0

    def refuse_vent(self):
        return self.refuse_price(1)

    # Any other method is yours to call.
    def flare(self, slot):
        """Glow: a card that fires has {glow_bonus} more damage and Block for each."""
        if slot != BLANK:
            self.fire(slot, bonus=self.glow[slot] * self.glow_bonus)

    def matches(self):
        if self.element == BLANK:
            return 0
        return sum(1 for slot in SLOTS if self.element_of(slot) == self.element)

    def refuse_price(self, price):
        if self.heat < price:
            return f"it needs {price} Heat and you have {self.heat}"
        return None
