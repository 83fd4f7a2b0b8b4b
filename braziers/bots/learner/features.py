"""The features of a position, and how each is encoded as inputs to the network.

| Features, in order | Encoding |
|---|---|
| the state's own numbers, those of `DERIVED`, and those of text | piecewise linear |
| the card in each slot, and the roll that is about to be made | one-hot, or nothing at 0 |
| how many of each card are in hand, and exhausted | the count itself |

Text can add cards, so with text it also counts those in the other two piles together.
"""

from braziers.bots.learner.network import add_input
from braziers.bots.learner_state import FeatureMap, Features, LearnerState, SparseInputs
from braziers.compiler.hooks import separate
from braziers.compiler.kernel_types import CompiledFight
from braziers.core.elements import SLOTS
from braziers.core.fight import Pile
from braziers.core.hooks import card_in
from braziers.core.intents import attack_on
from braziers.core.program import NO_CARD, UNSEEN
from braziers.core.rule import rare_rule

POSITIONS = 2
AFTERSTATE, MID_TURN = range(POSITIONS)
"""The network reads two positions for a move, each with weights of its own."""

DERIVED = (
    "hand",
    "draw_pile",
    "discard_pile",
    "turns_past_warning",
    "attack",
    "intent_block",
    "intent_weak",
    "next_attack",
    "hp_after_attack",
)
WARNING_TURNS = 6
"""The turn limit is seen this many turns ahead."""
LONGEST_SEEN = 4
"""What lasts is counted once for each turn that it has left, up to this many."""

KNOTS_PER_DOUBLING = 4
"""A number is interpolated between two knots. Each of the smallest numbers has its own."""
NUMBER_BITS = 17
LARGEST = (1 << NUMBER_BITS) - 1
KNOTS = KNOTS_PER_DOUBLING * ((LARGEST // KNOTS_PER_DOUBLING).bit_length() + 1) + 1
SLOPE = 0.2 / KNOTS_PER_DOUBLING
"""The row of the knot at 0 serves as a slope, which reaches numbers never met in training."""


def count_cards(pile: Pile, features: Features, first: int) -> None:
    for index in range(pile.size):
        card = pile.cards[index]
        if card != UNSEEN:
            features.values[first + card] += 1


def clear(features: Features, first: int, end: int) -> None:
    for at in range(first, end):
        features.values[at] = 0


def is_blank(features: Features) -> bool:
    """The first feature of a position is its turn, which is never 0."""
    return features.values[0] == 0


def read_text_features(fight: CompiledFight, learner: LearnerState, features: Features) -> None:
    feature_map = learner.feature_map
    first = feature_map.number_count - feature_map.text_field_count
    for at in range(feature_map.text_field_count):
        field = feature_map.text_fields[at]
        features.values[first + at] = (fight.text_words[field.offset] >> field.shift) & field.mask
    first = feature_map.feature_count - feature_map.card_count
    for card in range(feature_map.card_count):
        features.values[first + card] = learner.face_down[card]
    count_cards(fight.draw_pile, features, first)
    count_cards(fight.discard_pile, features, first)


@rare_rule
def read_advanced_features(
    fight: CompiledFight, feature_map: FeatureMap, features: Features
) -> None:
    """In the order of `layout.advanced_names`."""
    values, memory, lasting = features.values, fight.memory, fight.lasting
    first = feature_map.field_count + len(DERIVED)
    clear(features, first, first + feature_map.advanced_count)
    first_counter = first + SLOTS + 1
    first_option = first_counter + feature_map.counter_count
    first_lasting = first_option + feature_map.option_count
    for slot in range(SLOTS):
        values[first + slot] = memory.waited[slot]
        card = card_in(fight, slot)
        if card != NO_CARD and memory.options[slot] > 0:
            option = fight.content.program.cards[card].options.start + memory.options[slot] - 1
            if option < feature_map.option_count:
                values[first_option + option] += 1
    for at in range(fight.picks.size):
        values[first + SLOTS] += fight.picks.cards[at]
    for at in range(feature_map.counter_count):
        values[first_counter + at] = memory.counters[at]
    for at in range(lasting.size):
        if lasting.which[at] < feature_map.lasting_count:
            turns = min(lasting.last_turn[at] - fight.turn + 1, LONGEST_SEEN)
            values[first_lasting + lasting.which[at]] += lasting.copies[at] * turns


def read_features(
    fight: CompiledFight, learner: LearnerState, roll: int, features: Features
) -> None:
    feature_map, values = learner.feature_map, features.values
    fields = feature_map.field_count
    for field in range(fields):
        values[field] = fight.scalars[feature_map.offsets[field]] - feature_map.minimums[field]

    intent = fight.content.intents[fight.intent]
    values[fields] = fight.hand.size
    values[fields + 1] = fight.draw_pile.size
    values[fields + 2] = fight.discard_pile.size
    values[fields + 3] = max(0, fight.turn + WARNING_TURNS - fight.rules.turn_limit)
    values[fields + 4] = attack_on(fight, fight.turn)
    values[fields + 5] = intent.block
    values[fields + 6] = intent.weak
    values[fields + 7] = attack_on(fight, fight.turn + 1)
    values[fields + 8] = max(0, fight.player.hp - max(0, values[fields + 4] - fight.player.block))

    first_slot = feature_map.number_count
    for slot in range(SLOTS):
        values[first_slot + slot] = fight.scalars[feature_map.offsets[fields + slot]] + 1
    values[first_slot + SLOTS] = roll

    first_count = first_slot + SLOTS + 1
    clear(features, first_count, feature_map.feature_count)
    count_cards(fight.hand, features, first_count)
    count_cards(fight.exhausted, features, first_count + feature_map.card_count)
    if feature_map.text_field_count > 0:
        read_text_features(fight, learner, features)
        if feature_map.advanced_count > 0:
            read_advanced_features(fight, feature_map, features)


def bit_length(bits: int) -> int:
    """The compiler makes one instruction of this loop."""
    length = 0
    while bits:
        bits >>= 1
        length += 1
    return length


def encode_number(inputs: SparseInputs, first_row: int, number: float, sign: float) -> None:
    if number <= 0:
        return
    number = min(number, LARGEST)
    doublings = bit_length((int(number) // KNOTS_PER_DOUBLING) | 1) - 1
    place = number / (1 << doublings) + KNOTS_PER_DOUBLING * doublings
    knot = int(place)
    add_input(inputs, first_row + knot, sign * (knot + 1 - place) * (knot > 0))
    add_input(inputs, first_row + knot + 1, sign * (place - knot))
    add_input(inputs, first_row, sign * SLOPE * max(0.0, place - 1))


@separate
def encode_change(
    inputs: SparseInputs, feature_map: FeatureMap, offset: int, at: int, old: int, new: int
) -> None:
    """Add the inputs that turn one value of a feature into another. At 0, a feature has none."""
    row = offset + feature_map.first_rows[at]
    if at < feature_map.number_count:
        encode_number(inputs, row, old * feature_map.scales[at], -1.0)
        encode_number(inputs, row, new * feature_map.scales[at], 1.0)
    elif at <= feature_map.number_count + SLOTS:
        add_input(inputs, row + old - 1, -min(1, old))
        add_input(inputs, row + new - 1, min(1, new))
    else:
        add_input(inputs, row, float(new - old))
