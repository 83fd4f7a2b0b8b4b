"""Replays and journals of a designer's own rules: they say which edit, and run none."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest

import braziers as bz
from braziers.frame.registry import BY_SOURCE, LOADED
from braziers.play.autosave import saved_fights
from braziers.play.loading import game_from_json
from braziers.playtests.key import key_text, parse_key
from braziers.rules import load_rules
from braziers_widgets.pages.journal.entries import in_full
from tests.own.support import STARTER, VARIANTS

STORED = Path(__file__).parents[1] / "fixtures/v5/own-rules"
FEW = {"bot": "random", "fights": 20, "seed": 1, "progress": False}
OLD_LINE, NEW_LINE = "self.heat * self.vent_block", "self.heat * 2"


@pytest.fixture(autouse=True)
def _embers():
    with patch.dict(LOADED):
        load_rules(STARTER)
        yield


def edit(old=OLD_LINE, new=NEW_LINE):
    """By default, it changes a move and removes the setting that the move read."""
    text = STARTER.read_text(encoding="utf-8").replace(old, new)
    if old == OLD_LINE:
        text = re.sub("    vent_block = .*\n", "", text).replace("{vent_block}", "2")
    Path("edited.py").write_text(text, encoding="utf-8")
    load_rules("edited.py")


def unload():
    del LOADED["embers"]


def played():
    design = bz.load("embers").with_new_card("Coal", "agni", does="Gain 2 Heat.")
    game = bz.Game(design, seed=3)
    for move in ("roll", "vent", "end"):
        game.play(move)
    return game


@pytest.mark.parametrize(("change", "words"), [(edit, "have changed"), (unload, "is not loaded")])
def test_a_replay_is_refused_wherever_it_is_read_unless_its_rules_are_as_they_were(change, words):
    game = played()
    game.save("fights/a.json")
    key, text = key_text([game.design]), Path("fights/a.json").read_text()
    change()
    refusal = f'"embers" {words}.*load_rules.*--rules'
    for read in (
        lambda: bz.Replay.load("fights/a.json"),
        lambda: game_from_json(text, "upload"),
        lambda: bz.playtest("fights", progress=False),
        lambda: parse_key(key, "key"),
    ):
        with pytest.raises(bz.BraziersError, match=refusal):
            read()
    assert re.search(refusal, next(saved_fights(Path("fights"))).problem)
    load_rules(STARTER)
    assert bz.Replay.load("fights/a.json").game().moves == game.moves


def test_a_new_comment_or_default_spoils_no_replay_and_a_scenario_has_no_digest():
    game = played()
    game.save("a.json")
    game.save_scenario("b.json")
    edit("vent_block = setting(1,", "# Try more.\n    vent_block = setting(4,")
    assert bz.Replay.load("a.json").game().design.rules.vent_block == 1
    assert "digest" not in Path("b.json").read_text()


def test_files_of_built_in_rulesets_have_no_new_keys():
    bz.Journal().record(bz.Game("wells"))
    [file] = Path("journal").glob("*.json")
    assert not re.search("rules_digest|own_rules", file.read_text())


def test_a_change_of_rules_is_told_in_a_diff_an_entry_and_its_history():
    journal, old = bz.Journal(), bz.load("embers")
    first = journal.record(old, key="k")
    edit()
    new = bz.load("embers").replace(heat_limit=5)
    assert old.diff(new).summary.startswith("the rules differ")
    assert not old.diff(old)
    second = journal.record(new, key="k")
    assert len(journal) == 2
    [rules] = second.own_rules
    for sign, line in (("-", OLD_LINE), ("+", NEW_LINE)):
        assert f"{sign}        self.gain_block({line})" in rules.diff.splitlines()
    assert "differ from those recorded before" in second._repr_html_()
    assert not first.own_rules[0].diff
    unload()
    assert [step.entry for step in journal.history("rules")] == [first, second]
    assert "With it: the rules differ" in repr(journal.history("heat_limit"))


def test_a_variant_says_what_it_changes():
    load_rules(VARIANTS)
    said = [
        bz.Journal().record(bz.load(it)).own_rules[0].summary for it in ("widdershins", "offerings")
    ]
    assert said == [
        "Widdershins is a variant of Four Braziers. It changes clockwise.",
        "Offerings is a variant of Wells. It changes jal_cap, slide and end_turn; "
        "and it adds offer.",
    ]


def test_what_was_made_before_an_edit_is_recorded_with_its_own_source_and_is_not_rerun():
    journal, game = bz.Journal(), played()
    game.save("a.json")
    things = [bz.simulate("embers", **FEW), game, bz.Replay.load("a.json")]
    edit()
    entries = list(map(journal.record, things))
    for entry in entries:
        assert OLD_LINE in entry.own_rules[0].source
        with pytest.raises(bz.JournalError, match=r"(?s)have changed.*\n\+[^\n]*self\.heat \* 2"):
            journal.rerun(entry)
        assert "vent_block" not in entry.designs[0].rules
    Path("kept.py").write_text(entries[0].own_rules[0].source, encoding="utf-8")
    load_rules("kept.py")
    for entry in entries:
        rerun = journal.rerun(entry, progress=False)
        assert (rerun.status, rerun.differences) == ("identical", ())


def test_two_edits_are_not_compared_unawares():
    edit()
    old = bz.load("embers")
    load_rules(STARTER)
    with pytest.warns(UserWarning, match="both are played under the latest"):
        bz.compare(old, bz.load("embers"), **FEW)


def use_fully(journal):
    for entry in journal:
        shown = in_full(entry, journal)["result"]
        assert "class Embers(Ruleset)" in shown
        assert "cannot be" not in shown
        assert entry.table.height
    assert len(journal.search("kindle_cost")) == len(journal)
    for suffix in ("html", "csv", "jsonl"):
        journal.export(f"all.{suffix}", progress=False)
        text = Path(f"all.{suffix}").read_text(encoding="utf-8")
        assert text.count("class Embers(Ruleset)") == len(journal)
    other = bz.Journal("other")
    other.merge("all.jsonl")
    assert list(other) == list(journal)
    assert not journal.damaged
    return [step.said for step in journal.history("heat_limit")]


def test_a_journal_is_whole_in_a_new_process_without_its_rules_and_with_edited_ones():
    journal, design = bz.Journal(), played().design
    journal.record(played(), key="fight")
    journal.record(design)
    journal.record(bz.compare(design, design.replace(heat_limit=4), **FEW), key="limit")
    journal.record(bz.sweep(design, heat_limit=[2, 3], measure="heat_gained", **FEW))
    said = [(("Compared", "heat_limit 6 → 4"),), (("Swept", "heat_limit over 2, 3 (it was 6)"),)]
    program = f"""
