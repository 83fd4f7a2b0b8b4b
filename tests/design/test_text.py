"""Designs that hold text: checking it, warning of it, varying its numbers and comparing it."""

import warnings

import pytest

import braziers as bz
from braziers.cli.run_command import with_settings
from braziers.design.design import never_dealt, varied
from braziers.design.variables import variable_named
from braziers.lab.questions.sweep.asking import axes_for, playable
from braziers.lab.questions.tune.asking import candidates
from braziers.limits import MAX_HOUSE_RULES, MAX_STATUSES, MAX_TRAITS
from tests.support import with_text

DEFAULT, DESIGN = bz.load("braziers"), with_text("braziers")
NETTLE = "Deal 2 damage twice. If this is PURE, apply 3 Poison."
NETTLED = DEFAULT.with_new_card("Nettle", "jal", copies=2, does=NETTLE)
MISTAKE = "Deal 4 damage. At the start of the fight, heal 2."
HEAL = "At the start of the turn, heal 1."


def intents(*more):
    return {"intents": [{"name": "Tap", "damage": 1}, *more]}


@pytest.mark.parametrize(
    ("change", "start"),
    [
        (
            lambda: NETTLED.with_card("nettle", does=NETTLE.replace("Poison", "Posion")),
            'Nettle, sentence 2: "Posion" is not a status. Did you mean "Poison"?',
        ),
        (lambda: DEFAULT.with_new_card("Epic", "jal", does="Draw 1 card. " * 99), "Epic: "),
        (lambda: DEFAULT.with_house_rule("Gift", "Draw 1 card."), "Gift, sentence 1: "),
        (lambda: DEFAULT.with_trait("Hide", "Exhaust."), "Hide, sentence 1: "),
        (lambda: DEFAULT.with_status("Heat", "Gain 1 Agni."), "Heat, sentence 1: "),
        (lambda: DEFAULT.with_status("Block"), "statuses: "),
        (lambda: DEFAULT.replace(enemy=intents({"name": "Nap", "when": "soon"})), "Nap, when"),
        (lambda: DEFAULT.with_new_card("Ash", "jal", does=3), "new card, does: 3 is not text."),
        (lambda: DEFAULT.with_new_card("Ash", "jal", does="Exhaust\0"), "new card, does: it holds"),
        (lambda: DEFAULT.with_house_rule("Gift", " "), 'house rule: "Gift" has no text.'),
        (lambda: DESIGN.with_trait("vent", HEAL), '"vent" is used twice.'),
        (lambda: DEFAULT.replace(statuses=[{"name": "Heat"}] * 2), "statuses: two statuses are"),
        (lambda: DEFAULT.replace(enemy={"order": "randm"}), 'enemy, order: "randm" is not an'),
        (
            lambda: DEFAULT.replace(enemy={"intents": [{"name": "Roar", "once": True}]}),
            'enemy: every intent has "once"',
        ),
        (lambda: DESIGN.without_house_rule("Vnet"), '"Vnet" is not a house rule. Did you mean'),
        (lambda: DESIGN.without_status("Heat"), "Bellows, sentence 2: "),
        (lambda: DESIGN.without_card("ash"), 'Can\'t remove "Ash": the text of Rake adds it.'),
    ],
)
def test_a_mistake_names_whose_it_is(change, start):
    with pytest.raises(bz.DesignError) as error:
        change()
    assert str(error.value).startswith(start)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("limit", "part"),
    [
        (MAX_HOUSE_RULES, lambda rules: {"house_rules": rules}),
        (MAX_TRAITS, lambda rules: {"enemy": {"traits": rules}}),
        (MAX_STATUSES, lambda rules: {"statuses": [*rules, {"name": "Poison"}]}),
    ],
)
def test_a_list_holds_its_limit_and_no_more(limit, part):
    rules = [{"name": f"Z{'a' * n}x", "does": HEAL} for n in range(limit + 1)]
    assert DEFAULT.replace(**part(rules[:limit])).has_text
    with pytest.raises(bz.DesignError, match=f"the limit is {limit}"):
        DEFAULT.replace(**part(rules))


def test_only_a_design_that_uses_a_new_key_has_text():
    assert not DEFAULT.with_card("Ember Lash", does=" ").replace(statuses=[]).has_text
    assert DEFAULT.with_intent(1, once=False, weight=1) == DEFAULT
    for design in (NETTLED, DEFAULT.replace(enemy={"order": "random"}), DESIGN):
        assert design.has_text


