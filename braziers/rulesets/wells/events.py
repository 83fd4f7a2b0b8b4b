"""The events of Wells, and their wording."""

from typing import NamedTuple

from braziers.core.elements import BLANK, element_title
from braziers.core.words import Calculation, LogLine, Names
from braziers.rulesets.wells.state import Cause, Rung

RUNG_GIFTS: dict[int, str] = {
    Rung.BLOCK: "each card placed grants Block",
    Rung.UNCLOG: "clogs choke nothing",
    Rung.FIRE: "slot 4 fires on the number alone",
}

CAUSES: dict[int, str] = {
    Cause.ELEMENT: "LOCKED by both dice",
    Cause.AKASHA: "LOCKED by the number alone, as Akasha",
    Cause.LADDER: "LOCKED by the number alone, from the Ladder",
    Cause.PRIME: "PRIMED, and its well holds enough",
}


class Poured(NamedTuple):
    amount: int
    well: int
    choked: int

    def words(self, names: Names) -> LogLine:
        well = element_title(self.well)
        poured = (
            Calculation(self.amount + self.choked).minus(self.choked, "choked").equals(self.amount)
        )
        return LogLine(f"{well} gains {poured}.", "good" if self.amount else "bad")


class Spilled(NamedTuple):
    amount: int
    cap: int

    def words(self, names: Names) -> LogLine:
        text = f"Jal is full at {self.cap}: {self.amount} spills into Prithvi."
        return LogLine(text, tag=f"{self.amount} spills")


class RungReached(NamedTuple):
    rung: int
    height: int

    def words(self, names: Names) -> LogLine:
        text = f"The Ladder reaches {self.height}: {RUNG_GIFTS[self.rung]}."
        return LogLine(text, "good", f"reaches rung {self.height}")


class RungLost(NamedTuple):
    rung: int
    height: int

    def words(self, names: Names) -> LogLine:
        text = f"The Ladder falls below {self.height}, where {RUNG_GIFTS[self.rung]}."
        return LogLine(text, "bad", f"loses rung {self.height}")


class Paid(NamedTuple):
    amount: int
    well: int
    left: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You pay {self.amount} {element_title(self.well)}, leaving {self.left}.")


class Gusted(NamedTuple):
    amount: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"Vayu empties: {self.amount} lost.", "bad", f"loses {self.amount} Vayu")


class Detonated(NamedTuple):
    damage: int
    charge: int
    each: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You detonate: {self.charge} Agni × {self.each} = {self.damage}", "move")


class Blunted(NamedTuple):
    amount: int
    total: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You blunt the next attack by {self.amount} (now {self.total}).", "move")


class NullWellOpened(NamedTuple):
    taken: int
    given: int

    def words(self, names: Names) -> LogLine:
        text = f"The Null Well opens for one {self.taken}:{self.given} conversion."
        return LogLine(text, "shunya", "opens Null Well")


class Converted(NamedTuple):
    taken: int
    source: int
    given: int
    target: int

    def words(self, names: Names) -> LogLine:
        source, target = element_title(self.source), element_title(self.target)
        trade = f"{self.taken} {source} into {self.given} {target}"
        return LogLine(f"You convert {trade}. The Null Well seals.", "move")


class Placed(NamedTuple):
    card: int
    slot: int
    ladder_block: int

    def words(self, names: Names) -> LogLine:
        text = f"You place {names.cards[self.card]} in slot {self.slot + 1}"
        if self.ladder_block:
            return LogLine(
                f"{text}, and the Ladder grants Block.", "move", f"+{self.ladder_block} Block now"
            )
        return LogLine(f"{text}.", "move")


class Slid(NamedTuple):
    card: int
    source: int
    target: int

    def words(self, names: Names) -> LogLine:
        route = f"from slot {self.source + 1} to slot {self.target + 1}"
        return LogLine(f"You slide {names.cards[self.card]} {route}.", "move")


class Cleared(NamedTuple):
    card: int
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You clear {names.cards[self.card]} from slot {self.slot + 1}.", "move")


class Fired(NamedTuple):
    card: int
    slot: int
    cause: int

    def words(self, names: Names) -> LogLine:
        card = names.cards[self.card]
        text = f"{card} fires from slot {self.slot + 1}: {CAUSES[self.cause]}."
        return LogLine(text, "move", f"{card} fires")


class Primed(NamedTuple):
    card: int
    slot: int
    well: int
    threshold: int

    def words(self, names: Names) -> LogLine:
        card, need = names.cards[self.card], f"{element_title(self.well)} holds {self.threshold}"
        text = f"{card} is PRIMED in slot {self.slot + 1}: it fires next turn if {need}."
        return LogLine(text, "good", f"{card} PRIMED")


class PrimeLost(NamedTuple):
    card: int
    well: int
    charge: int
    threshold: int

    def words(self, names: Names) -> LogLine:
        card, well = names.cards[self.card], element_title(self.well)
        text = f"{card} loses its prime: {well} holds {self.charge} of {self.threshold}."
        return LogLine(text, "bad", f"{card} loses prime")


class Missed(NamedTuple):
    slot: int

    def words(self, names: Names) -> LogLine:
        if self.slot == BLANK:
            return LogLine("The blank picks no slot.")
        return LogLine(f"The number picks slot {self.slot + 1}, which is empty.")


class Clogged(NamedTuple):
    card: int
    slot: int

    def words(self, names: Names) -> LogLine:
        text = f"{names.cards[self.card]} clogs slot {self.slot + 1}."
        return LogLine(text, "bad", f"slot {self.slot + 1} clogs")
