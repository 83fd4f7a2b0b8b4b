"""The events of Four Braziers, and their wording."""

from typing import NamedTuple

from braziers.core.elements import NO_SLOT, element_title
from braziers.core.settings import PERCENT
from braziers.core.words import Calculation, LogLine, Names, counted
from braziers.rulesets.four_braziers.pairing import Pairing
from braziers.rulesets.four_braziers.state import Prompt


def brazier(slot: int) -> str:
    return f"{element_title(slot)} ({slot + 1})"


def route_of(to_enemy: bool, names: Names) -> str:
    return f"to {names.enemy}" if to_enemy else f"from {names.enemy} to yourself"


class EnergyGained(NamedTuple):
    amount: int
    base: int
    charges: int

    def words(self, names: Names) -> LogLine:
        """Whatever the base and the Charges do not account for comes from text."""
        charges, rest = counted(self.charges, "Charge"), self.amount - self.base - self.charges
        if rest == self.amount > 0:
            return LogLine(f"You gain {self.amount} ⚡.", "good", f"+{self.amount} ⚡")
        if rest:
            due = f"{'+' if rest > 0 else '−'} {abs(rest)} from last turn"
            return LogLine(f"Energy: {self.base} + {charges} {due} = {self.amount} ⚡.")
        if self.base and self.charges:
            return LogLine(f"Energy: {self.base} + {charges} = {self.amount} ⚡.")
        if self.charges:
            return LogLine(f"Energy: {self.amount} ⚡ from {charges}.")
        return LogLine(f"Energy: {self.amount} ⚡.")


class EnergySpent(NamedTuple):
    amount: int
    left: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You pay {self.amount} ⚡, leaving {self.left}.")


class EnergyDue(NamedTuple):
    change: int

    def words(self, names: Names) -> LogLine:
        more = f"{abs(self.change)} {'more' if self.change > 0 else 'less'} ⚡ next turn"
        return LogLine(f"You will have {more}.", "good" if self.change > 0 else "bad", more)


class Placed(NamedTuple):
    card: int
    slot: int
    pairing: Pairing

    def words(self, names: Names) -> LogLine:
        card = names.cards[self.card]
        return LogLine(f"You place {card} in {brazier(self.slot)}: {self.pairing.name}.", "move")