def test_rules_are_added_replaced_by_name_and_removed():
    more = DEFAULT.with_house_rule("Balm", HEAL).with_trait("Mend", HEAL)
    again = more.with_house_rule("Salve", HEAL).with_house_rule("balm", HEAL.replace("1", "2"))
    assert [(rule.name, rule.does[-2]) for rule in again.house_rules] == [
        ("balm", "2"),
        ("Salve", "1"),
    ]
    assert more.without_house_rule("BALM").without_trait("mend") == DEFAULT


def test_a_built_in_status_keeps_its_text_until_it_is_given_another():
    text = "At the end of the turn, lose 1 HP for each Poison and lose 1 Poison."
    assert (NETTLED.statuses, [each.does for each in NETTLED.all_statuses]) == ((), [text])
    assert NETTLED.with_status("Poison") == NETTLED
    assert NETTLED.with_status("poison", fixed=True).statuses[0].does == text
    lasting = NETTLED.with_status("Poison", "At the end of the turn, lose 1 HP for each Poison.")
    assert lasting != NETTLED == lasting.without_status("Poison")
    assert NETTLED.without_card("Nettle") == DEFAULT


def test_a_whole_enemy_brings_its_own_traits_and_a_part_of_one_keeps_them():
    assert DESIGN.replace(enemy={"hp": 9}).enemy.traits == DESIGN.enemy.traits != ()
    assert DESIGN.replace(enemy=DEFAULT.enemy.model_dump()).enemy == DEFAULT.enemy


def test_text_follows_a_renamed_card():
    assert '"Soot"' in DESIGN.with_card("Ash", name="Soot").enemy.intents[0].does
    curly = DEFAULT.with_new_card("Naga's Kiss", "agni", copies=0).with_new_card(
        "Call", "jal", does='Add 2 "Naga’s Kiss" to your hand.'
    )
    assert curly.with_card("Naga's Kiss", name="Z").cards[-1].does == 'Add 2 "Z" to your hand.'


def test_a_card_that_text_adds_is_measured_by_never_dealing_it():
    dealt = DESIGN.with_card("Ash", copies=3)
    assert never_dealt(dealt, "Ash") == DESIGN
    assert never_dealt(NETTLED, "Nettle") == DEFAULT
    caller = DEFAULT.with_new_card("Call", "jal", does='Add 1 "Shunya" to your hand.')
    assert "Shunya" not in [card.name for card in never_dealt(caller, "Shunya").cards]


def test_a_warning_comes_once_from_the_change_that_brings_it(tmp_path):
    with pytest.warns(UserWarning, match="^Heap, sentence 2: ") as heard:
        design = DEFAULT.with_new_card("Heap", "agni", does=MISTAKE)
    assert [each.filename for each in heard] == [__file__]
    with warnings.catch_warnings(action="error"):
        design.replace(enemy_hp=9, **{"Heap.does.2": 5}).with_house_rule("Balm", HEAL)
        playable(design, axes_for(design, {"Heap.does.1": range(5)}, {}))
        game = bz.Game(design, seed=1)
        game.save("fight.json")
        bz.Replay.load("fight.json")
        bz.Game.from_scenario(game.scenario())
        design.save("heap.toml")
    with pytest.warns(UserWarning, match="^heap.toml, Heap, sentence 2: "):
        bz.load("heap.toml")
    with pytest.warns(UserWarning, match="^Heap, sentence 2: "):
        bz.Design("braziers", cards=design.cards)


