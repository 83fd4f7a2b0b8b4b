"""The rules of Four Braziers as a player reads them, under one design's settings."""

from dataclasses import dataclass

from braziers.core.elements import BLANK, SLOTS, element_name, element_title
from braziers.core.words import factor
from braziers.rulesets.four_braziers.in_use import MechanicsInUse
from braziers.rulesets.four_braziers.pairing import (
    Pairing,
    clockwise,
    multiplier_of,
    pairing_between,
)
from braziers.rulesets.four_braziers.settings import (
    BrazierVerb,
    ChargePays,
    DouseStarts,
    EmptyRoll,
    PureMatch,
)
from braziers.rulesets.four_braziers.state import State
from braziers.rulesets.four_braziers.vocabulary import Word
from braziers.schema.rulebook import (
    InPlay,
    Rulebook,
    RuleLine,
    Section,
    Slot,
    Track,
    line,
    lines,
    listed,
    say,
)

USUAL_WHEEL = (1, 2, 3, 0)


def rulebook(fight: State, play: InPlay) -> Rulebook:
    rules = fight.rules
    book = Writer(rules, play, fight)
    return Rulebook(
        turn_start=f"Set your energy to {rules.base_energy}, plus 1 for each charged brazier.",
        steps=book.steps(),
        sections=(
            Section("Pairings", book.pairings()),
            Section("Resolving a card", book.resolving()),
            Section("The braziers' verbs", book.verb_lines()),
        ),
        defences=("Block", "standing Block") if book.has_standing_block else ("Block",),
        text=book.text(),
        fixed=say(BrazierVerb.REDIRECT in book.verbs and "Redirect cannot move it."),
        elements={element_name(at): book.brazier(at) for at in range(SLOTS)},
        slots=tuple(map(book.slot, range(SLOTS))),
        tracks=book.tracks(),
    )


def price(energy: int) -> str:
    return f"for {energy} energy" if energy else "for free"


