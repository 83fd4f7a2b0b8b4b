"""Command lines that read the same in sh, cmd and PowerShell."""

import os
import re
import shutil
import sysconfig
from pathlib import Path

PLAIN = re.compile(r"[\w./:-]+")
SPECIAL_IN_QUOTES = re.compile(r'["$`%!\\“”„\x00-\x1f]')
"""What one shell or another acts on even between double quotes. Single quotes are text to cmd."""


def as_argument(path: Path) -> str | None:
    """None if no spelling suits every shell. Python reads forward slashes on Windows too."""
    text = path.as_posix()
    if text.startswith("-"):
        text = f"./{text}"
    if PLAIN.fullmatch(text):
        return text
    return None if SPECIAL_IN_QUOTES.search(text) else f'"{text}"'


def program() -> str:
    """The `braziers` command, which is not on the PATH unless its environment is activated.

    It is never quoted, since PowerShell would take it for a string.
    """
    script = Path(sysconfig.get_path("scripts"), "braziers")
    if script.parent.is_relative_to(Path.cwd()) and script.parent != Path.cwd():
        script = script.relative_to(Path.cwd())
    elif shutil.which("braziers"):
        return "braziers"
    is_there = shutil.which("braziers", path=script.parent)
    return os.fspath(script) if is_there and PLAIN.fullmatch(script.as_posix()) else "braziers"
