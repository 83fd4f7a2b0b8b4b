"""The kernel's half of the tuner's text boxes."""

import json
from pathlib import Path

import pytest

import braziers as bz
from braziers_widgets import tuner
from tests.support import BURN
from tests.widgets.page import ask, refusal
from tests.widgets.tuning import tune


@pytest.fixture(autouse=True)
def _no_fights(monkeypatch):
    monkeypatch.setattr("braziers_widgets.pages.common.worker.Worker.start", lambda *_: None)


def check(*texts, statuses=(), cards=(), tags=(), speak=ask, home="card", name="", **numbers):
    """The cursor is at the end of the first text."""
    box = {"home": home, "name": name, "numbers": numbers}
    boxes = [box | {"place": str(at), "text": text} for at, text in enumerate(texts)]
    names = {"statuses": list(statuses), "cards": list(cards), "tags": list(tags)}
    return speak(tuner("braziers"), "check", boxes=boxes, place="0", cursor=len(texts[0]), **names)


def test_every_faulty_box_is_told_at_once():
    faults = check("Heal 1.", "Apply 3 Posion.", "Juggle a card.")["faults"]
    assert [fault["place"] for fault in faults] == ["1", "2"]
    assert faults[0]["fixes"] == [{"span": (8, 14), "words": "Poison"}]


def test_names_are_known_before_the_design_is_accepted():
    answer = check(
        "Gain 1 Ar",
        'Add 1 "Moth" to your hand.',
        statuses=[" Ardour ", "", '"'],
        cards=["Moth", ""],
    )
    assert answer["offers"] == [{"span": (7, 9), "words": "Ardour"}]
    assert [fault["place"] for fault in answer["faults"]] == ["0"]


def test_a_check_refuses_what_is_past_the_limits_or_malformed():
    answer = check("Heal 1. " * 100_000)
    assert (answer["offers"], "1,000 characters" in answer["faults"][0]["message"]) == ([], True)
    assert "not a home of text" in check("", speak=refusal, home="hat")


def test_text_and_verbs_are_tuned_and_saved():
    start = bz.load("braziers").with_house_rule("Bell", "When you roll, apply 1 Poison and heal 1.")
    tuning = tuner(start)
    does = "When you roll, apply 4 Poison and heal 1."
    controls = tuning._setup["start"] | {"house_rules": [{"name": "Bell", "does": does}]}
    controls["rules"] = controls["rules"] | {"jal_verb": "none"}
    tune(tuning, controls)
    Path("tuned.toml").write_text(tuning._tuned["file"], encoding="utf-8")
    assert bz.load("tuned.toml") == start.with_house_rule("Bell", does).replace(jal_verb="none")
    assert tuning._tuned["design"] == controls


def test_a_faulty_text_is_refused_and_a_doubtful_one_is_warned_of_in_the_page(recwarn):
    tuning = tuner("braziers")
    start = tuning._setup["start"]
    card = {"name": "Nettle", "element": "jal", "does": "Heal 1. Apply 3 Posion."}
    assert tune(tuning, start | {"cards": [card]}, refusal).startswith("Nettle, sentence 2:")
    assert tuning.design == bz.load("braziers")
    tune(tuning, start | {"cards": [card | {"does": "Exhaust. Stays."}]})
    [warning] = tuning._tuned["warnings"]
    assert (warning["name"], warning["span"], recwarn.list) == ("Nettle", (9, 14), [])


LINES = "Heal 1\nDraw 1 card\n"
"""They leave out their full stops."""


def test_a_warning_is_of_the_text_as_typed_without_its_full_stops():
    tuning, typed = tuner("braziers"), f"{LINES}Exhaust\nStays"
    card = {"name": "Nettle", "element": "jal", "does": f" {typed}\n"}
    tune(tuning, tuning._setup["start"] | {"cards": [card]})
    assert tuning.design.cards[0].does.startswith("Heal 1.\n")
    [warning] = tuning._tuned["warnings"]
    assert (warning["text"], typed[slice(*warning["span"])]) == (typed, "Stays")


def test_faults_fixes_and_offers_come_after_lines_without_full_stops():
    typed = f"{LINES}Apply 3 Posion"
    [fault] = check(typed)["faults"]
    assert typed[slice(*fault["span"])] == "Posion"
    assert fault["fixes"] == [{"span": fault["span"], "words": "Poison"}]
    start = len(f"{LINES}Apply 3 ")
    offers = check(f"{LINES}Apply 3 Poi")["offers"]
    assert offers == [{"span": (start, start + 3), "words": "Poison"}]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_part_that_is_listed_can_be_put_in(ruleset):
    tuning = tuner(ruleset)
    listed = [part["name"] for part in ask(tuning, "parts")]
    assert {part.name for part in bz.expansion(ruleset)} <= set(listed)
    for name in listed:
        tune(tuning, ask(tuning, "with_part", name=name))
        assert tuning.design == bz.load(ruleset).with_part(name)
        tune(tuning, tuning._setup["start"])