@dataclass(frozen=True)
class Writer(MechanicsInUse):
    fight: State

    @property
    def feeds(self) -> tuple[int, ...]:
        """For each element, the one that it feeds. A variant may have another wheel."""
        return tuple(clockwise(self.fight, element) for element in range(SLOTS))

    @property
    def wheel(self) -> str:
        if self.feeds == USUAL_WHEEL:
            return "Each element feeds the next, and Prithvi feeds Agni."
        pairs = enumerate(self.feeds)
        return (
            listed(f"{element_title(one)} feeds {element_title(fed)}" for one, fed in pairs) + "."
        )

    def multiplier(self, pairing: Pairing) -> str:
        return f"×{factor(multiplier_of(self.fight, pairing))}"

    def steps(self) -> tuple[RuleLine, ...]:
        rules, numbers = self.rules, self.play.numbers
        first, later = rules.first_reroll_cost, rules.later_reroll_cost
        spends = [
            self.affords(rules.draw_cost) and f"draw a card {price(rules.draw_cost)}",
            self.affords(rules.clear_cost) and f"clear a Doused brazier {price(rules.clear_cost)}",
        ]
        falls_back = rules.empty_roll == EmptyRoll.LOWEST_OCCUPIED and numbers != {BLANK}
        lowest = listed([BLANK in numbers and "a blank", falls_back and "an empty brazier"], "or")
        return lines(
            line("Place", "Put any cards from your hand into empty braziers, for free."),
            line(
                "Roll",
                f"You must roll, {price(rules.roll_cost)}.",
                rules.roll_cost and "Keep that much back.",
                "After that you can place no more cards.",
                self.affords(first) and f"You may reroll once {price(first)}.",
                self.affords(first + later) and f"Each further reroll costs {later}.",
            ),
            any(spends)
            and line("Spend", f"Before or after the roll, you may {listed(spends, 'or')}."),
            line(
                "End the turn",
                "The number die names a brazier, and its card resolves.",
                lowest and f"For {lowest}, take the lowest brazier that has a card.",
                "If it is empty or Doused, nothing resolves.",
                "Other cards stay where they are.",
            ),
        )

    def pairings(self) -> tuple[RuleLine, ...]:
        rules = self.rules
        douses = "resolves" if rules.douse_starts == DouseStarts.RESOLVE else "enters"
        absorbs = "any Block absorbs" if rules.recoil_blockable else "ignores Block"
        pure, charge, douse, rupture = (f"{each.name} {self.multiplier(each)}" for each in Pairing)
        return lines(
            line(
                "",
                "Braziers 1 to 4 are Agni, Jal, Vayu and Prithvi.",
                self.wheel,
            ),
            line(pure, "The card is of the brazier's element."),
            line(
                charge,
                "The card feeds the brazier.",
                "As it enters, the brazier gains a Charge, if it has none.",
                rules.charge_pays == ChargePays.AT_ONCE
                and "If placing it brings a new Charge, gain 1 energy at once.",
            ),
            line(
                douse,
                "The brazier feeds the card.",
                f"When the card {douses}, the brazier is Doused for the next turn:",
                "no card can be placed or resolve there.",
            ),
            line(
                rupture,
                "Neither feeds the other.",
                "When the card resolves it is exhausted.",
                rules.rupture_recoil
                and f"You take {rules.rupture_recoil} recoil, which {absorbs}.",
            ),
            self.play.akasha
            and line(
                "Akasha",
                "Such a card is PURE in any brazier, and ignores a Douse.",
                "When it resolves it is exhausted, and the brazier loses any Charge and Douse.",
                self.has_verbs and "The verb is skipped.",
                self.has_escalation and "In brazier 1, it then sets escalation to 0.",
            ),
        )

    def resolving(self) -> tuple[RuleLine, ...]:
        rules = self.rules
        unless = ", unless Hold keeps it" if self.holds else ""
        unscaled = "Weak and draws are" if self.play.weak else "Draws are"
        return lines(
            line(
                "",
                "Multiply its damage and its Block by its pairing, and round down.",
                self.has_escalation and "Add your escalation to each that the card has.",
                f"{unscaled} never multiplied.",
            ),
            line(
                "",
                "Do what it says, and discard it.",
                f"Then the brazier loses its Charge{unless}.",
                self.has_verbs and "Last comes the brazier's verb.",
            ),
            self.has_strong
            and line(
                f"STRONG ×{factor(rules.strong_multiplier)}",
                "The element die shows the brazier's element. Multiply again before you round.",
            ),
            self.can_match
            and line(
                "SWIFT",
                "The element die shows the card's element,",
                "even in a PURE pairing."
                if rules.pure_match == PureMatch.BOTH
                else "and the pairing is not PURE.",
                "Then the card in the next brazier (1 follows 4)"
                if self.feeds == USUAL_WHEEL
                else "Then the card in the brazier that this one feeds",
                "resolves too, unless Doused.",
                "The element die does nothing for that card.",
                self.has_verbs and not rules.swift_verb and "Its brazier's verb is skipped.",
            ),
        )

    def meaning(self, verb: BrazierVerb) -> str:
        moved = [self.play.weak and "all Weak", self.play.loose_statuses and "all of one status"]
        return {
            BrazierVerb.ESCALATE: f"Gain {self.rules.escalation_step} escalation, which lasts.",
            BrazierVerb.REDIRECT: say(
                "You may move a Charge to an uncharged brazier.",
                any(moved) and f"Or move {listed(moved, 'or')} from one fighter to the other.",
            ),
            BrazierVerb.DISPLACE: say(
                "You may swap the contents of two braziers.",
                "Each card enters its new brazier. Charges and Douses do not move.",
            ),
            BrazierVerb.HOLD: say(
                "A Charge here is held: it is never spent or moved, and keeps off any Douse.",
                "Your Block becomes standing Block, which lasts until damage uses it up.",
            ),
        }.get(verb, "")

    def brazier(self, at: int) -> RuleLine:
        verb = self.verbs[at]
        if verb is BrazierVerb.NONE:
            return RuleLine(element_title(at), "It has no verb of its own.")
        return RuleLine(f"{element_title(at)}: {verb.name.title()}", self.meaning(verb))

    def verb_lines(self) -> tuple[RuleLine, ...]:
        def where(verb: BrazierVerb) -> str:
            return listed(element_title(at) for at, each in enumerate(self.verbs) if each is verb)

        return lines(
            *(
                line(f"{where(verb)}: {verb.name.title()}", self.meaning(verb))
                for verb in dict.fromkeys(self.verbs)
            )
        )

    def text(self) -> tuple[RuleLine, ...]:
        words = self.play.words
        return lines(
            line(
                "",
                "In a card's plain sentences, each hit and each gain of your Block is worked out",
                "as its numbers are. No other text is multiplied.",
            ),
            Word.ENERGY in words
            and line(
                "Energy",
                "What you gain or lose after ending the turn counts toward the next.",
                self.rules.roll_cost and "You always keep enough to roll.",
            ),
            words & {Word.DOUSE} and line("Douse", "It is for the next turn."),
            Word.CLEAR_DOUSES in words and line("Clear every Douse", "Next turn's go too."),
            Word.REMOVE_CHARGES in words
            and self.holds
            and line("Remove every Charge", "A held Charge stays."),
            Word.STANDING_BLOCK in self.play.gains
            and not self.holds
            and line("Standing Block", "It lasts until damage uses it up."),
            self.play.stays
            and line("Stays", "The card keeps its brazier, unless it is exhausted."),
        )

    def slot(self, at: int) -> Slot:
        verb = self.verbs[at]
        pairings = (
            RuleLine(element_title(element), f"{each.name} {self.multiplier(each)}")
            for element in ((at + ahead) % SLOTS for ahead in range(SLOTS))
            for each in [Pairing(pairing_between(self.fight, element, at))]
        )
        held = ("Held",) if verb is BrazierVerb.HOLD else ()
        return Slot(
            f"{element_title(at)} brazier",
            element_name(at),
            tuple(pairings),
            ("Charge", *held, "Doused now", "Doused next"),
            line(verb.name.title(), self.meaning(verb)),
            self.feeds[at],
        )

    def tracks(self) -> tuple[Track, ...]:
        base = self.rules.base_energy
        income = f"Each turn, {base} + your Charges."
        tracks = [Track("Energy", base, self.most_energy, "energy", income)]
        if self.has_escalation:
            note = "Add it to a card's damage and Block."
            tracks.append(Track("Escalation", symbol="rise", note=note))
        if self.has_standing_block:
            note = "It is used after your Block."
            tracks.append(Track("Standing Block", symbol="block", note=note))
        return tuple(tracks)
