"""A zip of players' files, as a mail program hands them over. Nothing is unpacked to disk."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from braziers.playtests.analysis.contents import Content, contents_of
from braziers.playtests.fights_file import MOST_BYTES, Found

MOST_FILES = 10_000
MOST_UNPACKED = 500_000_000
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
LOCKED = RuntimeError
"""Raised for a password, or for a method of compression that Python lacks."""
WAY_OUT = "Unpack it, and give the files in it."


def is_wanted(member: zipfile.ZipInfo) -> bool:
    parts = member.filename.replace("\\", "/").split("/")
    return bool(parts[-1]) and not any(part.startswith(".") and part != "." for part in parts)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> Iterator[Content]:
    try:
        with archive.open(member) as file:
            content = file.read(MOST_BYTES + 1)
    except (*DAMAGE, LOCKED):
        yield Found(name, None, f"{name}: it is damaged, or has a password.")
    else:
        yield from contents_of(content, name)


def read_zip(path: Path, name: str) -> Iterator[Content]:
    """As in a folder, hidden files are left out. A zip inside it is not opened."""
    try:
        archive = zipfile.ZipFile(path)
    except (*DAMAGE, LOCKED):
        yield Found(name, None, f"{name}: this zip can't be opened. It may have been cut short.")
        return
    with archive:
        members = sorted(filter(is_wanted, archive.infolist()), key=lambda each: each.filename)
        if len(members) > MOST_FILES or sum(each.file_size for each in members) > MOST_UNPACKED:
            limit = f"{MOST_FILES:,} files or {MOST_UNPACKED // 10**6} MB"
            yield Found(name, None, f"{name}: it holds more than {limit}. {WAY_OUT}")
        elif not members:
            yield Found(name, None, f"{name}: it is empty.")
        else:
            for member in members:
                yield from read_member(archive, member, f"{name}/{member.filename}")
