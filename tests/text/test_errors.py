"""A text that cannot be read gets the way to say it, or the reason why not."""

import pickle
import tomllib
from pathlib import Path

import pytest

import braziers as bz
from braziers.text.tree import Home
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


@pytest.mark.parametrize(("place", "text", "mended"), cases("mended"))
def test_a_phrasing_gets_the_way_to_say_it(place, text, mended):
    assert fault_in(text, *PLACES[place]).fixes[0].applied(text) == mended
    assert read(mended, *PLACES[place]).sentences


@pytest.mark.parametrize(("place", "text", "reason"), cases("refused"))
def test_a_phrasing_gets_the_reason_why_not(place, text, reason):
    assert reason in fault_in(text, *PLACES[place]).problem


def test_a_count_that_each_fighter_has_asks_whose_it_is():
    fixes = fault_in("Heal 1 for each Poison.").fixes
    assert [fix.words for fix in fixes] == ["Poison you have", "Poison the enemy has"]


def test_an_unknown_status_is_named_so_that_it_can_be_declared():
    assert fault_in("Apply 2 grave dust and draw a card.").undeclared == "Grave dust"
    assert fault_in("Deal 2 zebras.").undeclared == ""
