"""A phrasing is read as it was meant, or gets the ways to say it, or the reason why not."""

import pickle
import tomllib
from pathlib import Path
from random import Random

import pytest

import braziers as bz
from braziers.text.faults import Fix
from braziers.text.tree import Home
from braziers.text.words import split
from tests.text.generator import random_text
from tests.text.support import fault_in, read

TRIED = tomllib.loads(Path(__file__).with_name("phrasings.toml").read_text(encoding="utf-8"))
PLACES = {
    "card": (Home.CARD, "braziers"),
    "wells": (Home.CARD, "wells"),
    **{home.name.lower(): (home, "braziers") for home in Home},
}


def cases(kind: str) -> list[tuple[str, str, str]]:
    return [(place, *pair) for place, pairs in TRIED[kind].items() for pair in pairs.items()]


def test_an_error_names_the_card_and_points_at_the_word():
    text = "Deal 2 damage. Apply 3 Posion."
    with pytest.raises(bz.DesignError) as caught:
        bz.load("braziers").with_new_card("Nettle", "jal", does=text)
    assert str(caught.value) == (
        'Nettle, sentence 2: "Posion" is not a status. Did you mean "Poison"?'
    )
    fault = pickle.loads(pickle.dumps(fault_in(text)))
    assert (text[slice(*fault.span)], fault.sentence) == ("Posion", 2)


@pytest.mark.parametrize(("place", "text", "meaning"), cases("accepted"))
def test_a_phrasing_has_the_meaning_of_the_canonical_form(place, text, meaning):
    assert read(text, *PLACES[place]) == read(meaning, *PLACES[place])


@pytest.mark.parametrize(("place", "text", "readings"), cases("offered"))
def test_a_phrasing_is_offered_each_reading(place, text, readings):
    fixes = fault_in(text, *PLACES[place]).fixes
    offered = [read(fix.applied(text), *PLACES[place]) for fix in fixes]
    assert offered == [read(each, *PLACES[place]) for each in readings]


def test_a_fix_of_a_slip_gives_back_the_meaning():
    """Two letters of a word change places. So a fix can never change who gets what."""
    random, offered = Random(3), 0
    for home, ruleset in list(PLACES.values()) * 40:
        text = random_text(random, ruleset, home)
        written, span = random.choice([each for each in split(text) if len(each.written) > 3])
        slip = written[0] + written[2] + written[1] + written[3:]
        if slip != written:
            faulty = Fix(span, slip).applied(text)
            fixes = fault_in(faulty, home, ruleset).fixes
            readings = [read(fix.applied(faulty), home, ruleset) for fix in fixes]
            assert not readings or read(text, home, ruleset) in readings, faulty
            offered += bool(fixes)
    assert offered > 150


@pytest.mark.parametrize(("place", "text", "reason"), cases("refused"))
def test_a_phrasing_gets_the_reason_why_not(place, text, reason):
    assert reason in fault_in(text, *PLACES[place]).problem


def test_a_count_that_each_fighter_has_asks_whose_it_is():
    fixes = fault_in("Heal 1 for each Poison.").fixes
    assert [fix.words for fix in fixes] == ["Poison you have", "Poison the enemy has"]


def test_an_unknown_status_is_named_so_that_it_can_be_declared():
    assert fault_in("Apply 2 grave dust and draw a card.").undeclared == "Grave dust"
    assert fault_in("Deal 2 zebras.").undeclared == ""
