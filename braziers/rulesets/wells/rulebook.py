"""The rules of Wells as a player reads them, under one design's settings."""

from braziers.core.elements import BLANK, SLOTS
from braziers.core.words import counted
from braziers.rulesets.wells.firing import LADDER_SLOT
from braziers.rulesets.wells.in_use import MechanicsInUse
from braziers.rulesets.wells.state import State
from braziers.rulesets.wells.vocabulary import Word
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


def rulebook(fight: State, play: InPlay) -> Rulebook:
    book = Writer(fight.rules, play)
    return Rulebook(
        steps=book.steps(),
        sections=(
            Section("Cards in slots", book.cards()),
            Section("The four wells", book.wells()),
            Section("Spending, before or after the roll", book.spends()),
        ),
        defences=("Blunt", "Block") if book.has_blunt else ("Block",),
        text=book.text(),
        elements=book.laws(),
        slots=tuple(map(book.slot, range(SLOTS))),
        tracks=book.tracks(),
    )


class Writer(MechanicsInUse):
    def steps(self) -> tuple[RuleLine, ...]:
        rules = self.rules
        poured = max(rules.pour, rules.min_pour)
        return lines(
            not self.primes_at_end
            and line("Primes", "Check the cards that were primed last turn."),
            line("Place", "Put any cards from your hand into the empty slots, 1 to 4, for free."),
            line(
                "Roll",
                "You must roll, for free. After that you can place no more cards.",
                self.rolls_elements and poured and f"An element pours {poured} into its well.",
                self.blank_pours
                and f"A blank element die pours {rules.blank_pour} into each well.",
            ),
            rules.reroll_limit
            and line(
                "Reroll",
                f"Up to {counted(rules.reroll_limit, 'time')} a turn, you may pay",
                f"{self.price(rules.reroll_cost_jal, rules.reroll_cost_vayu)} to roll again.",
                "Each reroll pours too." if rules.rerolls_pour else "A reroll pours nothing.",
            ),
            line(
                "End the turn",
                self.primes_at_end and "First check the cards that were primed last turn.",
                "The number die picks a slot, whose card fires or is primed.",
                BLANK in self.play.numbers and "A blank picks none.",
                "Every card left in a slot clogs, unless it is primed. Then Vayu empties.",
            ),
        )

    def cards(self) -> tuple[RuleLine, ...]:
        rules = self.rules
        return lines(
            line(
                "LOCKED",
                "The picked card fires if the element die shows its element.",
                "Do what it says, and discard it.",
            ),
            line(
                "PRIMED",
                "Otherwise it is primed, and is checked at the",
                f"{'end' if self.primes_at_end else 'start'} of the next turn, in slot order.",
                f"It fires if its element's well holds {rules.prime_threshold} or more,"
                " and nothing is spent. If not, it clogs."
                if rules.prime_threshold
                else "It always fires then.",
            ),
            line(
                "Clogs",
                "A clog keeps its slot, and can still be picked.",
                self.pour_shrinks
                and f"Each takes 1 from an element's pour, down to {rules.min_pour}.",
                self.blank_pours
                and "Each makes a blank miss one well: first Prithvi, then Vayu, Jal and Agni.",
            ),
            self.play.akasha
            and line(
                "Akasha",
                "Such a card fires on the number alone, and is exhausted.",
                (rules.convert_from or rules.convert_to)
                and "The first to fire opens the Null Well: once in the fight, before or after a"
                f" roll, you may take {rules.convert_from} from one well to put"
                f" {rules.convert_to} into another.",
            ),
        )

    def rungs(self) -> list[tuple[int, str]]:
        """The height and the gift of each rung that matters in this design, lowest first."""
        rules, rungs = self.rules, []
        if rules.ladder_block:
            gift = f"each card that you place gives {rules.ladder_block} Block"
            rungs.append((rules.ladder_block_at, gift))
        if self.pour_shrinks or self.blank_pours:
            rungs.append((rules.ladder_unclog_at, "clogs take nothing from a pour"))
        if LADDER_SLOT in self.play.numbers:
            rungs.append((rules.ladder_fire_at, "slot 4 fires on the number alone"))
        return sorted(rungs)

    def ladder(self) -> str:
        return say(*(f"At {height} or more, {gift}." for height, gift in self.rungs()))

    def laws(self) -> dict[str, RuleLine]:
        """A line for each well. It has no text if the well does nothing in this design."""
        rules = self.rules
        detonation = say(
            "Before or after the roll, you may detonate it for free:",
            f"empty it, and deal {rules.detonate_damage} damage for each Agni, as one hit.",
        )
        return {
            "agni": line("Agni", self.detonates and detonation),
            "jal": line("Jal", f"It holds {rules.jal_cap} at most. Any more spills into Prithvi."),
            "vayu": line("Vayu", "It alone empties at the end of every turn."),
            "prithvi": line("Prithvi", self.ladder()),
        }

    def wells(self) -> tuple[RuleLine, ...]:
        return lines(
            line("", "Agni, Jal, Vayu and Prithvi each have a well, which starts empty."),
            *self.laws().values(),
        )

    def spends(self) -> tuple[RuleLine, ...]:
        rules = self.rules
        draws = [
            cards and cost and f"{cost} to draw {counted(cards, 'card')}"
            for cards, cost in (
                (rules.draw_cards_jal, self.price(rules.draw_cost_jal)),
                (rules.draw_cards_vayu, self.price(None, rules.draw_cost_vayu)),
            )
        ]
        return lines(
            any(draws) and line("Draw", f"Pay {listed(draws, 'or')}."),
            line(
                "Clear",
                f"Pay {self.price(rules.clear_cost_jal, rules.clear_cost_vayu)} to discard a clog.",
            ),
            self.price(rules.slide_cost)
            and line(
                "Slide",
                f"Pay {rules.slide_cost} Jal to move a card to an empty slot.",
                "It stays primed or clogged, and is not placed again.",
                not rules.slide_after_roll and "You can slide only before the roll.",
            ),
            self.buys_blunt
            and line(
                "Blunt",
                f"Pay {rules.blunt_cost} Jal to gain {rules.blunt_amount} Blunt.",
                "All your Blunt comes off the next hit on you, and is then gone.",
            ),
        )

    def text(self) -> tuple[RuleLine, ...]:
        gains = self.play.gains
        return lines(
            gains - {Word.BLUNT} and line("", "Clogs take nothing from what text puts in a well."),
            Word.BLUNT in gains
            and not self.buys_blunt
            and line("Blunt", "All of it comes off the next hit on you, and is then gone."),
            Word.CLOG in self.play.words
            and line("Clog", "The card there clogs, even if primed, unless it is firing."),
            Word.CLEAR_CLOGS in self.play.words and line("Clear every clog", "Discard them."),
            self.play.words & {Word.CLOGS, Word.IS_CLOGGED}
            and line("", "A card is no clog while it fires."),
            self.play.stays
            and line("Stays", "The card keeps its slot, and will clog, unless it is exhausted."),
        )

    def slot(self, at: int) -> Slot:
        height = self.rules.ladder_fire_at
        reminders = lines(
            line("Both dice match", "It fires."),
            line("Number alone", "It is primed."),
            line("Not picked", "It clogs."),
        )
        fires = at == LADDER_SLOT and at in self.play.numbers
        note = line(f"At {height} Prithvi", fires and "It fires on the number alone.")
        return Slot("", "", reminders, ("Primed", "Clogged"), note)

    def tracks(self) -> tuple[Track, ...]:
        rules, heights = self.rules, tuple(height for height, _ in self.rungs())
        detonation = say(self.detonates and f"Detonate for {rules.detonate_damage} damage each.")
        tracks = [
            Track("Agni", symbol="agni", note=detonation),
            Track("Jal", most=rules.jal_cap, symbol="jal", note="Any more spills into Prithvi."),
            Track("Vayu", symbol="vayu", note="It empties each turn."),
            Track("Prithvi", symbol="prithvi", note=self.ladder(), marks=heights),
        ]
        if self.has_blunt:
            tracks.append(Track("Blunt", symbol="block"))
        if self.play.akasha:
            tracks.append(Track("Null Well", most=1, symbol="akasha", note="1 while it is open."))
        return tuple(tracks)
