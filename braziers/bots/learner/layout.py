"""A design's network: which features it has, and which rows of weights belong to each."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, takewhile
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from braziers.bots.learner.descriptors import card_descriptors, design_descriptor, unit_of
from braziers.bots.learner.features import DERIVED, KNOTS, POSITIONS
from braziers.bots.learner.network import FIRST_FEATURE, Floats
from braziers.bots.learner_state import HIDDEN_UNITS, FeatureMap, TextField
from braziers.compiler.records import WORD, blank, fill, layout
from braziers.core.elements import SLOTS
from braziers.core.fight import Fight, Phase, TextState
from braziers.core.program import SIDES
from braziers.design import Design
from braziers.design.parts import uses_text
from braziers.play.referee import Referee

SharedWeights: TypeAlias = dict[str, Floats]
"""Weights that suit any design of a ruleset, by the name of their block."""

UNREAD_FIELDS = ("dice_key", "shuffle_key", "shuffles", "stacked", "running", "own_moves")
PASSING_MOVES = {Phase.ROLLED: "end", Phase.CHOOSING: "skip"}
POSITION_PREFIXES = ("", "unsettled ")
"""Start the stored names of the afterstate's blocks, and of the mid-turn position's."""
PILES = ("in hand", "exhausted", "face down")
ROLL_KINDS = 2 * SLOTS
ALL_BITS = -1
MOST_OF_A_KIND = 32
AMOUNTS = (
    *("player.hp", "player.block", "enemy.hp", "enemy.block"),
    *("attack", "next_attack", "intent_block", "hp_after_attack"),
    *(f"{name}, {side}" for name in ("Poison", "Regen", "Strength", "Thorns") for side in (0, 1)),
)
"""The features that are in units of HP, besides the ruleset's own."""


def integers_in(
    record: np.dtype[Any], name: str = "", offset: int = 0
) -> Iterator[tuple[str, int]]:
    """The name of each integer of a record, and its offset in words."""
    if record.subdtype:
        item, (size,) = record.subdtype
        for index in range(size):
            yield from integers_in(item, f"{name}.{index}", offset + index * item.itemsize)
    elif record.fields:
        for field, (inner, start, *_) in record.fields.items():
            yield from integers_in(inner, f"{name}.{field}".lstrip("."), offset + start)
    else:
        yield name, offset // WORD.itemsize


class Scalar(NamedTuple):
    offset: int
    minimum: int


@cache
def scalars_of(ruleset: str) -> dict[str, Scalar]:
    """The numbers of a ruleset's state that the learner reads."""
    record, fights = layout(Fight, ruleset), blank(Fight, ruleset)
    fill(fights, 0, Referee(Design(ruleset)).unopened())
    initial = fights["scalars"][0].tolist()
    names = takewhile(lambda name: name != "text", record.names or ())
    offsets = integers_in(record[[name for name in names if name not in UNREAD_FIELDS]])
    return {name: Scalar(offset, min(0, initial[offset])) for name, offset in offsets}


class Block(NamedTuple):
    """Consecutive rows of a network, which belong to one feature or one pile."""

    rows: int
    descriptors: Floats | None = None
    """Each row is this mix of the shared weights' rows. With none, it has those as they are."""

    def weights_from(self, shared: Floats | None) -> Floats:
        if shared is None:
            return np.zeros((self.rows, HIDDEN_UNITS), np.float32)
        if self.descriptors is None:
            return shared
        # Not a matrix product, whose order of sums depends on the machine.
        rows: Floats = (self.descriptors[:, :, None] * shared).sum(axis=1)
        return rows


def text_fields(referee: Referee) -> dict[str, TextField]:
    """What waits for the next turn, each fighter's statuses, and what has had its one use."""
    if not uses_text(referee.design):
        return {}
    program = referee.content.program
    offsets = dict(integers_in(layout(TextState, referee.ruleset.name)))
    fields = {}
    for name in ("waiting_count", "waiting.0", "waiting.1"):
        fields[name] = TextField(offsets[name], 0, ALL_BITS)
    for index, status in enumerate(referee.names.statuses):
        for side in range(SIDES):
            offset = offsets[f"statuses.{SIDES * index + side}"]
            fields[f"{status}, {side}"] = TextField(offset, 0, ALL_BITS)
    for name, used_bits in (("spent", program.onces), ("picked", program.pattern.once)):
        for bit in range(used_bits.bit_length()):
            if used_bits & (1 << bit):
                fields[f"{name}.{bit}"] = TextField(offsets[name], bit, 1)
    return fields


