"""One file of a player's fights: a heading, and then a replay on each line.

Each line is read by itself, so damage to one, or a download cut short, spares the others.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal

from braziers.checks import Model, between, checked, refuse_newer
from braziers.errors import ReplayError
from braziers.files import cause, parse_json
from braziers.play.replay import Replay, parse_replay, played_of, replay_data

FORMAT = "braziers-fights"
VERSION = 1
MOST_FIGHTS = 1_000
MOST_BYTES = 50_000_000
LONGEST_HEADING = 1_000


class Heading(Model):
    format: Literal["braziers-fights"]
    version: Annotated[int, between(1, VERSION)]
    fights: Annotated[int, between(0, MOST_FIGHTS)]


@dataclass(frozen=True)
class Found:
    """A fight, or else the `problem` with it, which is a sentence that names `where`."""

    where: str
    replay: Replay | None
    problem: str = ""


def heading_line(fights: int) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, "fights": fights}) + "\n"


def replay_line(replay: Replay) -> str:
    return json.dumps(replay_data(replay), separators=(",", ":")) + "\n"


def fights_text(replays: Sequence[Replay]) -> str:
    return heading_line(len(replays)) + "".join(map(replay_line, replays))


def read_fights(path: Path) -> Iterator[Found]:
    """What a file of fights holds, or a single replay. It raises nothing: see `Found.problem`."""
    try:
        yield from fights_in(content_of(path), path.name)
    except ReplayError as fault:
        yield Found(path.name, None, str(fault))


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as failure:
        raise ReplayError(f"Can't read {path}: {cause(failure)}.") from None
    if len(content) > MOST_BYTES:
        raise ReplayError(f"{path.name}: it is larger than the limit of {MOST_BYTES // 10**6} MB.")
    return content


def fights_in(content: bytes, name: str) -> Iterator[Found]:
    first, _, rest = content.partition(b"\n")
    if len(first) > LONGEST_HEADING or f'"{FORMAT}"'.encode() not in first:
        yield found(content, name)
        return
    data = parse_json(decoded(first, name), ReplayError, name)
    refuse_newer(data, VERSION, ReplayError, name)
    expected = checked(Heading, data, ReplayError, name).fights
    lines = [line[0] for line in islice(re.finditer(rb"\S.*", rest), MOST_FIGHTS + 1)]
    if len(lines) > MOST_FIGHTS:
        raise ReplayError(f"{name}: a file holds {MOST_FIGHTS:,} fights at most.")
    for number, line in enumerate(lines, 1):
        yield found(line, f"{name}, fight {number}")
    if len(lines) < expected:
        raise ReplayError(f"{name}: it was cut short, and has {len(lines)} of {expected} fights.")


def decoded(content: bytes, where: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ReplayError(f"{where}: this is not UTF-8 text.") from None


def found(content: bytes, where: str) -> Found:
    try:
        return Found(where, parse_replay(decoded(content, where), where))
    except ReplayError as fault:
        return Found(where, None, str(fault))


def identity(replay: Replay) -> str:
    """What the copies of one fight share. Two people who make the same moves do not share it."""
    if played := played_of(replay):
        return played.id
    data = replay_data(replay)
    keys = ("design", "scenario", "seed", "fresh_dice", "moves")
    return json.dumps([data.get(key) for key in keys], sort_keys=True)


def distinct(fights: Iterable[Found]) -> list[Found]:
    """Each readable fight once, as its latest copy, in the order that they were first met."""
    kept: dict[str, tuple[tuple[int, int], Found]] = {}
    for fight in fights:
        if replay := fight.replay:
            key, played = identity(replay), played_of(replay)
            lateness = (played.revision if played else 0, len(replay.notes))
            if key not in kept or lateness > kept[key][0]:
                kept[key] = lateness, fight
    return [fight for _, fight in kept.values()]
