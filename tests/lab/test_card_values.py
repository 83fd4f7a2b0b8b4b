from pathlib import Path

import pytest

import braziers as bz
from braziers.lab.questions.card_values.pairs import likely_pairs
from braziers.lab.questions.card_values.pool import pool_for
from tests.lab.support import holds, one_shot

QUICK = {"seed": 1, "threads": 1, "progress": False}


def card(name, does, element="agni", **more):
    return {"name": name, "element": element, "does": does, **more}


@pytest.fixture(scope="module")
def ranked():
    """The deck deals no damage. Comet kills, and Fuse does so only after Powder."""
    design = (
        bz.load("braziers")
        .replace(cards=[{"name": "Dud", "element": "jal"}], turn_limit=5, player_hp=999)
        .with_status("Keg", fixed=True)
    )
    pool = [
        card("Powder", "Gain 1 Keg."),
        card("Fuse", "If you have 1 or more Keg, deal 900 damage.", "vayu"),
        card("Comet", "Deal 900 damage."),
    ]
    return bz.card_values(design, pool, bot="greedy", fights=200, **QUICK)


def test_the_card_that_wins_alone_is_the_must_have(ranked):
    assert ranked.must_haves == ("Comet",)
    assert ranked.table["card"][0] == "Comet"
    assert ranked.table["worth"].to_list()[1:] == [0, 0]
    assert [each.kind for each in ranked.caveats] == ["no room"]


def test_each_card_and_each_pair_has_a_finding(ranked):
    found = {each.subject: each.verdict for each in ranked.findings}
    assert [found.pop(name) for name in ("Comet", "Fuse", "Powder")] == [
        "must-have",
        "neither",
        "neither",
    ]
    assert found.keys() == {"Comet with Fuse", "Comet with Powder", "Fuse with Powder"}
    assert found["Fuse with Powder"] == "more together"


@pytest.mark.usefixtures("shipped_training")
def test_with_the_shipped_training_both_players_must_have_the_one_card_that_kills():
    dart = one_shot().cards[0]
    result = bz.card_values(one_shot(cards=[]), [dart], fights=400, **QUICK)
    assert [each.subject for each in result.findings] == list(result.must_haves) == ["Dart"]
    assert holds(bz.Estimate(*result.table["worth", "low", "high"].row(0)), 2 / 5)
    assert result.table["casual_low"].item() > 0


def test_cards_that_win_only_together_are_found(ranked):
    pair = ranked.pairs.row(0, named=True)
    assert (pair["first"], pair["second"], pair["verdict"]) == ("Powder", "Fuse", "more together")
    assert (pair["apart"], pair["synergy"]) == (0, pair["together"])


def test_intervals_widen_with_the_number_of_comparisons():
    def margin(pool):
        result = bz.card_values("braziers", pool, pairs=[], bot="greedy", fights=300, **QUICK)
        [row] = result.table.filter(card="Grindstone").to_dicts()
        assert row["casual"] is None
        return row["high"] - row["worth"]

    assert margin(None) / margin(["Grindstone"]) == pytest.approx(2.773 / 1.960, abs=0.001)


def test_a_journal_draws_it_and_asks_it_again(ranked):
    journal = bz.Journal()
    entry = journal.record(ranked)
    assert entry.chart().to_dict() == ranked.chart().to_dict()
    assert journal.rerun(entry, progress=False).status == "identical"


def test_an_expansions_cards_come_with_what_they_name(ruleset):
    design, parts = bz.load(ruleset), bz.expansion(ruleset)
    pool = pool_for(design, parts)
    assert pool.names == [part.name for part in parts if part.kind == "card"]
    assert pool_for(design, pool.model_dump(mode="json")) == pool
    for name in pool.names[:6]:
        assert pool.added(design, [name], 3) == design.with_part(name).with_card(name, copies=3)


def test_with_no_pool_it_ranks_the_designs_own_cards_but_not_its_tokens():
    design = bz.load("braziers").with_part("Burning Ghat", "Ash Pishacha")
    design = design.with_card("Firewalk", copies=0)
    pool = pool_for(design, None)
    assert set(pool.names) == {each.name for each in design.cards} - {"Spark", "Soot", "Shunya"}
    assert pool.added(design, ["Dry Straw"], 1) == design.with_card(
        "Dry Straw", copies=1 + next(it.copies for it in design.cards if it.name == "Dry Straw")
    )


@pytest.mark.parametrize("name", ["Grindstone", "Firewalk"])
def test_a_pool_may_be_one_name(name):
    assert pool_for(bz.load("braziers"), name).names == [name]


def test_one_fight_leaves_a_worth_anywhere_that_a_change_in_a_win_rate_can_be():
    result = bz.card_values("braziers", "Grindstone", bot="random", fights=1, **QUICK)
    assert result.table["low", "high"].row(0) == (-1, 1)


def test_a_pool_may_be_a_card_table():
    Path("pool.csv").write_text(
        "name,element,damage,does\nJab,agni,3,\nSting,jal,,Apply 2 Poison.\n"
    )
    assert pool_for(bz.load("wells"), "pool.csv").names == ["Jab", "Sting"]


def test_pairs_that_share_a_mechanic_are_tried_before_those_of_the_best_cards():
    design = bz.load("wells")
    pool = pool_for(
        design, ["Basalt Fist", "Noon Gale", "Leech", "Mudslide", "Tailwind", "Thunderhead"]
    )
    worth = dict(zip(pool.names, (9, 8, 0, 0, 1, 2), strict=True))
    pairs = likely_pairs(design, pool, worth)
    assert (pairs[:2], len(pairs)) == ([("Leech", "Mudslide"), ("Basalt Fist", "Noon Gale")], 10)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"pool": []}, "pool: it has no card to rank"),
        ({"pool": [3]}, "pool: 3 is not a card"),
        ({"pool": ["Makara"]}, '"Makara" is not a card'),
        ({"pool": ["Leech"]}, "not valid in Four Braziers"),
        ({"pool": [card("Grindstone", "Heal 1.")]}, 'different card named "Grindstone"'),
        ({"pool": [card("A", "Heal 1."), card("a", "Heal 2.")]}, "a second, different card"),
        ({"pool": iter(lambda: "Grindstone", None)}, "the limit is 120 cards"),
        ({"pairs": [("Grindstone", "Ember Lash")] * 11}, "pairs: the limit is 10"),
        ({"pairs": [("Grindstone", "Ember Lsh")]}, 'Did you mean "Ember Lash"'),
        ({"pairs": [("Grindstone", "grindstone")]}, "not two different cards"),
        ({"pairs": ("Grindstone", "Ember Lash")}, "pairs: give a list such as"),
        ({"copies": 0}, "copies"),
        ({"copies": 60}, "past 120 cards"),
    ],
)
def test_bad_input_is_refused(options, complaint):
    with pytest.raises(bz.BraziersError, match=complaint):
        bz.card_values("braziers", **options)
