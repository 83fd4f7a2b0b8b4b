"""What an agent sees: every field of the fight that a player can, as arrays of whole numbers."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from enum import IntEnum
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from braziers.core.effects import INTENT_EFFECTS
from braziers.core.elements import SLOTS
from braziers.core.fight import Fight, Pile
from braziers.core.intents import attack_on, intent_on
from braziers.core.program import ENEMY, SENTENCE_CAPACITY, SIDES, YOU
from braziers.core.rule import has_bit
from braziers.limits import (
    COUNTER_CAPACITY,
    MAX_LASTING,
    MAX_OPTIONS,
    MAX_OWN_MOVES,
    MAX_PICKS,
    MAX_WAITING,
    PILE_CAPACITY,
    STATUS_CAPACITY,
)
from braziers.schema.advanced_position import pick_sentences
from braziers.schema.own import Kept
from braziers.schema.text_start import MAX_SPENT

Observation = dict[str, NDArray[np.int64]]

DESIGN = ("rules", "content", "listener")
SECRET = ("dice_key", "shuffle_key", "shuffles", "stacked")
OF_TEXT = (
    "intent",
    "next_intent",
    "running",
    "text",
    "memory",
    "lasting",
    "picks",
    "queue",
    "energy_due",
)
"""`text_features` shows what a player can see of these."""
OF_OWN_RULES = ("own", "own_moves")
DEFENCES = ("standing_block", "blunt")
"""Every ruleset shows both, before the hand. One that it lacks is 0."""
DICE = ("number", "element")
LARGEST = 2**53
"""Above any amount that the limits allow, and still exact as a float."""


class Feature(NamedTuple):
    key: str
    space: spaces.Space[Any]
    read: Callable[[Fight], Sequence[int]]


def amounts(size: int, high: int = LARGEST) -> spaces.Box:
    return spaces.Box(0, high, (size,), np.int64)


def intent(fight: Fight) -> list[int]:
    face = fight.content.intents[intent_on(fight, fight.turn)]
    numbers = {name: getattr(face, name) for name in INTENT_EFFECTS}
    return list((numbers | {"damage": attack_on(fight, fight.turn)}).values())


def pile_feature(name: str, kinds: int) -> Feature:
    """How many of each card it holds, which says nothing of their order."""

    def counts(fight: Fight) -> list[int]:
        held = Counter(getattr(fight, name).listed())
        return [held[card] for card in range(kinds)]

    return Feature(name, amounts(kinds, PILE_CAPACITY), counts)


def feature(key: str, read: Callable[[Fight], list[int]], unopened: Fight, kinds: int) -> Feature:
    """The space follows from the field's first value: -1 marks an index, which can be unset."""
    sample, size = read(unopened)[0], len(read(unopened))
    if sample < 0:
        choices = kinds if key.endswith("card") else SLOTS
        space = spaces.MultiDiscrete([choices + 1] * size)
        return Feature(key, space, lambda fight: [index + 1 for index in read(fight)])
    if isinstance(sample, (bool, IntEnum)):
        choices = len(type(sample)) if isinstance(sample, IntEnum) else 2
        return Feature(key, spaces.MultiDiscrete([choices] * size), read)
    return Feature(key, amounts(size), read)


def reader(name: str, part: str | None) -> Callable[[Fight], list[int]]:
    """One field's values, or those of one part of it."""

    def read(fight: Fight) -> list[int]:
        value = -1 if name in DICE and fight.rolls == 0 else getattr(fight, name, 0)
        entries = value if isinstance(value, list) else [value]
        return list(map(attrgetter(part), entries)) if part else entries

    return read


def features(unopened: Fight) -> Iterator[Feature]:
    kinds = max(1, unopened.content.card_count)  # A space cannot be empty, though a deck can.
    yield Feature("intent", amounts(len(intent(unopened))), intent)
    names = [
        field.name
        for field in fields(unopened)
        if field.name not in DESIGN + SECRET + OF_TEXT + OF_OWN_RULES
    ]
    for name in dict.fromkeys([*names[: names.index("hand")], *DEFENCES, *names]):
        first: object = reader(name, None)(unopened)[0]
        if isinstance(first, Pile):
            yield pile_feature(name, kinds)
        elif is_dataclass(first):
            key = "braziers" if type(first).__name__ == "Brazier" else name
            for part in fields(first):
                yield feature(f"{key}_{part.name}", reader(name, part.name), unopened, kinds)
        else:
            yield feature(name, reader(name, None), unopened, kinds)
    yield from text_features(unopened)
    yield from advanced_features(unopened)
    yield from own_features(unopened)


