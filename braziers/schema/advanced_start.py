"""Setting up the part of a scenario's position that `advanced_position.py` describes."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from braziers.checks import caseless
from braziers.core.elements import SLOTS
from braziers.core.fight import NO_CARD, Fight
from braziers.core.lasting import FOREVER
from braziers.core.picks import drop_impossible_picks
from braziers.core.prices import options_of
from braziers.core.program import ENEMY, NO_STATUS, YOU
from braziers.core.words import Names
from braziers.errors import advice, quoted
from braziers.limits import (
    COUNTER_CAPACITY,
    MAX_AMOUNT,
    MAX_CLAUSES,
    MAX_COPIES,
    MAX_LASTING,
    MAX_OPTIONS,
    MAX_PICKS,
    MAX_TURNS,
)
from braziers.models import Amount, Flag, Model, Name, between
from braziers.schema.advanced_position import Part, lasting_parts, pick_parts

FOR_EACH_SLOT = Field(min_length=SLOTS, max_length=SLOTS)


class OfText(Model):
    of: Name
    part: Annotated[int, between(1, 2 * MAX_CLAUSES)] = 1


class OwedPick(OfText):
    cards: Annotated[int, between(1, MAX_PICKS)] = 1


class Lasts(OfText):
    turns: Annotated[int, between(1, MAX_TURNS)] | None = None
    """With this one. None is the rest of the fight."""
    from_next_turn: Flag = False
    copies: Annotated[int, between(1, MAX_AMOUNT)] = 1


class AdvancedStart(Model):
    options: Annotated[
        tuple[Annotated[int, between(1, MAX_OPTIONS)] | None, ...], FOR_EACH_SLOT
    ] = (None,) * SLOTS
    waited: Annotated[tuple[Amount, ...], FOR_EACH_SLOT] = (0,) * SLOTS
    picks_owed: Annotated[tuple[OwedPick, ...], Field(max_length=MAX_PICKS)] = ()
    picks_made: Annotated[int, between(0, MAX_PICKS)] = 0
    lasting: Annotated[tuple[Lasts, ...], Field(max_length=MAX_LASTING)] = ()
    so_far: Annotated[dict[str, Amount], Field(max_length=COUNTER_CAPACITY)] = Field(
        default_factory=dict
    )
    damage_taken: tuple[Amount, Amount] = (0, 0)
    intent_repeats: Amount = 0


def index_of_part(given: OfText, parts: Sequence[Part], kind: str) -> int:
    for index, (name, part) in enumerate(parts):
        if (caseless(name), part) == (caseless(given.of), given.part):
            return index
    raise ValueError(f"{quoted(given.of)} has no {kind} that is its part {given.part}.")


def arrange_advanced(
    fight: Fight, start: AdvancedStart, names: Names, placed: Sequence[int]
) -> None:
    """The fight's turn and piles are already set. A card with a choice has option 1 by default."""
    memory, program = fight.memory, fight.content.program
    for slot, (card, option) in enumerate(zip(placed, start.options, strict=True)):
        options = 0 if card == NO_CARD else options_of(fight, card)
        if option and option > options:
            raise ValueError(f"options: slot {slot + 1} has no card with an option {option}.")
        memory.options[slot] = option or min(1, options)
    counters = list(map(caseless, names.counters))
    for name, count in start.so_far.items():
        if caseless(name) not in counters:
            way_out = advice(name, names.counters) if counters else "It reads none."
            raise ValueError(f"so_far: the design's text does not count {quoted(name)}. {way_out}")
        memory.counters[counters.index(caseless(name))] = count
    arrange_lasting(fight, start.lasting, names)
    picks = pick_parts(program, names) if start.picks_owed else {}
    for at, owed in enumerate(start.picks_owed):
        fight.picks.instructions[at] = list(picks)[
            index_of_part(owed, list(picks.values()), "pick")
        ]
        fight.picks.cards[at] = owed.cards
    fight.picks.size = len(start.picks_owed)
    if fight.content.has_advanced_text:  # No other design keeps these.
        pairs = zip(placed, start.waited, strict=True)
        memory.waited = [0 if card == NO_CARD else turns for card, turns in pairs]
        memory.damage_taken[YOU], memory.damage_taken[ENEMY] = start.damage_taken
        memory.repeats, fight.picks.made = start.intent_repeats, start.picks_made
        drop_impossible_picks(fight)


def arrange_lasting(fight: Fight, entries: Sequence[Lasts], names: Names) -> None:
    lasting, program = fight.lasting, fight.content.program
    for at, entry in enumerate(entries):
        which = index_of_part(entry, lasting_parts(program, names), "lasting effect")
        if program.lasting[which].status == NO_STATUS and entry.copies > MAX_COPIES:
            raise ValueError(f"lasting: the limit is {MAX_COPIES} copies.")
        lasting.which[at], lasting.copies[at] = which, entry.copies
        lasting.first_turn[at] = fight.turn + entry.from_next_turn
        lasting.last_turn[at] = min(fight.turn + (entry.turns or FOREVER) - 1, FOREVER)
    lasting.size = len(entries)
