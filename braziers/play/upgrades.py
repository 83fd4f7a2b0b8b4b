"""What the readers of replays and scenarios do to files from earlier releases.

Replay 1 needs no step to become replay 2, which only added to the design that it holds. In both, a
position has none of the keys of advanced text. Without any text, it differs in two more ways:

- It has none of the keys of any text.
- In Wells, a card that lost its prime was still "placed" if the same move won. Now it is "clogged".
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from braziers.checks import folded, folded_keys
from braziers.core.fight import Fight
from braziers.errors import IllegalMove, UnknownMove
from braziers.play.referee import Referee
from braziers.play.scripted_chance import ScriptedChance
from braziers.schema.advanced_start import AdvancedStart
from braziers.schema.position import check_of

Position = dict[str, Any]
Start = tuple[Fight, ScriptedChance]

KEYS_OF_TEXT = ("player_statuses", "enemy_statuses", "used", "intent", "next_intent", "waiting")


def checks_from_version_2(
    referee: Referee,
    start: Start,
    moves: Sequence[str],
    fresh_dice: Mapping[int, int],
    checks: Sequence[str],
) -> tuple[str, ...]:
    """A replay's checks as version 3 has them, found by playing the fight.

    They are converted only as far as they hold, so a replay that diverges still says where.
    """
    upgraded = list(checks)
    before = None
    for at, position in enumerate(positions(referee, start, moves, fresh_dice)):
        if (
            check_of(as_in_version_2(position, before or position, referee.design.has_text))
            != checks[at]
        ):
            break
        upgraded[at] = check_of(position)
        before = position
    return tuple(upgraded)


def as_in_version_2(position: Position, before: Position, has_text: bool) -> Position:
    old = {key: value for key, value in position.items() if key not in AdvancedStart.model_fields}
    if has_text:
        return old
    old = {key: value for key, value in old.items() if key not in KEYS_OF_TEXT}
    old["slots"] = list(position["slots"])
    for slot in primes_lost_in_winning(before, position):
        old["slots"][slot] = position["slots"][slot] | {"status": "placed"}
    return old


def upgraded_expect(
    referee: Referee, start: Start, moves: Sequence[str], expect: dict[str, Any]
) -> dict[str, Any]:
    """A scenario's `expect`, with "clogged" for a card that loses its prime on the winning move.

    A scenario need not name its version, and one inside a replay has none, so all take this step.
    """
    slots = folded_keys(expect).get("slots")
    if not isinstance(slots, list) or not any(map(is_expected_placed, slots)):
        return expect
    played = list(positions(referee, start, moves, {}))
    lost = primes_lost_in_winning(*played[-2:]) if len(played) > 1 else []
    if not lost:
        return expect
    upgraded = [
        folded_keys(slot) | {"status": "clogged"}
        if at in lost and is_expected_placed(slot)
        else slot
        for at, slot in enumerate(slots)
    ]
    return folded_keys(expect) | {"slots": upgraded}


def is_expected_placed(slot: object) -> bool:
    return isinstance(slot, Mapping) and folded(str(folded_keys(slot).get("status"))) == "placed"


def primes_lost_in_winning(before: Position, after: Position) -> list[int]:
    """The slots whose cards lost their primes at the end of the turn on which the fight was won."""
    if after["outcome"] != "won" or after["turn"] != before["turn"]:
        return []
    return [
        at
        for at, (old, new) in enumerate(zip(before["slots"], after["slots"], strict=True))
        if (old.get("status"), new.get("status")) == ("primed", "clogged")
    ]


def positions(
    referee: Referee, start: Start, moves: Sequence[str], fresh_dice: Mapping[int, int]
) -> Iterator[Position]:
    """The start, and the position after each move up to the first that cannot be made."""
    fight, chance = start
    yield referee.describe(fight)
    for at, move in enumerate(moves):
        if at in fresh_dice:
            fight, chance = chance.with_fresh_dice(fight, fresh_dice[at])
        try:
            action = referee.allowed(fight, move)
        except (IllegalMove, UnknownMove):
            return
        fight, chance = chance.after(referee, fight, action)
        yield referee.describe(fight)