@pytest.mark.parametrize(
    ("setting", "read", "expected"),
    [
        ("nettle.DOES.2", lambda d: d.cards[-3].does, "Deal 2 damage twice. Apply 7 Poison."),
        ("Unveil.when.1", lambda d: d.enemy.intents[2].when, "the enemy has 7% or less HP"),
        ("intent 3.does.1", lambda d: d.enemy.intents[2].does, "Gain 7 Strength."),
        ("Rake.weight", lambda d: str(d.enemy.intents[0].weight), "7"),
        ("Spines.does.1", lambda d: d.enemy.traits[0].does, "gain 7 Thorns."),
        ("house rule Vent.does.2", lambda d: d.house_rules[0].does, "2 Heat to deal 7 damage."),
        ("Poison.does.2", lambda d: d.all_statuses[2].does, "Poison and lose 7 Poison."),
    ],
)
def test_each_number_in_digits_is_a_setting(setting, read, expected):
    changed = DESIGN.replace(**{setting: 7})
    assert read(changed).endswith(expected)
    assert len(DESIGN.diff(changed)) == 1
    assert with_settings(DESIGN, [f"{setting}=7"]) == changed
    variable = variable_named(DESIGN, setting)
    assert varied(DESIGN, [(variable, variable.current)]) == DESIGN


def test_numbers_of_one_text_change_together_and_a_quoted_name_has_none():
    design = DEFAULT.with_new_card("Mark 2", "jal", does='Add 1 "Mark 2" to your hand. Heal 3.')
    changed = design.replace(**{"Mark 2.does.1": 10, "Mark 2.does.2": 4})
    assert changed.cards[-1].does == 'Add 10 "Mark 2" to your hand. Heal 4.'


def test_intents_of_one_name_vary_together_only_while_they_agree():
    twins = DEFAULT.replace(enemy=intents(*[{"name": "Jab", "does": "Deal 2 damage."}] * 2))
    changed = twins.replace(**{"Jab.does.1": 5})
    assert [each.does for each in changed.enemy.intents[1:]] == ["Deal 5 damage."] * 2
    with pytest.raises(bz.DesignError, match=r'differ in it\. Use "intent 2\.does\.1"'):
        twins.with_intent(3, does="").replace(**{"Jab.does.1": 5})


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("Nettle.does.3", 1, "Choose from: Nettle.does.1, Nettle.does.2."),
        ("Nettle.does", 1, "Choose from: Nettle.does.1, Nettle.does.2."),
        ("Ember Lash.does.1", 1, "Only a number that a text has in digits is one."),
        ("Nettle.does.1", -1, "Nettle.does.1: -1 is out of range"),
    ],
)
def test_a_wrong_number_of_a_text_gets_the_way_out(setting, value, message):
    with pytest.raises(bz.DesignError) as error:
        NETTLED.replace(**{setting: value})
    assert message in str(error.value)


def test_a_tuning_searches_only_what_the_sentence_allows():
    design = DEFAULT.with_new_card("Hail", "jal", does="Deal 2 damage 3 times. Douse brazier 4.")
    hits, slot = (
        candidates(design, variable_named(design, f"Hail.does.{n}"), None) for n in (2, 3)
    )
    assert (hits[-1], list(slot)) == (20, [1, 2, 3, 4])


def test_a_diff_shows_the_changed_words():
    changes = NETTLED.diff(NETTLED.with_card("Nettle", does=NETTLE.replace("PURE", "STRONG")))
    assert changes.summary == 'Nettle does "… is PURE, apply …" → "… is STRONG, apply …"'
    assert changes[0].before == NETTLE
    assert ">PURE,</del> apply 3 Poison." in changes._repr_html_()
    assert ">STRONG,</ins>" in changes._repr_html_()
    respaced = NETTLED.with_card("Nettle", does=NETTLE.replace(" ", "\n"))
    assert NETTLED.diff(respaced).summary == "Nettle does spaced differently"


def test_a_diff_lists_rules_and_traits_but_no_status_that_just_came_with_its_text():
    more = NETTLED.with_house_rule("Balm", HEAL).with_trait("Mend", HEAL)
    assert list(map(str, DEFAULT.diff(more.replace(enemy={"order": "random"})))) == [
        "Nettle added",
        "house rule Balm added",
        "enemy order loop → random",
        "enemy trait Mend added",
    ]
    fixed = NETTLED.with_status("Poison", fixed=True)
    assert NETTLED.diff(fixed).summary == "status Poison fixed false → true"
    assert DEFAULT.diff(fixed).summary == "Nettle added; status Poison added"


def test_a_design_shows_every_text_as_text():
    page = DESIGN.with_house_rule("<b>Balm", HEAL)._repr_html_()
    for words in ("Apply 3 Poison.", "gain 1 Thorns.", "once, when the enemy", "&lt;b&gt;Balm"):
        assert words in page
    assert "lose 1 HP for each Poison" in page
