"""One file of a player's fights: a heading, and then a replay on each line.

Each line is read by itself, so damage to one, or a download cut short, spares the others.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import filterfalse, islice
from typing import Annotated, Literal

from braziers.core.words import counted
from braziers.errors import ReplayError
from braziers.files import parse_json
from braziers.models import Model, between, checked, refuse_newer
from braziers.play.formats import REPLAY_FORMAT
from braziers.play.replay import Replay, parse_replay
from braziers.playtests.recorder import FORMAT, MOST_FIGHTS, VERSION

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
    is_cut_short: bool = False
    """Whether the problem is only that the file ends early, after some whole fights."""


def read_content(content: bytes, name: str) -> Iterator[Found]:
    """What a file of fights holds, or a single replay. It raises nothing: see `Found.problem`."""
    try:
        if len(content) > MOST_BYTES:
            raise ReplayError(f"{name}: it is larger than the limit of {MOST_BYTES // 10**6} MB.")
        yield from fights_in(content.removeprefix(codecs.BOM_UTF8).lstrip(), name)
    except ReplayError as fault:
        yield Found(name, None, str(fault))


def is_heading(line: bytes) -> bool:
    return len(line) <= LONGEST_HEADING and f'"{FORMAT}"'.encode() in line


def fights_promised(heading: bytes, name: str) -> int:
    data = parse_json(decoded(heading, name), ReplayError, name)
    refuse_newer(data, VERSION, ReplayError, name)
    return checked(Heading, data, ReplayError, name).fights


def fights_in(content: bytes, name: str) -> Iterator[Found]:
    """Files that were joined end to end have a heading each."""
    if not is_heading(content.partition(b"\n")[0]):
        if f'"{REPLAY_FORMAT}"' not in decoded(content, name):
            what = "not a replay or a player's fights" if content else "empty"
            raise ReplayError(f"{name}: it is {what}.")
        yield found(content, name)
        return
    lines = [line[0] for line in islice(re.finditer(rb"\S.*", content), MOST_FIGHTS + 2)]
    if len(lines) > MOST_FIGHTS + 1:
        raise ReplayError(f"{name}: a file holds {MOST_FIGHTS:,} fights at most.")
    expected = sum(fights_promised(line, name) for line in lines if is_heading(line))
    replays = enumerate(filterfalse(is_heading, lines), 1)
    fights = [found(line, f"{name}, fight {number}") for number, line in replays]
    ends_in_mid_line = not lines[-1].rstrip().endswith(b"}")
    if ends_in_mid_line and 0 < len(fights) <= expected and fights[-1].problem:
        fights.pop()  # It is reported below, as a file that was cut short.
    yield from fights
    if len(fights) < expected:
        had = f"{len(fights):,} of {counted(expected, 'fight')}"
        problem = f"{name}: it was cut short, and has {had}. Ask for it again."
        yield Found(name, None, problem, is_cut_short=bool(fights))
    elif not fights:
        raise ReplayError(f"{name}: it holds no fights.")


def decoded(content: bytes, where: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ReplayError(f"{where}: this is not UTF-8 text, as a downloaded fight is.") from None


def found(content: bytes, where: str) -> Found:
    try:
        return Found(where, parse_replay(decoded(content, where), where))
    except ReplayError as fault:
        return Found(where, None, str(fault))
