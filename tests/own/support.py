"""The designers' rulesets that tests share. Each compiles in about a minute, so use few."""

from pathlib import Path

import braziers.cli
from braziers.rules import load_rules

STARTER = Path(braziers.cli.__file__).with_name("own_rules") / "rules.py"
VARIANTS = Path(__file__).with_name("variants.py")


def load_all():
    """embers, widdershins, keep-a-die, oiled-braziers and offerings."""
    return [*load_rules(STARTER), *load_rules(VARIANTS)]


def loaded(text, file="rules.py"):
    """The name of the last ruleset in this source, which may use any public name."""
    Path(file).write_text(f"from braziers.rules import *\n{text}", encoding="utf-8")
    return load_rules(file)[-1]
