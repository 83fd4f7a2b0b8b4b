"""The events of Wells, and their wording."""

from typing import NamedTuple

from braziers.core.elements import BLANK, element_title
from braziers.core.words import Line, Names, Working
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

    def words(self, names: Names) -> Line:
        well = element_title(self.well)
        poured = Working(self.amount + self.choked).minus(self.choked, "choked").equals(self.amount)
        return Line(f"{well} gains {poured}.", "good" if self.amount else "bad")


class Spilled(NamedTuple):
    amount: int
    cap: int

    def words(self, names: Names) -> Line:
        text = f"Jal is full at {self.cap}: {self.amount} spills into Prithvi."
        return Line(text, tag=f"{self.amount} spills")


class RungReached(NamedTuple):
    rung: int
    height: int

    def words(self, names: Names) -> Line:
        text = f"The Ladder reaches {self.height}: {RUNG_GIFTS[self.rung]}."
        return Line(text, "good", f"reaches rung {self.height}")


class RungLost(NamedTuple):
    rung: int
    height: int

    def words(self, names: Names) -> Line:
        text = f"The Ladder falls below {self.height}, where {RUNG_GIFTS[self.rung]}."
        return Line(text, "bad", f"loses rung {self.height}")


class Paid(NamedTuple):
    amount: int
    well: int
    left: int

    def words(self, names: Names) -> Line:
        return Line(f"You pay {self.amount} {element_title(self.well)}, leaving {self.left}.")


class Gusted(NamedTuple):
    amount: int

    def words(self, names: Names) -> Line:
        return Line(f"Vayu empties: {self.amount} lost.", "bad", f"loses {self.amount} Vayu")


class Detonated(NamedTuple):
    damage: int
    charge: int
    each: int

    def words(self, names: Names) -> Line:
        return Line(f"You detonate: {self.charge} Agni × {self.each} = {self.damage}", "move")


class Blunted(NamedTuple):
    amount: int
    total: int

    def words(self, names: Names) -> Line:
        return Line(f"You blunt the next attack by {self.amount} (now {self.total}).", "move")


class NullWellOpened(NamedTuple):
    taken: int
    given: int

    def words(self, names: Names) -> Line:
        text = f"The Null Well opens for one {self.taken}:{self.given} conversion."
        return Line(text, "shunya", "opens Null Well")


class Converted(NamedTuple):
    taken: int
    source: int
    given: int
    target: int

    def words(self, names: Names) -> Line:
        source, target = element_title(self.source), element_title(self.target)
        trade = f"{self.taken} {source} into {self.given} {target}"
        return Line(f"You convert {trade}. The Null Well seals.", "move")


class Placed(NamedTuple):
    card: int
    slot: int
    ladder_block: int

    def words(self, names: Names) -> Line:
        text = f"You place {names.cards[self.card]} in slot {self.slot + 1}"
        if self.ladder_block:
            return Line(
                f"{text}, and the Ladder grants Block.", "move", f"+{self.ladder_block} Block now"
            )
        return Line(f"{text}.", "move")


class Slid(NamedTuple):
    card: int
    source: int
    target: int

    def words(self, names: Names) -> Line:
        route = f"from slot {self.source + 1} to slot {self.target + 1}"
        return Line(f"You slide {names.cards[self.card]} {route}.", "move")


class Cleared(NamedTuple):
    card: int
    slot: int

    def words(self, names: Names) -> Line:
        return Line(f"You clear {names.cards[self.card]} from slot {self.slot + 1}.", "move")


class Fired(NamedTuple):
    card: int
    slot: int
    cause: int

    def words(self, names: Names) -> Line:
        card = names.cards[self.card]
        text = f"{card} fires from slot {self.slot + 1}: {CAUSES[self.cause]}."
        return Line(text, "move", f"{card} fires")


class Primed(NamedTuple):
    card: int
    slot: int
    well: int
    threshold: int

    def words(self, names: Names) -> Line:
        card, need = names.cards[self.card], f"{element_title(self.well)} holds {self.threshold}"
        text = f"{card} is PRIMED in slot {self.slot + 1}: it fires next turn if {need}."
        return Line(text, "good", f"{card} PRIMED")


class PrimeLost(NamedTuple):
    card: int
    well: int
    charge: int
    threshold: int

    def words(self, names: Names) -> Line:
        card, well = names.cards[self.card], element_title(self.well)
        text = f"{card} loses its prime: {well} holds {self.charge} of {self.threshold}."
        return Line(text, "bad", f"{card} loses prime")


class Missed(NamedTuple):
    slot: int

    def words(self, names: Names) -> Line:
        if self.slot == BLANK:
            return Line("The blank picks no slot.")
        return Line(f"The number picks slot {self.slot + 1}, which is empty.")


class Clogged(NamedTuple):
    card: int
    slot: int

    def words(self, names: Names) -> Line:
        text = f"{names.cards[self.card]} clogs slot {self.slot + 1}."
        return Line(text, "bad", f"slot {self.slot + 1} clogs")
