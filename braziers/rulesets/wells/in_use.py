"""Which mechanics of Wells a design has, so that its rule book leaves out the others."""

from dataclasses import dataclass

from braziers.core.elements import BLANK
from braziers.rulesets.wells.settings import PrimeFires, Settings
from braziers.rulesets.wells.vocabulary import Trigger, Word
from braziers.schema.rulebook import InPlay, listed


@dataclass(frozen=True)
class MechanicsInUse:
    rules: Settings
    play: InPlay

    @property
    def primes_at_end(self) -> bool:
        return self.rules.prime_fires == PrimeFires.TURN_END

    @property
    def rolls_elements(self) -> bool:
        return set(self.rules.element_die.faces) != {BLANK}

    @property
    def blank_pours(self) -> bool:
        return BLANK in self.rules.element_die.faces and self.rules.blank_pour > 0

    @property
    def pour_shrinks(self) -> bool:
        return self.rolls_elements and self.rules.pour > self.rules.min_pour

    @property
    def detonates(self) -> bool:
        return self.rules.detonate_damage > 0 or Trigger.DETONATED in self.play.triggers

    @property
    def buys_blunt(self) -> bool:
        return self.rules.blunt_amount > 0 and bool(self.price(self.rules.blunt_cost))

    @property
    def has_blunt(self) -> bool:
        return self.buys_blunt or Word.BLUNT in self.play.gains

    def price(self, jal: int | None, vayu: int | None = None) -> str:
        """Such as "2 Jal or 1 Vayu". Empty if it can never be paid."""
        in_jal = jal is not None and jal <= self.rules.jal_cap
        return listed([in_jal and f"{jal} Jal", vayu is not None and f"{vayu} Vayu"], "or")
