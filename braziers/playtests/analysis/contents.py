"""What one of the given files holds: fights, or a playtest's key."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

from braziers.design import Design
from braziers.errors import BraziersError
from braziers.files import cause
from braziers.play.replay import played_of
from braziers.playtests.fights_file import MOST_BYTES, Found, decoded, read_content
from braziers.playtests.key import FORMAT, parse_key

MARK_OF_A_KEY = re.compile(rf'"format"\s*:\s*"{FORMAT}"'.encode())
"""No comment can hold it, since JSON escapes the quotes in text."""


class Key(NamedTuple):
    file: str
    designs: list[Design]


Content: TypeAlias = Found | Key


def contents_of(content: bytes, name: str) -> Iterator[Content]:
    """A key is known by what it holds, so it may be renamed."""
    if MARK_OF_A_KEY.search(content):
        try:
            yield Key(name, parse_key(decoded(content, name), name))
        except BraziersError as fault:
            yield Found(name, None, str(fault))
        return
    for found in read_content(content, name):
        played = played_of(found.replay) if found.replay else None
        is_one_of_many = found.where != name
        # A fight's place in its file need not be the number that its player saw.
        where = f"{name}, fight {played.fight}" if played and is_one_of_many else found.where
        yield replace(found, where=where)


def read_file(path: Path, name: str) -> Iterator[Content]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as failure:
        yield Found(name, None, f"Can't read {name}: {cause(failure)}.")
    else:
        yield from contents_of(content, name)
