"""What the learner reads of a position, and the rows of the network that each reading calls up.

The readings are, in order: the state's own numbers, those of `DERIVED`, those of text, the card in
each slot, the roll that is about to be made, and how many of each card are in hand and exhausted.
Text can add cards, so with text it also counts those in the other two piles together.
"""

from braziers.bots.learner.network import add_term
from braziers.compiler.hooks import separate
from braziers.compiler.mind import UNSEEN, Mind, Senses, Sight, Terms
from braziers.compiler.workspace import Tallied
from braziers.core.elements import SLOTS
from braziers.core.fight import Pile
from braziers.core.intents import attack_on

DERIVED = (
    *("hand", "draw_pile", "discard_pile", "turns_past_warning"),
    *("attack", "intent_block", "intent_weak", "next_attack"),
)
WARNING = 6
"""The turn limit is seen this many turns ahead."""

STEPS = 2
"""A number is drawn between knots: one for each of the smallest, then so many to a doubling."""
PLACES = 17
LARGEST = (1 << PLACES) - 1
KNOTS = 2 * STEPS + STEPS * (LARGEST // STEPS).bit_length() - STEPS + 1
"""The row of the knot at 0 serves as a slope, which reaches numbers never met in training."""
SLOPE = 0.2 / STEPS


def count_cards(pile: Pile, sight: Sight, first: int) -> None:
    for index in range(pile.size):
        card = pile.cards[index]
        if card != UNSEEN:
            sight.readings[first + card] += 1


def clear(sight: Sight, first: int, end: int) -> None:
    for at in range(first, end):
        sight.readings[at] = 0


def read_text(fight: Tallied, mind: Mind, sight: Sight) -> None:
    senses = mind.senses
    first = senses.numbers - senses.text_fields
    for at in range(senses.text_fields):
        field = senses.text[at]
        sight.readings[first + at] = fight.text_words[field.place] >> field.shift & field.mask
    first = senses.readings - senses.kinds
    for card in range(senses.kinds):
        sight.readings[first + card] = mind.face_down[card]
    count_cards(fight.draw_pile, sight, first)
    count_cards(fight.discard_pile, sight, first)


def read(fight: Tallied, mind: Mind, roll: int, sight: Sight) -> None:
    senses = mind.senses
    readings, at = sight.readings, senses.fields
    for field in range(at):
        readings[field] = fight.scalars[senses.places[field]] - senses.floors[field]
    intent = fight.content.intents[fight.intent]
    readings[at], readings[at + 1] = fight.hand.size, fight.draw_pile.size
    readings[at + 2] = fight.discard_pile.size
    readings[at + 3] = max(0, fight.turn + WARNING - fight.rules.turn_limit)
    readings[at + 4] = attack_on(fight, fight.turn)
    readings[at + 5], readings[at + 6] = intent.block, intent.weak
    readings[at + 7] = attack_on(fight, fight.turn + 1)
    for slot in range(SLOTS):
        readings[senses.numbers + slot] = fight.scalars[senses.places[at + slot]] + 1
    at = senses.numbers + SLOTS
    readings[at] = roll
    clear(sight, at + 1, senses.readings)
    count_cards(fight.hand, sight, at + 1)
    count_cards(fight.exhausted, sight, at + 1 + senses.kinds)
    if fight.content.has_text:
        read_text(fight, mind, sight)


def bit_length(bits: int) -> int:
    """The compiler makes one instruction of this loop."""
    length = 0
    while bits:
        bits >>= 1
        length += 1
    return length


def add_number(terms: Terms, first_row: int, number: int, sign: float) -> None:
    if number <= 0:
        return
    number = min(number, LARGEST)
    doublings = bit_length(number // STEPS | 1) - 1
    knot = (number >> doublings) + STEPS * doublings
    beyond = (number << PLACES - doublings & (1 << PLACES) - 1) / (1 << PLACES)
    add_term(terms, first_row + knot, sign * (1 - beyond))
    add_term(terms, first_row + knot + 1, sign * beyond)
    add_term(terms, first_row, sign * SLOPE * (knot + beyond))


@separate
def add_change(terms: Terms, senses: Senses, offset: int, at: int, old: int, new: int) -> None:
    """The terms that turn one value of a reading into another. At 0, a reading adds nothing."""
    row = offset + senses.first_rows[at]
    if at < senses.numbers:
        add_number(terms, row, old, -1.0)
        add_number(terms, row, new, 1.0)
    elif at <= senses.numbers + SLOTS:
        add_term(terms, row + old - 1, -min(1, old))
        add_term(terms, row + new - 1, min(1, new))
    else:
        add_term(terms, row, float(new - old))