def test_a_text_that_repeats_its_cards_number_is_asked_about():
    assert check("Deal 6 damage.", damage=5)["faults"] == []
    [fault] = check("Deal 6 damage.", damage=6)["faults"]
    assert (fault["isAsk"], len(fault["fixes"])) == (True, 2)
    assert "Write" not in fault["message"]
    assert check("Apply 3 Posion.")["faults"][0]["isAsk"] is False


def test_tags_are_known_as_they_are_typed():
    text = "Attack cards deal 1 more damage."
    assert len(check(text)["faults"]) == 1
    assert check(text, tags=["", '"', "Skill, Attack"])["faults"] == []
    assert "Attack" in [each["words"] for each in check("Discard 1 Att", tags=["Attack"])["offers"]]


def with_cards(*cards, **parts):
    """A tuner, and its controls."""
    cards = [{"name": f"Card {at}", "element": "jal"} | card for at, card in enumerate(cards, 1)]
    tuning = tuner(bz.Design("braziers", cards=cards, **parts))
    return tuning, json.loads(json.dumps(tuning._setup["start"]))


def test_tags_and_repeats_are_edited():
    tuning, controls = with_cards({"tags": ["Attack", "Blade"]})
    assert controls["cards"][0]["tags"] == "Attack, Blade"
    controls["cards"][0]["tags"] = "Skill, Blade"
    controls["enemy"]["order"], controls["enemy"]["intents"][0]["repeats"] = "random", 2
    tune(tuning, controls)
    assert tuning.design.cards[0].tags == ("Skill", "Blade")
    assert tuning.design.enemy.intents[0].repeats == 2


def test_changing_a_number_is_never_asked_about():
    tuning, controls = with_cards({"damage": 5, "does": "Deal 6 damage."})
    controls["cards"][0]["damage"] = 6
    [rewording] = tune(tuning, controls)
    assert (rewording["place"], rewording["was"]) == ("cards, entry 1, does", "Deal 6 damage.")
    assert tuning._tuned["design"]["cards"][0]["does"] == rewording["now"]
    [preview] = ask(tuning, "previews", part="cards")
    assert preview["lines"][0]["does"] == f"the enemy loses {2 * (6 + 6)} HP in 2 hits."


def test_a_new_name_is_carried_through_the_texts_that_were_not_edited():
    tuning, controls = with_cards(
        {"does": 'Gain 1 Heat. Add 1 "Card 2" to your hand.'},
        {"does": "Deal 1 damage for each Heat you have."},
        statuses=[{"name": "Heat", "does": "After the enemy acts, lose 1 Heat."}],
    )
    controls["statuses"][0]["name"] = "Ardour"
    assert len(tune(tuning, controls)) == 3
    controls = json.loads(json.dumps(tuning._tuned["design"]))
    controls["cards"][1]["name"] = "Moth"
    tune(tuning, controls)
    assert [card.does for card in tuning.design.cards] == [
        'Gain 1 Ardour. Add 1 "Moth" to your hand.',
        "Deal 1 damage for each Ardour you have.",
    ]


def test_a_removed_entry_renames_nothing():
    tuning, controls = with_cards({}, {}, {"does": 'Add 1 "Card 1" to your hand.'})
    del controls["cards"][0]
    assert "Card 1" in tune(tuning, controls, refusal)


def test_each_text_of_a_tab_has_its_preview():
    intents = [{"name": "Bite", "does": "Heal 2.", "when": "you have Weak"}, {"name": "Rest"}]
    enemy = {"name": "Jackal", "hp": 9, "intents": intents}
    tuning, _ = with_cards({"damage": 3}, {"does": "Heal 1."}, enemy=enemy)
    places = {
        part: [(each["place"], each["text"]) for each in ask(tuning, "previews", part=part)]
        for part in ("cards", "enemy", "statuses")
    }
    assert places == {
        "cards": [("cards, entry 2, does", "Heal 1.")],
        "enemy": [
            ("enemy, intents, entry 1, does", "Heal 2."),
            ("enemy, intents, entry 1, when", "you have Weak"),
        ],
        "statuses": [],
    }


def test_a_status_may_speak_of_its_stacks_whatever_its_name():
    texts = BURN["does"].replace(".", " and hea"), BURN["does"]
    for name in ("Burn", ""):
        answer = check(*texts, statuses=[name], home="status", name=name)
        assert [fault["place"] for fault in answer["faults"]] == ["0"]
        assert "heal" in [offer["words"] for offer in answer["offers"]]

    tuning, controls = with_cards({"does": "Apply 2 Burn."}, statuses=[BURN])
    [preview] = ask(tuning, "previews", part="statuses")
    assert "the enemy loses" in preview["lines"][0]["does"]
    controls["statuses"][0]["name"] = "Scorch"
    tune(tuning, controls)
    assert tuning.design.statuses[0].does == BURN["does"]
    assert tuning.design.cards[0].does == "Apply 2 Scorch."
