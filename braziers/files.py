"""Reading and writing users' files, with every failure turned into one of our own errors."""

import json
import os
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from braziers.core.limits import MAX_FILE_BYTES
from braziers.errors import BraziersError, quoted

TOO_LARGE = f"it is larger than the limit of {MAX_FILE_BYTES // 10**6} MB."

REPLAY_FORMAT = "braziers-replay"

PathLike = str | os.PathLike[str]


def as_path(given: PathLike, error: type[BraziersError]) -> Path:
    try:
        return Path(given).expanduser()
    except (TypeError, RuntimeError):
        raise error(f"{quoted(given)} is not a path.") from None


def cause(failure: OSError | ValueError) -> str:
    return str(getattr(failure, "strerror", None) or failure)


def read_text(path: Path, error: type[BraziersError], how_to_save: str = "") -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as failure:
        raise error(f"Can't read {path}: {cause(failure)}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise error(f"Can't read {path}: {TOO_LARGE}")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        way_out = f"Save it as UTF-8. {how_to_save}".strip()
        raise error(f"Can't read {path}: it is not UTF-8 text. {way_out}") from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep the last of a repeated key, which would silently drop the first."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{quoted(key)} is given twice")
        found[key] = value
    return found


def parse_json(text: str, error: type[BraziersError], where: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as failure:
        raise error(f"{where}: this is not valid JSON ({failure}).") from None


def json_by_key(data: Mapping[str, Any]) -> str:
    """One top-level key to a line, so that the file is short and still readable."""
    lines = [f" {json.dumps(key)}: {json.dumps(data[key], ensure_ascii=False)}" for key in data]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write_text(path: Path, text: str, error: type[BraziersError]) -> None:
    """Replace the file in one step, so that a kill in mid-write leaves the old one whole."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise
        raise error(f"Can't write {path}: it is a folder. Name a file in it.")
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as failure:
        raise error(f"Can't write {path}: {cause(failure)}.") from None