def advanced_counts(referee: Referee) -> dict[str, int]:
    """How many of the design's counters, options and lasting things are features."""
    program = referee.content.program
    options = max((card.options.stop for card in program.cards), default=0)
    counts = {"counter": program.counter_count, "option": options, "lasting": len(program.lasting)}
    return {kind: min(count, MOST_OF_A_KIND) for kind, count in counts.items()}


def advanced_names(referee: Referee) -> list[str]:
    if not referee.content.has_advanced_text:
        return []
    counts = {"waited": SLOTS, "picks": 1} | advanced_counts(referee)
    return [f"{kind}.{at}" for kind, count in counts.items() for at in range(count)]


class NetworkLayout:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.scalars = referee, scalars_of(referee.ruleset.name)
        self.slots = [name for name in self.scalars if name.endswith(".card")]
        self.fields = [name for name in self.scalars if name not in self.slots]
        self.text_fields = text_fields(referee)
        self.advanced = advanced_names(referee)
        self.numbers = [*self.fields, *DERIVED, *self.advanced, *self.text_fields]
        self.piles = PILES if self.text_fields else PILES[:-1]

    @cached_property
    def blocks(self) -> dict[str, Block]:
        """By name, in the network's order."""
        by_card = Block(self.referee.content.card_count, card_descriptors(self.referee))
        of_a_position = {
            **dict.fromkeys(self.numbers, Block(KNOTS)),
            **dict.fromkeys(self.slots, by_card),
            "roll": Block(ROLL_KINDS),
            **dict.fromkeys(self.piles, by_card),
        }
        blocks = {
            "bias": Block(1, design_descriptor(self.referee)),
            "outputs": Block(FIRST_FEATURE - 1),
        }
        for prefix in POSITION_PREFIXES:
            blocks |= {prefix + name: block for name, block in of_a_position.items()}
        return blocks

    def feature_map(self) -> FeatureMap:
        scalars = [self.scalars[name] for name in self.fields + self.slots]
        _, *starts, row_count = accumulate(block.rows for block in self.blocks.values())
        card_count = self.referee.content.card_count
        # A number, a slot and the roll each have a block. A pile has a feature for each row.
        with_a_block = len(self.numbers) + SLOTS + 1
        first_pile = starts[with_a_block]
        pile_rows = range(first_pile, first_pile + len(self.piles) * card_count)
        verbs = {form.word: form.verb for form in self.referee.ruleset.moves}
        counts = advanced_counts(self.referee)
        amounts, unit = (*AMOUNTS, *self.referee.ruleset.simulation.amounts), unit_of(self.referee)
        return FeatureMap(
            scales=[1 / unit if name in amounts else 1.0 for name in self.numbers],
            field_count=len(self.fields),
            offsets=[scalar.offset for scalar in scalars],
            minimums=[scalar.minimum for scalar in scalars],
            text_field_count=len(self.text_fields),
            text_fields=list(self.text_fields.values()),
            advanced_count=len(self.advanced),
            counter_count=counts["counter"],
            option_count=counts["option"],
            lasting_count=counts["lasting"],
            number_count=len(self.numbers),
            card_count=card_count,
            feature_count=with_a_block + len(pile_rows),
            first_rows=[*starts[:with_a_block], *pile_rows],
            rows_per_position=(row_count - FIRST_FEATURE) // POSITIONS,
            row_count=row_count,
            passing_verbs=[verbs.get(PASSING_MOVES.get(phase, ""), 0) for phase in Phase],
        )

    def network(self, shared: SharedWeights) -> Floats:
        """The design's weights before training. A block that `shared` lacks starts at 0."""
        blocks = self.blocks.items()
        return np.concatenate([block.weights_from(shared.get(name)) for name, block in blocks])
