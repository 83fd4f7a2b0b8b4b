"""The expansions' parts can be listed, and put into any design."""

from collections import Counter
from itertools import cycle

import pytest

import braziers as bz
from braziers.cli import main
from braziers.design.texts import text_cautions
from braziers.rulesets import RULESETS

pytestmark = pytest.mark.filterwarnings("error")


def names(entries):
    return [entry.name for entry in entries]


def of_kind(kind, ruleset):
    return [part for part in bz.expansion(ruleset) if part.kind == kind]


def test_an_expansion_lists_and_draws_every_part(ruleset):
    parts = bz.expansion(ruleset)
    kinds = Counter(part.kind for part in parts)
    assert kinds == {"card": 30, "deck": 5, "relic": 4, "enemy": 4}
    for part in parts:
        name = part.name.replace("'", "&#39;")
        assert part.description in repr(parts)
        assert name in parts._repr_html_()
        assert name in part._repr_html_()


def test_no_two_parts_share_a_name():
    every = [part.name.lower() for ruleset in RULESETS for part in bz.expansion(ruleset)]
    assert len(set(every)) == len(every)


def test_each_part_goes_into_the_default_with_no_warning_and_only_once(ruleset):
    default = bz.load(ruleset)
    for part in bz.expansion(ruleset):
        design = default.with_part(part.name.upper())
        assert design != default
        assert design.with_part(part) == design


def test_no_deck_against_any_enemy_draws_a_warning(ruleset):
    design = bz.load(ruleset).with_part(*of_kind("relic", ruleset))
    for deck in of_kind("deck", ruleset):
        for enemy in of_kind("enemy", ruleset):
            assert text_cautions(design.with_part(deck, enemy)) == []


def test_every_sentence_runs_in_some_fight(ruleset):
    design, ran = bz.load(ruleset).with_part(*of_kind("relic", ruleset)), Counter()
    for deck, enemy in zip(of_kind("deck", ruleset), cycle(of_kind("enemy", ruleset))):
        sturdy = design.with_part(deck, enemy).replace(player_hp=300)
        run = bz.simulate(sturdy, bot="random", fights=500, seed=1, progress=False)
        for name, sentence, times in run.sentences.select("name", "sentence", "ran").rows():
            ran[name, sentence] += times
    assert len(ran) > 30
    assert [sentence for sentence, times in ran.items() if not times] == []


def test_a_part_brings_its_tokens_and_statuses():
    design = bz.load("braziers").with_part("Split Bamboo", "Rudraksha Beads")
    assert [(card.name, card.copies) for card in design.cards[-2:]] == [
        ("Split Bamboo", 2),
        ("Spark", 0),
    ]
    assert (names(design.house_rules), names(design.statuses)) == (["Rudraksha Beads"], ["Tapas"])


def test_a_new_enemy_takes_away_what_only_the_old_one_needed():
    for ruleset, old, new in (
        ("braziers", "Ash Pishacha", "Kumbhakarna"),
        ("wells", "Vritra", "Makara"),
    ):
        default = bz.load(ruleset)
        assert default.with_part(old, new) == default.with_part(new)


def test_a_new_deck_keeps_the_cards_that_other_text_adds_but_does_not_deal_them():
    adds = 'When you reroll, add 1 "Grindstone" to your hand.'
    design = bz.load("braziers").with_house_rule("Quarry", adds)
    copies = {card.name: card.copies for card in design.with_part("Serpent Grove").cards}
    assert (copies["Grindstone"], "Ember Lash" in copies) == (0, False)


def test_a_redefined_built_in_status_outlasts_a_change_of_deck():
    lasting = "At the end of the turn, lose 1 HP for each Poison."
    design = bz.load("braziers").with_part("Datura Smoke").with_status("Poison", lasting)
    assert [each.does for each in design.with_part("Serpent Grove").statuses] == [lasting]


def test_a_card_that_was_switched_off_comes_back_and_other_copies_stay():
    design = bz.load("wells").with_part("Leech")
    assert design.with_card("Leech", copies=0).with_part("Leech") == design
    assert design.with_card("Leech", copies=5).with_part("Leech").cards[-1].copies == 5


def test_a_part_goes_into_the_other_ruleset_if_its_text_is_valid_there():
    assert bz.load("wells").with_part("Stone Dvarapala").enemy.name == "Stone Dvarapala"
    with pytest.raises(
        bz.DesignError, match=r"a Wells card, .* not valid in Four Braziers\. Leech"
    ):
        bz.load("braziers").with_part("Leech")


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("Split Bambo", 'Did you mean "Split Bamboo"'),
        (7, r'7 is not a part of an expansion. bz.expansion\("braziers"\) lists them'),
        ("Split Bamboo", 'the design has a different card named "spark"'),
    ],
)
def test_a_wrong_name_or_a_clash_is_refused(part, message):
    design = bz.load("braziers").with_new_card("spark", "vayu", damage=1)
    with pytest.raises(bz.DesignError, match=message):
        design.with_part(part)


def test_the_expansions_design_works_where_a_rulesets_name_does(ruleset, tmp_path):
    name = f"{ruleset}-expansion"
    assert bz.Game(name, seed=1).design.has_text
    assert main(["new", name, str(tmp_path)]) == 0
    assert bz.load(tmp_path) == bz.load(name)
    with pytest.raises(bz.DesignError, match=f'Did you mean "{name}"'):
        bz.load(f"{ruleset} expansions")
