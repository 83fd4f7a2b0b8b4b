"""Writing a kit: its designs, its notebook, its instructions, and what installs it."""

import json
from pathlib import Path

from braziers.errors import BraziersError
from braziers.files import cause, write_together
from braziers.playtests.kit import wheel
from braziers.playtests.kit.plan import FIGHTS, NOTEBOOK, PLAN, Plan

HERE = Path(__file__).parent
CODE = "from braziers_widgets import play_kit\n\nplay_kit()"


def notebook() -> str:
    fixed = {"editable": False, "deletable": False}
    opening = {"id": "welcome", "cell_type": "markdown", "metadata": fixed}
    opening["source"] = (HERE / "welcome.md").read_text(encoding="utf-8")
    board: dict[str, object] = {"id": "board", "cell_type": "code", "metadata": fixed}
    board |= {"execution_count": None, "outputs": [], "source": CODE}
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    book = {
        "cells": [opening, board],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(book, indent=1) + "\n"


def refuse_used(folder: Path) -> None:
    """Hidden files may be there, such as a new repository's."""
    if folder.exists() and not folder.is_dir():
        raise BraziersError(f"{folder} is a file. Give -o a new or empty folder.")
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        held = "holds players' fights" if (folder / FIGHTS).exists() else "is not empty"
        raise BraziersError(f"{folder} {held}, so nothing was written. Give -o a new folder.")


def write_kit(plan: Plan, folder: Path) -> None:
    contents: dict[str, str | bytes] = {
        PLAN: plan.text(),
        NOTEBOOK: notebook(),
        "README.md": (HERE / "readme.md").read_text(encoding="utf-8"),
        "requirements.txt": f"./{wheel.NAME}\n",
        "runtime.txt": "python-3.11\n",
    }
    try:
        refuse_used(folder)
        if not (folder / ".gitignore").exists():
            contents[".gitignore"] = f"{FIGHTS}/\n.ipynb_checkpoints/\n.venv/\n"
        contents[wheel.NAME] = wheel.wheel()
        write_together({folder / name: each for name, each in contents.items()}, BraziersError)
    except (OSError, ValueError) as failure:
        raise BraziersError(f"Can't write {folder}: {cause(failure)}.") from None
