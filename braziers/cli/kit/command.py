"""Writing a kit: its designs, its notebook, its instructions, and what installs it."""

import json
from collections.abc import Sequence
from pathlib import Path

from braziers.cli.kit import wheel
from braziers.cli.shells import as_argument, program
from braziers.design import Design
from braziers.errors import BraziersError
from braziers.files import as_path, cause, write_together
from braziers.play.game import chosen_seed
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


def how_to_open(folder: Path) -> str:
    if argument := as_argument(folder):
        return f"{program()} lab --dir {argument}"
    return "go to that folder, and start braziers lab there."


def playtest_command(designs: Sequence[Design], output: Path, seed: int | None) -> str:
    plan = Plan(tuple(designs), chosen_seed(seed))
    first, *others = plan.designs
    if any(first == other.replace(name=first.name) for other in others):
        raise BraziersError("The two designs play alike. Give one design, or two that differ.")
    folder = as_path(output, BraziersError)
    write_kit(plan, folder)
    names = " and ".join(f'"{design.name}"' for design in plan.designs)
    return (
        f"Wrote a playtest of {names} to {folder}, with seed {plan.seed}.\n"
        f"Try it:        {how_to_open(folder)}\n"
        "Send it:       zip the folder, or publish it for Binder. Its README.md has the steps.\n"
        'Learn from it: put the files that come back in a folder, and call bz.playtest("FOLDER").'
    )
