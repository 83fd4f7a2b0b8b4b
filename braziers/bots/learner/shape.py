"""A design's network: which readings it has, where their rows are, and what they start as."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from braziers.bots.learner.network import FIRST_FEATURE
from braziers.bots.learner.sight import DERIVED, KNOTS
from braziers.bots.learner.traits import Floats, card_traits, design_traits
from braziers.compiler.mind import HIDDEN, Senses, TextField
from braziers.compiler.records import WORD, blank, fill, layout
from braziers.core.elements import SLOTS
from braziers.core.fight import Fight, Phase, TextState
from braziers.core.program import SIDES
from braziers.design import Design
from braziers.play.referee import Referee

Lore: TypeAlias = dict[str, Floats]
"""Weights that suit any design of a ruleset, by the name of the reading that they belong to."""

UNREAD = ("dice_key", "shuffle_key", "shuffles", "stacked", "running")
PASSES = {Phase.ROLLED: "end", Phase.CHOOSING: "skip"}
HALVES = ("", "unsettled ")
ROLLS = 2 * SLOTS
LORE = Path(__file__).with_name("lore")
FIRST_WEIGHT, FIRST_OUTPUT = 0.09, 0.26


def words_in(record: np.dtype[Any], name: str = "", offset: int = 0) -> Iterator[tuple[str, int]]:
    """The name and place of each integer."""
    if record.subdtype:
        item, (size,) = record.subdtype
        for index in range(size):
            yield from words_in(item, f"{name}.{index}", offset + index * item.itemsize)
    elif record.fields:
        for field, (inner, start, *_) in record.fields.items():
            yield from words_in(inner, f"{name}.{field}".lstrip("."), offset + start)
    else:
        yield name, offset // WORD.itemsize


@cache
def scalars_of(ruleset: str) -> dict[str, tuple[int, int]]:
    """By name, the place of each of the state's numbers, and its least value."""
    record, fights = layout(Fight, ruleset), blank(Fight, ruleset)
    fill(fights, 0, Referee(Design(ruleset)).unopened())
    values = fights["scalars"][0].tolist()
    names = takewhile(lambda name: name != "text", record.names or ())
    places = words_in(record[[name for name in names if name not in UNREAD]])
    return {name: (place, min(0, values[place])) for name, place in places}


class Block(NamedTuple):
    rows: int
    traits: Floats | None = None
    """For each row, how much it has of each row of the lore. With none, the rows are the lore's."""

    def given(self, lore: Floats | None) -> Floats:
        if lore is None:
            return np.zeros((self.rows, HIDDEN), np.float32)
        if self.traits is None:
            return lore
        # Not a matrix product, whose order of sums depends on the machine.
        rows: Floats = (self.traits[:, :, None] * lore).sum(axis=1)
        return rows


def text_fields(referee: Referee) -> dict[str, TextField]:
    """Each fighter's statuses, what has had its one use, and what waits for the next turn."""
    if not referee.content.has_text:
        return {}
    program, places = (
        referee.content.program,
        dict(words_in(layout(TextState, referee.ruleset.name))),
    )
    whole = {name: name for name in ("waiting_count", "waiting.0", "waiting.1")} | {
        f"{status}, {side}": f"statuses.{SIDES * index + side}"
        for index, status in enumerate(referee.names.statuses)
        for side in range(SIDES)
    }
    return {name: TextField(places[word], 0, -1) for name, word in whole.items()} | {
        f"{word}.{bit}": TextField(places[word], bit, 1)
        for word, bits in (("spent", program.onces), ("picked", program.pattern.once))
        for bit in range(bits.bit_length())
        if bits >> bit & 1
    }


class Shape:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.scalars = referee, scalars_of(referee.ruleset.name)
        self.slots = [name for name in self.scalars if name.endswith(".card")]
        self.fields = [name for name in self.scalars if name not in self.slots]
        self.text = text_fields(referee)
        self.numbers = [*self.fields, *DERIVED, *self.text]
        self.piles = ["in hand", "exhausted", *(["face down"] if self.text else [])]

    @cached_property
    def blocks(self) -> dict[str, Block]:
        """The groups of rows, in order."""
        by_card = Block(self.referee.content.card_count, card_traits(self.referee))
        half = dict.fromkeys(self.numbers, Block(KNOTS)) | dict.fromkeys(self.slots, by_card)
        half |= {"roll": Block(ROLLS), **dict.fromkeys(self.piles, by_card)}
        both = {prefix + name: block for prefix in HALVES for name, block in half.items()}
        bias = Block(1, design_traits(self.referee))
        return {"bias": bias, "outputs": Block(FIRST_FEATURE - 1), **both}

    def senses(self) -> Senses:
        places, floors = zip(
            *(self.scalars[name] for name in self.fields + self.slots), strict=True
        )
        starts = list(accumulate(block.rows for block in self.blocks.values()))[1:]
        kinds, singles = self.referee.content.card_count, len(self.numbers) + SLOTS + 1
        counts = range(starts[singles], starts[singles] + len(self.piles) * kinds)
        verbs = {form.word: form.verb for form in self.referee.ruleset.moves}
        return Senses(
            fields=len(self.fields),
            places=list(places),
            floors=list(floors),
            text_fields=len(self.text),
            text=list(self.text.values()),
            numbers=len(self.numbers),
            kinds=kinds,
            readings=singles + len(counts),
            first_rows=[*starts[:singles], *counts],
            rows_a_sight=(starts[-1] - FIRST_FEATURE) // len(HALVES),
            rows=starts[-1],
            passes=[verbs.get(PASSES.get(phase, ""), 0) for phase in Phase],
        )

    def network(self, lore: Lore) -> Floats:
        return np.concatenate([block.given(lore.get(name)) for name, block in self.blocks.items()])


@cache
def shipped_lore(ruleset: str) -> Lore:
    """`tools/train_learner.py` makes it. A ruleset without any starts from nothing."""
    if not (path := LORE / f"{ruleset}.npz").exists():
        return first_lore(Shape(Referee(Design(ruleset))))
    with np.load(path) as stored:
        return {name: rows.astype(np.float32) for name, rows in stored.items()}


def first_lore(shape: Shape) -> Lore:
    """Small random weights, which know nothing."""
    chance, lore = np.random.default_rng(0), {}
    for name, (rows, traits) in shape.blocks.items():
        size = rows if traits is None else traits.shape[1]
        spread = FIRST_OUTPUT if name == "outputs" else FIRST_WEIGHT / (1 if traits is None else 2)
        lore[name] = chance.uniform(-spread, spread, (size, HIDDEN)).astype(np.float32)
    lore["bias"][0], lore["bias"][1:] = FIRST_WEIGHT, 0
    return lore
