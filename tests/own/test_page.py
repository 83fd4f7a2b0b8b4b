"""A designer's ruleset on the web page, without a browser."""

import json

import pytest

import braziers as bz
from braziers.page.pages import setup_to_play, setup_to_test
from tests.own.support import STARTER, load_all, loaded
from tests.page.support import free_play
from tests.page.test_free_play import plays_alone


@pytest.fixture(autouse=True, scope="module")
def rulesets():
    load_all()


def lessons_in(tab, kind="now"):
    return {each["title"]: each["rule"] for each in tab.view["lessons"][kind]}


def test_what_a_page_holds_plays_a_designers_rules():
    plays_alone(bz.load("embers").replace(turn_limit=3))


def test_the_guide_teaches_the_docstrings():
    tab = free_play(bz.load("embers"))
    assert "The first roll gives 1 Heat" in lessons_in(tab)["Roll"]
    assert {"Heat", "Glow", "Fires"} <= lessons_in(tab, "chosen").keys()
    tab.play("roll")
    assert lessons_in(tab)["Vent"] == "Spend all your Heat, and gain 1 Block for each."


def test_the_guide_to_a_variant_teaches_its_base_and_its_moves_of_two_words():
    tab = free_play(bz.load("keep-a-die").replace(base_energy=2))
    assert "PURE ×2" in lessons_in(tab, "chosen")
    tab.play("roll")
    assert lessons_in(tab)["Keep number"] == "Pay 1 energy to roll the element die again."
    assert lessons_in(tab)["Keep element"] == "Pay 1 energy to roll the number die again."


def test_fights_are_kept_apart_when_the_rules_change():
    def page_of(text):
        return setup_to_play(bz.load(loaded(text)), bands=None).id

    text = STARTER.read_text().replace("class Embers", "class Cinders")
    assert page_of(text) == page_of(text)
    assert page_of(text) != page_of(text.replace("self.heat = 0", "self.heat = 1"))


def test_a_playtest_shows_no_rulesets_title():
    for packed in setup_to_test([bz.load("oiled-braziers"), bz.load("keep-a-die")], 5).designs:
        shown = json.dumps(packed.shown | {"ruleset": ""}).lower()
        assert not any(title in shown for title in ("oiled", "keep a die", "keep-a-die"))
