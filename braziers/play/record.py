"""A fight as the plain data of a replay, and that data played back.

`replay_file.py` checks such data when it comes from a file.
"""

from collections.abc import Mapping
from hashlib import blake2s
from typing import TYPE_CHECKING, Any, NamedTuple

from braziers.errors import IllegalMove, UnknownMove
from braziers.play.formats import REPLAY_FORMAT
from braziers.play.history import first_step, next_step
from braziers.play.notes import carried_over
from braziers.play.referee import Referee
from braziers.play.timeline import Timeline
from braziers.schema.position import outcome_of

if TYPE_CHECKING:
    from braziers.play.puzzle import Puzzle

VERSION = 3
"""The design that a replay holds has a version of its own."""
OPTIONAL = ("notes", "played", "scenario")
"""The keys that are left out when they are empty."""
CODE_LENGTH = 6

Record = dict[str, Any]


def record_of(timeline: Timeline) -> Record:
    with timeline.lock:
        steps, referee = timeline.steps, timeline.referee
        notes = carried_over(timeline.notes, steps + timeline.undone, steps)
        record = {
            "format": REPLAY_FORMAT,
            "version": VERSION,
            "rules_version": referee.ruleset.version,
            "seed": timeline.seed,
            "moves": [str(step.move) for step in steps[1:]],
            "fresh_dice": [{"at": at, "seed": seed} for at, seed in timeline.fresh_dice.items()],
            "notes": [{"at": at, "text": text} for at, text in notes.items()],
            "played": timeline.played,
            "checks": [step.check for step in steps],
            "summary": {"outcome": outcome_of(timeline.fight), "turns": list(timeline.turns)},
            "design": referee.encoded.stored,
            "scenario": timeline.puzzle and timeline.puzzle._data(),
        }
    return {key: value for key, value in record.items() if value or key not in OPTIONAL}


def fresh_dice_in(record: Record) -> dict[int, int]:
    """As `Game.fresh_dice` has them."""
    return {point["at"]: point["seed"] for point in record["fresh_dice"]}


def notes_in(record: Record) -> dict[int, str]:
    return dict(sorted((note["at"], note["text"]) for note in record.get("notes", ())))


class Divergence(NamedTuple):
    move: int
    """It counts from 1, and 0 is the opening."""
    cause: str


def played_back(
    record: Record, referee: Referee, puzzle: "Puzzle | None" = None
) -> tuple[Timeline, Divergence | None]:
    """The fight as far as today's rules reproduce it, and where they stop doing so."""
    fresh, steps = fresh_dice_in(record), [first_step(referee, record["seed"], puzzle)]

    def so_far() -> Timeline:
        return Timeline(record["seed"], steps, notes_in(record))

    for move, check in enumerate(record["checks"]):
        try:
            step = next_step(steps[-1], record["moves"][move - 1]) if move else steps[0]
        except (IllegalMove, UnknownMove) as fault:
            return so_far(), Divergence(move, str(fault))
        if check != step.check:
            return so_far(), Divergence(move, "It leads to a different position.")
        steps[move:] = [step.with_fresh_dice(fresh[move]) if move in fresh else step]
    timeline = so_far()
    timeline.played = record.get("played")
    return timeline, None


def codes_of(record: Record, identity: Mapping[str, Any]) -> list[str]:
    """A short name for the fight as it stood at the opening and after each move.

    Downloads and unpinned notes are named by it, so it stays the same from release to release.
    """
    fresh, codes = fresh_dice_in(record), []
    digest = blake2s(ascii((identity, record["seed"], record.get("scenario"))).encode())
    for at, move in enumerate(("", *record["moves"])):
        digest.update(ascii((move, fresh.get(at))).encode())
        codes.append(digest.hexdigest()[:CODE_LENGTH])
    return codes
