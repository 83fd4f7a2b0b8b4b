"""Which mechanics of Four Braziers a design has, so that its rule book leaves out the others."""

from dataclasses import dataclass

from braziers.core.elements import BLANK, SLOTS
from braziers.core.settings import PERCENT
from braziers.rulesets.four_braziers.settings import BrazierVerb, Settings
from braziers.rulesets.four_braziers.vocabulary import Word
from braziers.schema.rulebook import InPlay


@dataclass(frozen=True)
class MechanicsInUse:
    rules: Settings
    play: InPlay

    @property
    def verbs(self) -> list[BrazierVerb]:
        """Each brazier's verb. Escalating by 0 counts as none."""
        rules = self.rules
        given = [rules.agni_verb, rules.jal_verb, rules.vayu_verb, rules.prithvi_verb]
        if rules.escalation_step > 0:
            return given
        return [BrazierVerb.NONE if verb is BrazierVerb.ESCALATE else verb for verb in given]

    @property
    def has_verbs(self) -> bool:
        return set(self.verbs) != {BrazierVerb.NONE}

    @property
    def holds(self) -> bool:
        return BrazierVerb.HOLD in self.verbs

    @property
    def has_escalation(self) -> bool:
        return BrazierVerb.ESCALATE in self.verbs or Word.ESCALATION in self.play.gains

    @property
    def has_standing_block(self) -> bool:
        return self.holds or Word.STANDING_BLOCK in self.play.gains

    @property
    def can_match(self) -> bool:
        return self.play.elements != {BLANK}

    @property
    def has_strong(self) -> bool:
        matters = self.rules.strong_multiplier != PERCENT or Word.STRONG in self.play.words
        return self.can_match and matters

    @property
    def most_energy(self) -> int | None:
        return None if Word.ENERGY in self.play.gains else self.rules.base_energy + SLOTS

    def affords(self, energy: int) -> bool:
        return self.most_energy is None or self.rules.roll_cost + energy <= self.most_energy
