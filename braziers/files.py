"""Reading and writing users' files, with every failure turned into one of our own errors."""

import json
import os
import uuid
from pathlib import Path
from typing import Any

from braziers.core.limits import MAX_FILE_BYTES
from braziers.errors import BraziersError

TOO_LARGE = f"it is larger than the limit of {MAX_FILE_BYTES // 10**6} MB."

PathLike = str | os.PathLike[str]


def read_text(path: Path, error: type[BraziersError]) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as failure:
        reason = getattr(failure, "strerror", failure)
        raise error(f"Can't read {path}: {reason}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise error(f"Can't read {path}: {TOO_LARGE}")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise error(f"Can't read {path}: it is not UTF-8 text. Save it as UTF-8.") from None


def parse_json(text: str, error: type[BraziersError], where: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as failure:
        raise error(f"{where}: this is not valid JSON ({failure}).") from None


def write_text(path: Path, text: str, error: type[BraziersError]) -> None:
    """Replace the file in one step, so that a kill in mid-write leaves the old one whole."""
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as failure:
        raise error(f"Can't write {path}: {failure.strerror}.") from None