class Charged(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{brazier(self.slot)} is charged: +1 ⚡ a turn.", "good", "+1 ⚡ a turn")


class ChargeRemoved(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"The Charge in {brazier(self.slot)} is removed.", "bad", "removes Charge")


class ChargeSpent(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"The Charge in {brazier(self.slot)} is spent.", tag="spends Charge")


class Doused(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        text = f"{brazier(self.slot)} is Doused: blocked next turn."
        return LogLine(text, "bad", "blocks next turn")


class Cleared(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You clear the Douse from {brazier(self.slot)}.", "move")


class DouseLifted(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"The Douse on {brazier(self.slot)} is cleared.", "good", "clears Douse")


class Fizzled(NamedTuple):
    slot: int
    doused: bool
    by_swift: bool

    def words(self, names: Names) -> LogLine:
        if self.slot == NO_SLOT:
            return LogLine("Every brazier is empty: nothing resolves.")
        fault = f"{brazier(self.slot)} is {'Doused' if self.doused else 'empty'}"
        return LogLine(f"{fault}: {'SWIFT adds nothing' if self.by_swift else 'nothing resolves'}.")


class Resolved(NamedTuple):
    card: int
    slot: int
    pairing: Pairing
    strong: bool
    swift: bool
    by_swift: bool

    def words(self, names: Names) -> LogLine:
        boosts = []
        if self.strong:
            boosts.append("STRONG")
        if self.swift:
            boosts.append("SWIFT")
        card = names.cards[self.card]
        lead = "By SWIFT, " if self.by_swift else ""
        manner = ", ".join([self.pairing.name, *boosts])
        text = f"{lead}{card} resolves in {brazier(self.slot)}: {manner}."
        return LogLine(text, "move", " ".join([card, *boosts]))


class Output(NamedTuple):
    amount: int
    is_block: bool
    base: int
    pairing: Pairing
    pairing_multiplier: int
    strong_multiplier: int
    escalation: int

    def words(self, names: Names) -> LogLine:
        calculation = Calculation(self.base).times(self.pairing_multiplier, self.pairing.name)
        if self.strong_multiplier != PERCENT:
            calculation.times(self.strong_multiplier, "STRONG")
        calculation.rounded().plus(self.escalation, "escalation")
        return LogLine(
            f"{'Block' if self.is_block else 'Damage'}: {calculation.equals(self.amount)}"
        )


class Recoiled(NamedTuple):
    damage: int
    listed: int
    blocked: int
    stood: int
    hp: int

    def words(self, names: Names) -> LogLine:
        calculation = Calculation(self.listed).minus(self.blocked, "Block")
        damage = calculation.minus(self.stood, "standing Block").equals(self.damage)
        text = f"RUPTURE recoil: you take {damage}, leaving {self.hp} HP."
        return LogLine(text, "bad", f"you take {self.damage}")


class Escalated(NamedTuple):
    amount: int
    total: int

    def words(self, names: Names) -> LogLine:
        text = f"Escalate: escalation rises by {self.amount} to +{self.total}."
        return LogLine(text, "good", f"+{self.amount} escalation")


class Asked(NamedTuple):
    prompt: Prompt
    has_choices: bool

    def words(self, names: Names) -> LogLine:
        verb = self.prompt.name.title()
        if self.has_choices:
            return LogLine(f"{verb}: your choice.", tag=verb)
        return LogLine(f"{verb}: there is nothing to move.")


class Skipped(NamedTuple):
    prompt: Prompt

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You skip {self.prompt.name.title()}.", "move")


class ChargeMoved(NamedTuple):
    source: int
    target: int

    def words(self, names: Names) -> LogLine:
        route = f"from {brazier(self.source)} to {brazier(self.target)}"
        return LogLine(f"You redirect the Charge {route}.", "move")


class WeakMoved(NamedTuple):
    amount: int
    to_enemy: bool

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You redirect {self.amount} Weak {route_of(self.to_enemy, names)}.", "move")


class StatusMoved(NamedTuple):
    amount: int
    status: int
    to_enemy: bool

    def words(self, names: Names) -> LogLine:
        status = f"{self.amount} {names.statuses[self.status]}"
        return LogLine(f"You redirect {status} {route_of(self.to_enemy, names)}.", "move")


class Swapped(NamedTuple):
    first: int
    second: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You swap {brazier(self.first)} and {brazier(self.second)}.", "move")


class Displaced(NamedTuple):
    card: int
    slot: int
    pairing: Pairing

    def words(self, names: Names) -> LogLine:
        card = names.cards[self.card]
        text = f"{card} is now in {brazier(self.slot)}: {self.pairing.name}."
        return LogLine(text, tag=f"{card} to {self.pairing.name}")


class Held(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        text = f"Hold: the Charge in {brazier(self.slot)} is permanent, and it cannot be Doused."
        return LogLine(text, "good", "holds Charge")


class BlockStood(NamedTuple):
    amount: int
    total: int

    def words(self, names: Names) -> LogLine:
        text = f"Hold: {self.amount} Block becomes standing Block (now {self.total})."
        return LogLine(text, "good", "Block stands")


class Wiped(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        text = f"Void: {brazier(self.slot)} is wiped of Charge and Douse, and has no verb."
        return LogLine(text, "shunya", "wipes, no verb")


class EscalationReset(NamedTuple):
    amount: int

    def words(self, names: Names) -> LogLine:
        return LogLine(
            f"Void: escalation falls from +{self.amount} to 0.", "bad", "escalation to 0"
        )
