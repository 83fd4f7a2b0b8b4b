"""An effect is declared once: all that handles cards and intents follows `core/effects.py`.

Run as a script, this file declares a new effect before anything else is imported, and uses it.
"""

import json
import subprocess
import sys
from dataclasses import make_dataclass
from pathlib import Path
from typing import Annotated


def test_a_newly_declared_effect_reaches_files_knobs_pages_bots_and_gym():
    done = subprocess.run([sys.executable, __file__], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def declare_heal():
    from braziers.core import effects

    heal = effects.Effect("Mending", "HP regained")
    for name, declared in (
        ("CardFace", effects.CARD_EFFECTS),
        ("IntentFace", effects.INTENT_EFFECTS),
    ):
        fields, bases = [("heal", Annotated[int, heal])], (getattr(effects, name),)
        setattr(effects, name, make_dataclass(name, fields, bases=bases, frozen=True, slots=True))
        declared["heal"] = heal


def use_heal():
    import braziers as bz
    from braziers.bots.users.view import named
    from braziers.gym import FightEnv
    from braziers.play.referee import Referee
    from braziers_widgets import Board, tuner

    Path("cards.csv").write_text("name,element,copies,heal\nBalm,jal,9,41\n")
    Path("balm.toml").write_text('ruleset = "wells"\ncards = "cards.csv"\n')
    design = bz.load("balm.toml").with_intent(1, heal=43)
    assert (design.cards[0].heal, design.enemy.intents[0].heal) == (41, 43)

    turned = design.replace(**{"Balm.heal": 42, "intent 1.heal": 44})
    assert (turned.cards[0].heal, turned.enemy.intents[0].heal) == (42, 44)
    assert "heal" in str(design.diff(turned))

    for table in (None, "saved.csv"):
        design.save("saved.toml", cards=table)
        assert bz.load("saved.toml") == design

    mine = Path("mine.toml")
    mine.write_text('ruleset = "wells"\n[[cards]]\nname = "Ash" # mine\nelement = "agni"\n')
    bz.load(mine).save(mine)
    assert "heal" not in mine.read_text().partition("[[cards]]")[2].partition("[enemy]")[0]

    game = bz.Game(design, seed=1)
    assert "41 Mending" in design._repr_html_()
    assert "43 Mending" in game._repr_html_()
    for page in (Board(game), tuner(design)):
        assert "Mending" in json.dumps(page.get_state(), default=str), page
        page.close()

    assert named(Referee(design).unopened().content.cards, ("Balm",))[0].heal == 41
    assert FightEnv("wells", design).reset(seed=1)[0]["intent"][-1] == 43


if __name__ == "__main__":
    declare_heal()
    use_heal()
