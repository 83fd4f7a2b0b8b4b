"""Each recipe in the guide to inventing is valid where its table says, and draws no warning."""

import re
from pathlib import Path

import pytest

import braziers as bz
from braziers.rulesets import RULESETS
from braziers.text.statuses import BUILT_IN

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "guide/invent.md").read_text(encoding="utf-8")
RECIPES = [
    (heading, text)
    for heading, rows in re.findall(r"^\| To \| (.+) says \|\n((?:\|.+\n)+)", PAGE, re.MULTILINE)
    for text in re.findall(r"`(.+)`", rows)
]


def with_recipe(design, heading, text):
    if heading.endswith("card"):
        return design.with_new_card("Recipe", "jal", does=text)
    if heading.endswith("intent"):
        return design.with_intent(1, does=text)
    if heading.endswith("Mark"):
        marker = {"name": "Recipe", "element": "jal", "does": "Apply 4 Mark."}
        mark = {"name": "Mark", "does": text}
        return design.replace(cards=[*design.cards, marker], statuses=[mark])
    put = {"A trait": design.with_trait, "A house rule": design.with_house_rule}[heading]
    return put("Recipe", text)


@pytest.mark.filterwarnings("error")
def test_every_recipe_loads_with_no_warning(ruleset):
    others = [each.title for name, each in RULESETS.items() if name != ruleset]
    recipes = [each for each in RECIPES if not any(title in each[0] for title in others)]
    assert len(recipes) > 40
    for heading, text in recipes:
        assert with_recipe(bz.load(ruleset), heading, text).has_text


def test_the_built_in_statuses_are_quoted_as_they_are():
    reference = (DOCS / "reference/card-text.md").read_text(encoding="utf-8")
    for name, text in BUILT_IN.items():
        assert f"| {name} | `{text}` |" in reference
