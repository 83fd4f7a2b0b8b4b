"""Reading and writing users' files, with every failure turned into one of our own errors."""

import json
import os
import shutil
import stat
import time
import uuid
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from braziers.errors import BraziersError, quoted
from braziers.limits import MAX_FILE_BYTES

TOO_LARGE = f"it is larger than the limit of {MAX_FILE_BYTES // 10**6} MB."
LOCKED_CODES = (5, 32)
"""Windows's codes for a file that another program has open: access denied, sharing violation."""
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)
"""Seconds between tries. A virus scanner, an indexer or another kernel soon lets go."""
ABANDONED_AFTER = 3_600
"""Seconds after which a temporary file cannot still be in use."""
DRAFTS = ".*.tmp"

PathLike = str | os.PathLike[str]

is_file = os.path.isfile
"""Unlike `Path.is_file`, it never raises."""


def as_path(given: PathLike, error: type[BraziersError]) -> Path:
    try:
        return Path(given).expanduser()
    except (TypeError, RuntimeError):
        raise error(f"{quoted(given)} is not a path.") from None


def is_locked(failure: Exception) -> bool:
    return getattr(failure, "winerror", None) in LOCKED_CODES


def cause(failure: OSError | ValueError) -> str:
    if is_locked(failure):
        return "another program has it open, or it is read-only. Close it there, and try again"
    return str(getattr(failure, "strerror", None) or failure)


def read_bytes(path: Path, error: type[BraziersError]) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as failure:
        raise error(f"Can't read {path}: {cause(failure)}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise error(f"Can't read {path}: {TOO_LARGE}")
    return content


def read_text(path: Path, error: type[BraziersError], how_to_save: str = "") -> str:
    content = read_bytes(path, error)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        way_out = f"Save it as UTF-8. {how_to_save}".strip()
        raise error(f"Can't read {path}: it is not UTF-8 text. {way_out}") from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep the last of a repeated key, which would silently drop the first."""
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"{quoted(key)} is given twice")
    return found


def parse_json(text: str, error: type[BraziersError], where: str) -> Any:
    if len(text) > MAX_FILE_BYTES:
        raise error(f"{where}: {TOO_LARGE}")
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as failure:
        raise error(f"{where}: this is not valid JSON ({failure}).") from None


def json_by_key(data: Mapping[str, Any]) -> str:
    """One top-level key to a line, so that the file is short and still readable."""
    lines = [f" {json.dumps(key)}: {json.dumps(data[key], ensure_ascii=False)}" for key in data]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write_text(path: Path, text: str, error: type[BraziersError]) -> None:
    """Replace the file in one step, so that a kill in mid-write leaves the old one whole.

    The file keeps its mode, and a symbolic link stays a link to it.
    """
    write_together({path: text}, error)


def write_together(contents: Mapping[Path, str | bytes], error: type[BraziersError]) -> None:
    """Write every file as `write_text` does, in order, or else leave them all as they were."""
    try:
        with ExitStack() as temporaries, ExitStack() as undo:
            ready = []
            for path, content in contents.items():
                target = real_file(path)
                draft = temporary_beside(target, temporaries)
                if isinstance(content, bytes):
                    draft.write_bytes(content)
                else:
                    draft.write_text(content, encoding="utf-8", newline="\n")
                keep_mode(target, draft)
                ready.append((path, target, draft))
            for path, target, draft in ready:
                if path != ready[-1][0]:
                    undo.callback(restorer(target, temporaries))
                move(draft, target)
            undo.pop_all()
    except (OSError, ValueError) as failure:
        raise error(f"Can't write {path}: {cause(failure)}.") from None


def move(source: Path, target: Path) -> None:
    """Replace the target in one step. Windows refuses while another program has either open."""
    for pause in RETRY_PAUSES:
        try:
            source.replace(target)
            return
        except OSError as failure:
            if not is_locked(failure):
                raise
        time.sleep(pause)
    source.replace(target)


def discard(draft: Path) -> None:
    with suppress(OSError):
        draft.chmod(0o600)  # Windows removes no read-only file.
    with suppress(OSError):
        draft.unlink()


def discard_abandoned(cache: Path, pattern: str = DRAFTS) -> None:
    """Remove the temporary files of processes that were killed as they wrote."""
    for draft in cache.glob(pattern):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()


def real_file(path: Path) -> Path:
    """The path with its links followed. It must be an ordinary file, or not exist."""
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise ValueError("it is a folder. Name a file in it")
        if not stat.S_ISREG(mode):
            raise ValueError("it is not an ordinary file")
    return path.resolve()


def temporary_beside(target: Path, temporaries: ExitStack) -> Path:
    """An empty hidden file, private if the target exists. Closing `temporaries` removes it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    path = target.with_name(f".{uuid.uuid4().hex}.tmp")
    path.touch(0o600 if target.exists() else 0o666)
    temporaries.callback(discard, path)
    return path


def keep_mode(target: Path, temporary: Path) -> None:
    with suppress(OSError):  # There is no old file, or this disk has no modes.
        shutil.copymode(target, temporary)


def restorer(target: Path, temporaries: ExitStack) -> Callable[[], object]:
    """A function that will put the file back as it is now."""
    if not target.exists():
        return partial(target.unlink, missing_ok=True)
    old = shutil.copyfile(target, temporary_beside(target, temporaries))
    keep_mode(target, old)
    return partial(move, old, target)
