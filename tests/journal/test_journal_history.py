"""Why is it so? The entries that changed a setting or a card."""

import re
import shutil

import pytest

import braziers as bz
from braziers_widgets.pages.journal.entries import playable
from tests.journal.journals import STORED, copied, of_kind, rewritten
from tests.lab.support import QUIET

BASE = bz.load("braziers")


def recorded(*things):
    journal = bz.Journal()
    for number, thing in enumerate(things):
        journal.record(thing, verdict=str(number))
    return journal


def said(history):
    return [(step.verdict, *(f"{how}: {words}" for how, words in step.said)) for step in history]


def test_a_setting_is_followed_from_its_test_to_its_adoption():
    three, few = BASE.replace(rupture_recoil=3), {"bot": "greedy", "fights": 5, **QUIET}
    journal = recorded(
        bz.simulate(BASE, **few),
        bz.sweep(BASE, rupture_recoil=[2, 3], **few),
        bz.compare(BASE, three.replace(player_hp=60), **few),
        "A note about recoil",
        three,
        bz.Game(three.replace(enemy_hp=80)),
        bz.compare(BASE.replace(rupture_recoil=2), three, **few),
    )
    history = journal.history("Why is recoil 3?")
    assert said(history) == [
        ("1", "Swept: rupture_recoil over 2, 3 (it was 4)"),
        ("2", "Compared: rupture_recoil 4 → 3"),
        ("4", "Changed: rupture_recoil 4 → 3"),
        ("6", "Changed: rupture_recoil 3 → 2", "Compared: rupture_recoil 2 → 3"),
    ]
    assert (history[0].diff, history[1].diff) == ([], BASE.diff(three))
    assert history[1].others.summary == "player_hp 50 → 60"
    assert "Verdict: 2" in repr(history)


@pytest.mark.parametrize(
    ("between", "aim", "words"),
    [
        ((1, 2), 1, "Tuned: enemy hp 70 → 2"),
        ((1, 2), 0, "Closest try: enemy hp 70 → 2"),
        ((70, 70), 0, "Closest try: enemy_hp stays at 70"),
    ],
)
def test_a_tuning_says_whether_its_value_met_the_target(between, aim, words):
    options = {"between": between, "tolerance": 0.2, "bot": "greedy", "fights": 20, **QUIET}
    tuning = bz.tune(BASE, "enemy_hp", win_rate=aim, **options)
    assert said(recorded(tuning).history("enemy HP")) == [("0", words)]


def test_two_designs_by_turns_are_not_one_that_keeps_changing():
    hard = BASE.replace(name="Hard", enemy_hp=90)
    journal = recorded(BASE, hard, BASE, bz.load("wells"), hard, hard.replace(name="Renamed"))
    assert said(journal.history("enemy_hp")) == [("1", "Changed: enemy hp 70 → 90")]


def test_an_uploaded_copy_is_no_second_change():
    journal, other = copied(), copied("other")
    before = said(journal.history("recoil"))
    other.edit(of_kind(other, "compare"), verdict="Theirs")
    other.export("other.jsonl")
    journal.merge("other.jsonl")
    assert said(journal.history("recoil")) == before != []


@pytest.fixture(scope="module")
def edits(tmp_path_factory):
    journal, design = bz.Journal(tmp_path_factory.mktemp("edits")), bz.load("wells")
    enemy = {"name": "Ogre", "hp": 50, "growth": 0, "intents": [{"name": "Club", "damage": 5}]}
    for change in [
        lambda d: d.with_new_card("Ash", "agni", damage=4),
        lambda d: d.with_new_card("Ash Cloud", "vayu", does="Deal 2 damage."),
        lambda d: d.with_card("Ash", block=1),
        lambda d: d.replace(**{"Ash Cloud.does.1": 3}),
        lambda d: d.replace(enemy=enemy),
        lambda d: d.with_intent("Club", damage=6),
        lambda d: d.with_house_rule("Second Wind", "At the start of your turn, gain 1 Block."),
        lambda d: d.with_status("Mark"),
        lambda d: d.with_trait("Hide", "At the start of your turn, gain 1 Block."),
        lambda d: d.without_card("Ash"),
    ]:
        design = change(design)
        journal.record(design, verdict=str(len(journal)))
    return journal


