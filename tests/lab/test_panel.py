"""Findings that hold across players: a comparison's panel."""

import json

import pytest

import braziers as bz
from braziers.bots.bot import is_learning_bot
from braziers.cli import main
from braziers.lab.questions.compare.findings import is_agreed
from braziers.sim import training

DESIGN = bz.load("braziers")
HARDER = DESIGN.replace(enemy_hp=90)
OPTIONS = {"fights": 400, "seed": 1, "progress": False}


@pytest.fixture
def taught(monkeypatch):
    """The names of the trained bots that have played."""
    names, trained = set(), training.trained

    def watched(job, *options):
        if is_learning_bot(job.bot):
            names.update([job.bot.name])
        return trained(job, *options)

    monkeypatch.setattr("braziers.sim.run.trained", watched)
    return names


def test_the_panel_is_casual_and_the_learner_and_plays_with_the_call(taught):
    result = bz.compare(DESIGN, HARDER, **OPTIONS)
    assert taught == {"casual", "learner"}
    assert list(result.panel) == ["casual", "learner"]
    for name, each in result.panel.items():
        assert each.difference == bz.compare(DESIGN, HARDER, bot=name, **OPTIONS).difference
    assert result.difference == result.panel["learner"].difference
    assert result.agreed
    assert result.sentence.startswith("Played by learner")
    assert all(f"Win rate for {name}" in result.chart().to_json() for name in result.panel)


@pytest.mark.parametrize("option", [{"bot": "learner"}, {"bot_b": "greedy"}, {"panel": False}])
def test_naming_a_bot_skips_the_panel(option, taught):
    result = bz.compare(DESIGN, HARDER, **option, **OPTIONS)
    assert (dict(result.panel), result.agreed, taught) == ({}, True, {"learner"})


def test_players_disagree_only_when_two_intervals_lie_on_opposite_sides_of_zero():
    up, down, either = bz.Estimate(2, 1, 3), bz.Estimate(-2, -3, -1), bz.Estimate(-1, -3, 1)
    assert is_agreed({"a": up, "b": either})
    assert not is_agreed({"a": up, "b": either, "c": down})


def test_the_command_gives_each_players_difference(capsys):
    command = [
        "compare",
        "braziers",
        "--set",
        "enemy_hp=90",
        "--fights",
        "400",
        "--seed",
        "1",
        "--json",
    ]
    answers = []
    for more in ([], ["--no-panel"], ["--bot", "learner", "--skill", "0.5"]):
        assert main([*command, *more]) == 0
        answers.append(json.loads(capsys.readouterr().out))
    asked, skipped, named = answers
    assert asked["agreed"] is True
    assert asked["panel"]["learner"] == {key: skipped[key] for key in ("difference", "interval")}
    assert asked["panel"]["casual"] == {key: named[key] for key in ("difference", "interval")}
    assert "panel" not in skipped | named


def test_the_journal_keeps_a_panel_a_skill_and_a_curve_and_repeats_them():
    journal, sloppy = bz.Journal("journal"), bz.Bot("learner", skill=0.7, budget=0)
    results = [
        bz.compare(DESIGN, HARDER, **OPTIONS),
        bz.simulate(DESIGN, bot=sloppy, **OPTIONS),
        bz.simulate(DESIGN, bot="learner", **OPTIONS),
        bz.skill_curve(DESIGN, skills=[0.2, 0.9], **OPTIONS),
    ]
    for result in results:
        entry = journal.record(result, hypothesis="It repeats")
        assert entry.chart().to_dict() == result.chart().to_dict()
        again = journal.rerun(entry, progress=False)
        assert again.status == "identical"
        assert entry.sentence in repr(again)


def cinder_against_bastion(panel=True):
    """Greedy prefers the first, and the learner the second."""
    hard = DESIGN.replace(enemy_hp=100)
    sharp = hard.with_new_card("Cinder", "agni", copies=2, damage=8)
    walled = hard.with_new_card("Bastion", "prithvi", copies=2, block=12)
    return bz.compare(sharp, walled, **OPTIONS | {"fights": 1000}, bot="greedy", panel=panel)


def test_a_panel_that_disagrees_does_not_inherit_the_verdict_on_greedys_figures():
    journal, words = bz.Journal(), {"key": "wall", "verdict": "Cinder is better"}
    journal.record(cinder_against_bastion(panel=False), **words)
    with pytest.warns(match="written for another result"):
        entry = journal.record(cinder_against_bastion(), **words)
    assert (len(journal), entry.verdict) == (2, "")
    assert entry.sentence.startswith("It depends on the player")


def test_a_rerun_notices_that_only_the_panel_has_moved():
    journal = bz.Journal()
    entry = journal.record(cinder_against_bastion())
    file = journal.path / f"{entry.id}.json"
    data = json.loads(file.read_text(encoding="utf-8"))
    data["result"]["panels"]["players"][2]["estimates"][0] = [-0.3, -0.32, -0.28]
    file.write_text(json.dumps(data), encoding="utf-8")
    again = journal.rerun(journal[entry.id], progress=False)
    assert again.status == "changed"
    assert again.differences[0].startswith("Win rate for learner, B − A was −30.0 points")
