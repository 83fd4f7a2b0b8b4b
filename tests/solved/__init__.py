"""Designs whose best win chance is known, as oracles for tests and as a benchmark for bots.

`python -m tests.solved` solves them again and rewrites `values.toml`.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

import braziers as bz

DESIGNS = Path(__file__).with_name("designs")
VALUES = Path(__file__).with_name("values.toml")


class Case(NamedTuple):
    name: str
    design: bz.Design
    best: float
    """The win chance of the best play, from 0 to 1. If it is not exact, the best that is known."""
    is_exact: bool
    is_held_out: bool
    """Tune nothing on it, and report it apart."""


def values():
    return tomllib.loads(VALUES.read_text(encoding="utf-8"))


def load(name):
    return bz.load(DESIGNS / f"{name}.toml")


def cases():
    return [
        Case(name, load(name), value["best"], value["is_exact"], value["is_held_out"])
        for name, value in values().items()
    ]
