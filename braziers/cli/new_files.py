"""`braziers new`: a design's files, and perhaps a ruleset's, ready to edit."""

from pathlib import Path

from braziers.design import load, to_data
from braziers.design.design import Design
from braziers.design.files.reading import RULES_IN_A_FOLDER
from braziers.design.files.saving import write_new
from braziers.errors import RulesError
from braziers.files import read_text
from braziers.rules import load_rules

STARTER = Path(__file__).with_name("own_rules") / RULES_IN_A_FOLDER
STARTER_ENEMY_HP = 140
"""Against the default enemy, careless play wins too often."""
EDITING = (
    'A card\'s text goes under "does". Put it in double quotes if it has a comma.\n'
    "In JupyterLab, double-click a file to edit it. If the table opens as a read-only grid,\n"
    "right-click it and choose Open With > Editor. A spreadsheet program works too."
)


def new_command(source: str, folder: Path) -> str:
    design, cards = write_new(to_data(load(source)), folder)
    return f"Wrote {design} and {cards}. Edit them, then load or simulate {design}.\n{EDITING}"


def as_typed(path: Path) -> str:
    """Every shell takes double quotes and forward slashes."""
    text = path.as_posix()
    return text if all(each.isalnum() or each in "/._-:" for each in text) else f'"{text}"'


def own_rules_command(folder: Path) -> str:
    (name,) = load_rules(STARTER)
    starter = Design(name).replace(enemy_hp=STARTER_ENEMY_HP)
    design, cards, rules = write_new(to_data(starter), folder, read_text(STARTER, RulesError))
    both = f"{as_typed(design)} --rules {as_typed(rules)}"
    return f"""\
Wrote the ruleset "{name}" to {rules}, and a design for it to {design} and {cards}.
The design names the ruleset, and its settings outrank the defaults in {rules.name}.

Play it in a notebook:
    from braziers.rules import load_rules
    from braziers_widgets import play
    load_rules("{rules.as_posix()}")  # again after each edit
    play("{design.as_posix()}")

Or give any command its rules:
    braziers simulate {both}
    braziers print {both}
    braziers share {both}"""
