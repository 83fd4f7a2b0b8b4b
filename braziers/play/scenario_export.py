"""A position of a game, written as a scenario that leads to it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from braziers.core.events import Reshuffled, Rolled
from braziers.core.fight import Fight, Phase
from braziers.core.text_events import Picked
from braziers.core.words import Event
from braziers.design import Design, to_data
from braziers.design.files.data import DIGEST
from braziers.errors import ScenarioError
from braziers.play.history import Step
from braziers.play.scenario import VERSION, arranged, with_default_cards
from braziers.play.scripted_chance import is_shuffle_in


def scenario_of(steps: Sequence[Step], since: int, name: str) -> dict[str, Any]:
    """From the position after `since` moves, or the nearest start before it, to the last step."""
    referee = steps[0].referee
    first, start = start_before(steps, since)
    played = steps[first + 1 :]
    scenario = {
        "version": VERSION,
        "name": name,
        **design_keys(referee.design),
        "start": start,
        **luck_in(steps[first:]),
        "moves": [step.move for step in played],
        "expect": referee.describe(steps[-1].fight),
    }
    return dict(json.loads(json.dumps(scenario)))


def design_keys(design: Design) -> dict[str, Any]:
    left_out = ("version", "name", DIGEST)
    keys = {key: part for key, part in to_data(design).items() if key not in left_out}
    if with_default_cards(design.ruleset, design.cards) != design.cards:
        keys["default_cards"] = False
    return keys


def start_before(steps: Sequence[Step], since: int) -> tuple[int, dict[str, Any]]:
    """The position after `since` moves if cards are being placed, or else its turn's start.

    Where play has taken a number past what a start may hold, an earlier turn serves.
    """
    placing = [at for at in range(since + 1) if steps[at].fight.phase == Phase.PLACE]
    turn_starts = {steps[at].fight.turn: at for at in reversed(placing)}
    referee = steps[0].referee
    candidates = list(turn_starts.values())
    if since in placing:
        candidates.insert(0, since)
    for at in candidates:
        position = referee.describe(steps[at].fight)
        start = {
            key: position[key]
            for key in referee.ruleset.starts()[0].model_fields
            if key in position
        }
        with suppress(ScenarioError):
            arranged(referee, start)
            return at, start
    if steps[0].puzzle is None:
        raise ScenarioError(
            "No scenario can start this fight: before the first move, its text ends it or takes a "
            "number past what a start may hold. Save it as a replay."
        )
    return 0, steps[0].puzzle._data()["start"]


def luck_in(steps: Sequence[Step]) -> dict[str, list[Any]]:
    """After the first step: each roll, each new draw pile, and each intent picked at random.

    They are taken as they happen, since text may change a die before its move is over.
    """
    referee = steps[0].referee
    luck: dict[str, list[Any]] = {"dice": []}

    def hear(event: Event, fight: Fight) -> None:
        if isinstance(event, Rolled):
            luck["dice"].append(referee.describe(fight)["dice"])
        elif isinstance(event, Reshuffled):
            luck.setdefault("reshuffles", []).append(referee.describe(fight)["draw_pile"])
        elif is_shuffle_in(event):
            luck.setdefault("shuffles_in", []).append(referee.describe(fight)["draw_pile"])
        elif isinstance(event, Picked):
            luck.setdefault("picks", []).append(event.intent + 1)

    for before, step in pairwise(steps):
        before.chance.after(referee, before.fight, step.action, hear)
    return luck