@pytest.mark.parametrize(
    ("typed", "verdicts"),
    [
        ("ash", "029"),
        ("Ash.damage", "09"),
        ("ash's block", "029"),
        ("Why did I cut Ash?", "029"),
        ("what happened to ash-cloud", "13"),
        ("Why is the enemy's HP set to 50, and not 70!", "4"),
        ("cloud", "13"),
        ("Ash Cloud.does.1", "13"),
        ("Ogre", "458"),
        ("the enemy", "458"),
        ("enemy.hp", "4"),
        ("Club", "45"),
        ("intent 1.damage", "45"),
        ("second wind", "6"),
        ("house rules", "6"),
        ("status Mark", "7"),
        ("hide", "8"),
        ("reroll limit", ""),
    ],
)
def test_a_part_is_found_as_a_designer_would_type_it(edits, typed, verdicts):
    assert "".join(step.verdict for step in edits.history(typed)) == verdicts


def test_a_name_may_hold_the_words_of_a_question():
    high = BASE.with_new_card("High Tide", "jal", damage=1)
    journal = recorded(high, high.with_new_card("Tide", "jal", damage=1))
    assert [step.verdict for step in journal.history("Why did we add High Tide?")] == ["0"]


def test_a_misspelt_name_is_not_taken_for_one_that_never_changed(edits):
    with pytest.raises(bz.JournalError, match='Did you mean "Second Wind"'):
        edits.history("Secnd Wind")
    assert repr(edits.history("recoil")) == "No entry changed 'recoil'."


def test_a_balance_changes_some_numbers_and_keeps_others_and_a_grid_changes_none():
    journal = bz.Journal(STORED.parents[1] / "v4/journal")
    entry = of_kind(journal, "balance")
    hp = int(re.search(r"change enemy_hp from 70 to (\d+)\.", entry.sentence)[1])
    [changed], [kept] = (
        [step for step in journal.history(name) if step.entry == entry]
        for name in ("enemy_hp", "recoil")
    )
    assert changed.said == (("Balanced", f"enemy hp 70 → {hp}"),)
    assert kept.said == (("Balanced", "rupture_recoil stays at 4"),)
    assert f"Balanced: enemy hp 70 → {hp}" in entry._repr_html_()
    assert playable(entry)[f"with enemy_hp = {hp}"] == entry.designs[0].replace(enemy_hp=hp)
    grid = of_kind(journal, "matchups")
    assert grid not in [step.entry for step in journal.history("enemy")]
    assert not re.search("A to B|differs from", grid._repr_html_())


def test_a_die_that_a_balance_chose_is_read_back_from_its_text():
    def as_if_of_a_die(data):
        data["result"]["arguments"]["vary"] = [["number_die", [[1, 2], [1, "blank"]]]]
        data["result"]["panels"]["tables"]["chosen"]["rows"] = [["number_die", "1 blank"]]

    journal = bz.Journal(shutil.copytree(STORED.parents[1] / "v4/journal", "journal"))
    rewritten(journal, of_kind(journal, "balance"), as_if_of_a_die)
    assert journal.history("number die")[-1].diff[0].after == (1, "blank")


def test_a_playtest_shows_its_comments_is_found_by_them_and_is_not_rerun():
    journal = bz.Journal(STORED.parents[1] / "v4/journal")
    [entry] = journal.search("pinned by a script")
    assert "Pinned by a script" in entry._repr_html_()
    assert ("Playtested", "rupture_recoil 4 → 3") in journal.history("recoil")[-1].said
    with pytest.raises(bz.JournalError, match=r"Give those to bz\.playtest"):
        journal.rerun(entry)