from tests.own.test_data import *
assert use_fully(bz.Journal()) == {said!a}
assert not BY_SOURCE
edit()
assert use_fully(bz.Journal()) == {said!a}
"""
    root = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})"
    subprocess.run([sys.executable, "-c", root + program], check=True)


def stored_entry(change=lambda data: None):
    data = json.loads((STORED / "entry.json").read_text(encoding="utf-8"))
    change(data)
    Path("journal").mkdir(exist_ok=True)
    Path("journal/2027-01-02-stored.json").write_text(json.dumps(data))
    return bz.Journal()


@pytest.mark.parametrize("change", [unload, edit, lambda: load_rules(STORED / "rules.py")])
def test_an_entrys_source_is_shown_as_text_and_is_never_run(change):
    line = 'open("ran", "w").close()  # <script>'
    journal = stored_entry(lambda data: data["own_rules"][0]["source"].insert(0, line))
    change()
    known, entry = list(BY_SOURCE), journal[0]
    use_fully(journal)
    journal.edit(entry, verdict="Fine")
    for needs_rules in (lambda: entry.designs, lambda: entry.content, lambda: journal.rerun(entry)):
        with suppress(bz.JournalError):
            needs_rules()
    assert entry.own_rules[0].source.startswith(line)
    assert "# &lt;script&gt;" in entry._repr_html_()
    assert not Path("ran").exists()
    assert list(BY_SOURCE) == known


def test_only_what_needs_the_rules_is_refused():
    unload()
    journal = stored_entry()
    entry = journal[0]
    assert "are not loaded" in entry._repr_html_()
    for needs_rules in (lambda: entry.designs, lambda: entry.content, lambda: journal.rerun(entry)):
        with pytest.raises(bz.JournalError, match=r"is not loaded.*load_rules"):
            needs_rules()
    load_rules(STORED / "rules.py")
    assert "<summary>Log</summary>" in entry._repr_html_()


@pytest.mark.parametrize(
    "damage",
    [
        {"name": "wells"},
        {"digest": "other"},
        {"built_in": "chess"},
        {"defaults": {"model_config": 1}},
        {"defaults": {"a=open('ran')": 1}},
        {"defaults": {"player_hp": "many"}},
        {"resources": [["_", False]]},
        {"source": [1]},
    ],
)
def test_an_entry_with_damaged_rules_is_listed_as_damaged(damage):
    unload()
    assert list(stored_entry(lambda data: data["own_rules"][0].update(damage)).damaged)


def test_the_stored_replay_and_entry_play_under_their_frozen_rules():
    load_rules(STORED / "rules.py")
    written = json.loads((STORED / "replay.json").read_text(encoding="utf-8"))
    game = bz.Replay.load(STORED / "replay.json").game()
    assert (game.moves, game.outcome) == (written["moves"], written["summary"]["outcome"])
    journal = stored_entry()
    assert journal.rerun(journal[0]).status == "identical"
