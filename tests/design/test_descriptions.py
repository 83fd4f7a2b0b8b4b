"""A design is described by the shipped deck and enemy that it has, and by what else differs."""

import pytest

import braziers as bz
from braziers.design.variant import differences
from braziers_widgets import play

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

WELLS = bz.load("wells")
MONSOON = WELLS.with_part("Monsoon", "Makara")


def test_any_deck_against_any_enemy_goes_by_their_names_from_any_other(ruleset):
    default, parts = bz.load(ruleset), bz.expansion(ruleset)
    decks, enemies = ([each for each in parts if each.kind == kind] for kind in ("deck", "enemy"))
    last = default.with_part(decks[-1], enemies[-1])
    for deck in decks:
        assert differences(default.with_part(deck)).summary == f"the {deck.name} deck"
        for enemy in enemies:
            words = f"the {deck.name} deck, against {enemy.name}"
            assert differences(default.with_part(deck, enemy)).summary == words
            assert differences(default.with_part(enemy, deck)).summary == words
            if deck != decks[-1] and enemy != enemies[-1]:
                assert last.diff(last.with_part(deck, enemy)).summary == words
    assert last.diff(default).summary == f"the default deck, against {default.enemy.name}"


@pytest.mark.parametrize(
    ("design", "rest"),
    [
        (MONSOON.replace(enemy_hp=70), "enemy hp 64 → 70"),
        (MONSOON.replace(pour=4), "pour 3 → 4"),
        (MONSOON.with_card("Tailwind", damage=15), "Tailwind damage 17 → 15"),
        (MONSOON.without_card("Lightning"), "Lightning removed"),
        (MONSOON.without_card("Shunya"), "Shunya removed"),
        (MONSOON.without_trait("Scales"), "enemy trait Scales removed"),
        (MONSOON.with_part("Fire Drill"), "house rule Fire Drill added"),
        (MONSOON.with_status("Regen", "After the enemy acts, heal 1."), "status Regen added"),
    ],
)
def test_whatever_else_differs_follows(design, rest):
    assert differences(design).summary == f"the Monsoon deck, against Makara; {rest}"


def test_a_part_is_not_named_when_both_designs_have_it():
    changed = MONSOON.without_card("Lightning").replace(enemy_hp=70)
    assert changed.diff(MONSOON).summary == "Lightning added; enemy hp 70 → 64"


def test_a_borrowed_card_or_name_is_not_a_whole_part():
    design = WELLS.with_part("Lightning").replace(enemy={"name": "Makara"})
    assert differences(design).summary == "Lightning added; enemy name Betaal Sentinel → Makara"


def test_an_enemy_of_the_other_ruleset_goes_by_its_name():
    assert differences(bz.load("braziers").with_part("Makara")).summary == "against Makara"


def test_the_rows_still_list_every_card():
    assert "Camphor Flare removed" in map(str, WELLS.diff(MONSOON))


def test_the_names_show_wherever_a_design_is_described():
    words, options = "the Monsoon deck, against Makara", {"bot": "random", "fights": 20, "seed": 1}
    journal = bz.Journal("journal")
    things = [
        MONSOON,
        bz.Game(MONSOON),
        bz.simulate(MONSOON, **options),
        bz.compare(WELLS, MONSOON, **options),
    ]
    for thing in things:
        assert words in thing._repr_html_()
        assert words in journal.record(thing)._repr_html_()
    assert play(MONSOON, autosave=None)._design["differences"] == [words]
