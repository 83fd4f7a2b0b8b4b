"""What is on the printed sheets. How it lies on the page is tested in a browser."""

import itertools
import re
from collections import Counter
from html import escape, unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

import braziers as bz
from braziers.cli import main
from braziers.cli.printing import print_command
from braziers.design.paper.dice import readings
from tests.design import awkward


def read(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", markup)).split())


def cards_of(design):
    """Each printed card's name, and all that it says."""
    cards = re.findall(r"<article.*?</article>", design.sheets().to_html(), re.DOTALL)
    return [(read(re.search(r"<h3.*</h3>", card)[0]), read(card)) for card in cards]


def test_there_is_a_card_for_each_copy_and_one_for_shunya(ruleset):
    design = bz.load(ruleset)
    copies = {card.name: card.copies for card in design.cards} | {"Shunya": 1}
    assert Counter(name for name, _ in cards_of(design)) == copies


def test_a_card_says_its_numbers_in_order_then_its_text_then_its_element():
    numbers = {"damage": 5, "block": 4, "weak": 3, "draw": 1}
    design = bz.load("wells").with_new_card("Reed", "jal", **numbers, does="heal 2.\nExhaust")
    assert dict(cards_of(design))["Reed"].startswith(
        "Reed Deal 5 damage. Gain 4 Block. Apply 3 Weak. Draw 1 card. Heal 2. Exhaust. jal"
    )


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("added", "spares"), [(1, 3), (4, 9), (12, 12)])
def test_cards_that_text_adds_have_spares_and_unused_cards_have_none(added, spares):
    design = (
        bz.load("wells")
        .with_new_card("Ash", "agni", copies=0, damage=1)
        .with_new_card("Unused", "agni", copies=0, does='Add 5 "Ash" to your hand.')
        .with_intent(1, does=f'Add {added} "Ash" to your discard pile.')
    )
    printed = Counter(name for name, _ in cards_of(design))
    assert (printed["Ash"], printed["Unused"]) == (spares, 0)


@pytest.mark.parametrize("weights", [[1], [1] * 4, [1] * 5, [2, 4], [7, 7, 6, 6, 6], [999, 2]])
def test_ordinary_dice_give_exactly_the_designs_chances(weights):
    dice, outcomes, again = readings(weights)
    rolls = [int("".join(roll)) for roll in itertools.product("123456", repeat=dice)]
    ranges = [*outcomes, again] if again else outcomes
    ways = [[roll for roll in rolls if first <= roll <= last] for first, last in ranges]
    assert list(itertools.chain(*ways)) == rolls
    assert len({len(each) / weight for each, weight in zip(ways, weights, strict=False)}) == 1
    assert all(ways)


def test_the_enemy_grows_by_loops_until_the_last_turn():
    page = read(bz.load("wells").replace(turn_limit=11, enemy_growth=4).sheets().to_html())
    assert "Turn1–56–1011 Added to each hit+0+4+8" in page


def test_a_track_is_printed_only_if_it_is_needed():
    design = bz.load("braziers")
    assert "Escalation" in read(design.sheets().to_html())
    assert "Escalation" not in read(design.replace(agni_verb="none").sheets().to_html())


def test_users_text_stays_text_and_nothing_is_loaded():
    sheets = awkward.wordy().sheets()
    page = sheets.to_html()
    assert escape("<b>&amp; $x$") in page
    assert not re.search(r"<script|<link|<img|url\(|href", page)
    picture = unquote(re.search(r"src='data:image/svg\+xml,([^']*)'", sheets._repr_html_())[1])
    assert "<b>&amp; $x$" in ElementTree.fromstring(picture).itertext()


def test_a_design_with_no_cards_still_prints():
    assert cards_of(bz.Design("wells", cards=[])) == []


def test_the_command_writes_the_sheets_and_spares_other_files(tmp_path):
    assert "Wrote out/wells.html." in print_command("wells", "out/wells.html").replace("\\", "/")
    assert (tmp_path / "out/wells.html").read_text("utf-8") == bz.load("wells").sheets().to_html()
    assert main(["print", "wells", "-o", "bare", "--set", "enemy_hp=77"]) == 0
    changed = bz.load("wells").replace(enemy_hp=77)
    assert (tmp_path / "bare.html").read_text("utf-8") == changed.sheets().to_html()
    bz.load("wells").save("mine.toml")
    with pytest.raises(bz.DesignError, match=r'end the name with "\.html"'):
        print_command("mine.toml", "mine.toml")
    assert bz.load("mine.toml") == bz.load("wells")


def test_what_text_counts_over_the_whole_fight_has_a_track():
    does = "Deal 1 damage for each time this has resolved. Heal 1 for each card placed this fight."
    page = bz.load("wells").with_new_card("Drum", "jal", does=does).sheets().to_html()
    assert "<bdi>Times Drum has resolved</bdi>" in page
    assert "<bdi>Cards placed this fight</bdi>" in page