def own_features(unopened: Any) -> Iterator[Feature]:
    """A designer's resources and state, each by its name. State may be negative."""
    if not (own := unopened.definition.own):
        return
    yield Feature("own_moves", amounts(1, MAX_OWN_MOVES), reader("own_moves", None))
    for kept in own.kept:
        space = spaces.Box(0 if kept.is_resource else -LARGEST, LARGEST, (kept.size,), np.int64)
        yield Feature(kept.name, space, partial(numbers_of, kept))


def numbers_of(kept: Kept, fight: Any) -> Sequence[int]:
    numbers: list[int] = fight.own[kept.offset : kept.offset + kept.size]
    return numbers


def text_features(unopened: Fight) -> Iterator[Feature]:
    """Each has the size of its limit, so that a change of text changes no space."""
    program = unopened.content.program
    later = [index for index, sentence in enumerate(program.sentences) if sentence.waits]

    def statuses(side: int) -> Callable[[Fight], list[int]]:
        return lambda fight: fight.text.statuses[side::SIDES]

    def used(fight: Fight) -> list[int]:
        rules = flags(fight.text.spent, program.onces)
        intents = flags(fight.text.picked, program.pattern.once)
        return padded(rules + intents, MAX_SPENT)

    def waiting(fight: Fight) -> list[int]:
        sentences = fight.text.waiting[: fight.text.waiting_count]
        return padded([later.index(sentence) + 1 for sentence in sentences], MAX_WAITING)

    shown = spaces.MultiDiscrete([unopened.content.intent_count] * 2)
    yield Feature("intents", shown, attrgetter("intent", "next_intent"))
    yield Feature("player_statuses", amounts(STATUS_CAPACITY), statuses(YOU))
    yield Feature("enemy_statuses", amounts(STATUS_CAPACITY), statuses(ENEMY))
    yield Feature("used", amounts(MAX_SPENT, 1), used)
    yield Feature("waiting", amounts(MAX_WAITING, SENTENCE_CAPACITY), waiting)
    if hasattr(unopened, "energy_due"):
        due = spaces.Box(-LARGEST, LARGEST, (1,), np.int64)
        yield Feature("energy_due", due, reader("energy_due", None))


def advanced_features(unopened: Fight) -> Iterator[Feature]:
    """A pick, or a thing that lasts, is its place among the design's, from 1."""
    design_picks = list(pick_sentences(unopened.content.program))

    def owed(fight: Fight) -> list[int]:
        instructions = fight.picks.instructions[: fight.picks.size]
        return [design_picks.index(each) + 1 for each in instructions]

    def of_lasting(name: str, read: Callable[[Fight, int], int]) -> Feature:
        def entries(fight: Fight) -> list[int]:
            return padded([read(fight, at) for at in range(fight.lasting.size)], MAX_LASTING)

        return Feature(name, amounts(MAX_LASTING), entries)

    def cards_owed(fight: Fight) -> list[int]:
        return padded(fight.picks.cards[: fight.picks.size], MAX_PICKS)

    yield Feature("options", amounts(SLOTS, MAX_OPTIONS), attrgetter("memory.options"))
    yield Feature("waited", amounts(SLOTS), attrgetter("memory.waited"))
    yield Feature("so_far", amounts(COUNTER_CAPACITY), attrgetter("memory.counters"))
    yield Feature("damage_taken", amounts(SIDES), attrgetter("memory.damage_taken"))
    yield Feature("intent_repeats", amounts(1), lambda fight: [fight.memory.repeats])
    yield Feature("picks_owed", amounts(MAX_PICKS), lambda fight: padded(owed(fight), MAX_PICKS))
    yield Feature("picks_cards", amounts(MAX_PICKS, MAX_PICKS), cards_owed)
    yield Feature("picks_made", amounts(1, MAX_PICKS), lambda fight: [fight.picks.made])
    yield of_lasting("lasting", lambda fight, at: fight.lasting.which[at] + 1)
    yield of_lasting("lasting_copies", lambda fight, at: fight.lasting.copies[at])
    yield of_lasting("lasting_from", lambda fight, at: fight.lasting.first_turn[at])
    yield of_lasting("lasting_until", lambda fight, at: fight.lasting.last_turn[at])


def flags(bits: int, among: int) -> list[int]:
    """0 or 1 for each bit of `among`."""
    places = [place for place in range(among.bit_length()) if has_bit(among, place)]
    return [int(has_bit(bits, place)) for place in places]


def padded(values: list[int], size: int) -> list[int]:
    return values + [0] * (size - len(values))


class Observer:
    def __init__(self, unopened: Fight) -> None:
        self._unopened, self._features = unopened, list(features(unopened))
        self.space: spaces.Space[Any] = spaces.Dict(
            {each.key: each.space for each in self._features}
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Its functions do not pickle, so it is made again."""
        return Observer, (self._unopened,)

    def observe(self, fight: Fight) -> Observation:
        return {each.key: np.array(each.read(fight), np.int64) for each in self._features}
