"""`braziers playtest`: writes the folder that is sent to friends."""

from collections.abc import Sequence
from pathlib import Path

from braziers.cli.shells import as_argument, program
from braziers.design import Design
from braziers.errors import BraziersError
from braziers.files import as_path
from braziers.play.game import chosen_seed
from braziers.playtests.kit.folder import write_kit
from braziers.playtests.kit.plan import Plan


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
