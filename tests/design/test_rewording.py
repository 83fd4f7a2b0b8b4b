"""Text follows a change of a name or of a number, and goes on meaning what it did."""

import pytest

import braziers as bz
from braziers.design.texts import pieces_of

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

WELLS = bz.load("wells")


def with_jab(**keys):
    return WELLS.with_new_card("Jab", "agni", **keys)


def meaning(design, name="Jab"):
    return next(piece.text.sentences for piece in pieces_of(design) if piece.name == name)


def reloaded(design):
    design.save("d.toml", cards="cards.csv")
    return bz.load("d.toml")


def test_a_text_that_is_written_to_repeat_a_number_is_asked_about():
    ways = (
        lambda: with_jab(damage=6, does="Deal 6 damage."),
        lambda: with_jab(damage=6).with_card("Jab", does="Deal 6 damage."),
        lambda: WELLS.with_intent(1, damage=6, does="Deal 6 damage."),
    )
    for way in ways:
        with pytest.raises(bz.DesignError, match="sentence 1"):
            way()


@pytest.mark.parametrize(
    "vary",
    [
        lambda design: design.replace(**{"Jab.damage": 6}),
        lambda design: design.with_card("Jab", damage=6),
    ],
)
def test_a_number_that_is_varied_to_match_the_text_is_not(vary):
    design = with_jab(damage=5, does="Deal 6 damage.")
    varied = vary(design)
    assert (varied.cards[-1].damage, meaning(varied)) == (6, meaning(design))
    assert reloaded(varied) == varied


def test_nor_is_an_intents():
    design = WELLS.with_intent(3, damage=5, does="Deal 6 damage.")
    name = design.enemy.intents[2].name
    for varied in (design.with_intent(3, damage=6), design.replace(**{"intent 3.damage": 6})):
        assert meaning(varied, name) == meaning(design, name)


@pytest.mark.parametrize("damage", [6, 4])
def test_nor_is_a_text_that_is_varied_to_match_the_number(damage):
    design = with_jab(damage=damage, does="Deal 5 damage.")
    varied = design.replace(**{"Jab.does.1": 6, "Jab.damage": 6})
    assert meaning(varied) == meaning(with_jab(does="Deal 6 damage."))
    assert reloaded(varied) == varied


def test_nor_is_a_loss_that_is_varied_to_match_a_gain():
    design = with_jab(
        does="Gain 3 Strength. While this waits, at the end of the turn, lose 2 Strength."
    )
    assert reloaded(design.replace(**{"Jab.does.1": 2})).cards[-1].does.startswith("Gain 2")


@pytest.mark.parametrize(("old", "new"), [(4, 0), (0, 4)])
def test_more_damage_means_the_same_as_the_damage_comes_and_goes(old, new):
    design = with_jab(damage=old, does="Deal 2 more damage for each clog.")
    varied = design.replace(**{"Jab.damage": new})
    assert reloaded(varied) == varied
    assert type(meaning(varied)[-1]) is type(meaning(design)[-1])


def test_a_varied_number_keeps_its_grammar():
    varied = with_jab(does="Draw 1 card.").replace(**{"Jab.does.1": 3})
    assert varied.cards[-1].does == "Draw 3 cards."


def test_a_renamed_status_is_renamed_in_every_text():
    def design(heat):
        cards = [{"name": "Heat Wave", "element": "agni", "does": f"Gain 1 {heat}."}]
        intent = {"name": "Puff", "does": 'Add 1 "Heat Wave" to your hand.'}
        enemy = {"name": "Ox", "hp": 9, "intents": [intent, intent | {"when": f"you have {heat}"}]}
        return bz.Design(
            "wells",
            cards=cards,
            statuses=[{"name": heat, "does": f"When you roll, lose 1 {heat}.", "fixed": True}],
            house_rules=[{"name": "Vent", "does": f"Once a turn, you may pay 3 {heat} to heal 1."}],
            enemy=enemy | {"traits": [{"name": "Fan", "does": f"When you roll, apply 1 {heat}."}]},
        )

    assert design("Heat").with_status_renamed("heat", "Inner Fire") == design("Inner Fire")


def test_a_renamed_built_in_status_keeps_its_text_and_its_turn():
    design = with_jab(does="Gain 1 Strength, 1 Regen and apply 2 Poison.")
    renamed = design.with_status_renamed("Poison", "Venom")
    assert [status.name for status in renamed.all_statuses] == ["Strength", "Venom", "Regen"]
    assert renamed.all_statuses[1].does == design.all_statuses[1].does.replace("Poison", "Venom")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Haet", "Fire", 'Did you mean "Heat"'),
        ("Heat", "Block", "text already counts"),
        ("Heat", "Cold", "two statuses are named"),
        ("Heat", "Poison", "that status is built in"),
        ("Heat", "", "a name has 1 to 60 characters"),
    ],
)
def test_a_name_that_would_change_the_meaning_is_refused(old, new, message):
    design = WELLS.with_status("Heat").with_status("Cold")
    with pytest.raises(bz.DesignError, match=message):
        design.with_status_renamed(old, new)


def test_a_renamed_card_is_renamed_where_it_is_unquoted_or_plural():
    def design(name, does):
        return WELLS.with_new_card(name, "jal", copies=0, block=1).with_intent(1, does=does)

    renamed = design("Wound", "Add 2 Wounds to your hand.").with_card("Wound", name="Scar")
    intent = renamed.enemy.intents[0]
    assert meaning(renamed, intent.name) == meaning(
        design("Scar", 'Add 2 "Scar" to your hand.'), intent.name
    )
