"""Findings that hold across players: a comparison's panel, and the learner's check of a report."""

import json
import threading
from unittest.mock import patch

import pytest

import braziers as bz
from braziers.background import check
from braziers.cli import main
from braziers.journal.findings import findings
from braziers.lab.panel import is_agreed
from braziers.rulesets.four_braziers import resolution
from braziers.sim import training

DESIGN = bz.load("braziers")
HARDER = DESIGN.replace(enemy_hp=90)
OPTIONS = {"fights": 400, "seed": 1, "progress": False}
ADVICE = 'use bot="learner"'


@pytest.fixture
def taught(monkeypatch):
    """The names of the taught bots that have played."""
    names, trained = set(), training.trained

    def watched(job, *options):
        names.update([job.bot.name] * job.bot._is_taught)
        return trained(job, *options)

    monkeypatch.setattr("braziers.sim.run.trained", watched)
    return names


def test_the_panel_is_played_only_when_it_is_read_and_leaves_greedys_figures_alone(taught):
    result, named = (
        bz.compare(DESIGN, HARDER, **OPTIONS),
        bz.compare(DESIGN, HARDER, bot="greedy", **OPTIONS),
    )
    assert result.difference == named.difference
    assert result.table.equals(named.table)
    assert not taught
    assert list(result.panel) == ["greedy", "casual", "learner"]
    assert taught == {"casual", "learner"}
    assert (
        result.panel["casual"].difference
        == bz.compare(DESIGN, HARDER, bot="casual", **OPTIONS).difference
    )
    assert result.agreed
    assert result.sentence.startswith("Played by greedy")
    assert all(f"Win rate for {name}" in result.chart().to_json() for name in result.panel)


@pytest.mark.parametrize("option", [{"bot": "greedy"}, {"bot_b": "greedy"}, {"panel": False}])
def test_naming_a_bot_skips_the_panel_and_greedy_then_says_how_to_do_better(option, taught):
    result = bz.compare(DESIGN, HARDER, **option, **OPTIONS)
    assert ADVICE in result.sentence
    assert (dict(result.panel), result.agreed, taught) == ({}, True, set())


def test_players_disagree_only_when_two_intervals_lie_on_opposite_sides_of_zero():
    up, down, either = bz.Estimate(2, 1, 3), bz.Estimate(-2, -3, -1), bz.Estimate(-1, -3, 1)
    assert is_agreed({"a": up, "b": either})
    assert not is_agreed({"a": up, "b": either, "c": down})


def test_the_panel_heeds_a_stop_but_not_one_that_was_set_before_it_began():
    stop = threading.Event()
    early, late = (bz.compare(DESIGN, HARDER, stop=stop, **OPTIONS) for _ in range(2))
    with (
        patch("braziers.sim.run.trained", lambda *_: stop.set() or check(stop)),
        pytest.raises(bz.Stopped),
    ):
        _ = early.sentence
    assert early.sentence == late.sentence
    assert early.panel


def test_no_panel_plays_under_other_rules_than_the_comparisons():
    result = bz.compare(DESIGN, HARDER, **OPTIONS)
    with patch.object(resolution, "PERCENT", 50):
        assert not result.panel


def test_greedy_gives_its_advice_on_changed_designs_alone():
    assert ADVICE not in bz.simulate(DESIGN.replace(name="Mine"), **OPTIONS)._repr_html_().replace(
        "&#34;", '"'
    )
    assert ADVICE in bz.simulate(HARDER, **OPTIONS)._repr_html_().replace("&#34;", '"')
    assert ADVICE in bz.sweep(DESIGN, enemy_hp=[70, 80], **OPTIONS).sentence
    assert ADVICE in bz.tune(DESIGN, "enemy_hp", win_rate=0.5, between=(85, 88), **OPTIONS).sentence
    assert ADVICE in bz.report(HARDER, expert_fights=0, **OPTIONS).sentence
    assert ADVICE not in bz.sweep(DESIGN, enemy_hp=[70, 80], bot="random", **OPTIONS).sentence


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
    assert asked["panel"]["greedy"] == {key: skipped[key] for key in ("difference", "interval")}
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


def test_the_learner_checks_a_report_only_when_that_section_is_read(taught, monkeypatch):
    """Greedy is lost without PURE. The learner, trained without it, is not."""
    monkeypatch.setattr("braziers.sim.training.FIGHTS", 2000)
    monkeypatch.setattr("braziers.lab.report.second_opinion.CHECKED", 3)
    report = bz.report(DESIGN, fights=4000, expert_fights=0, seed=1, progress=False)
    assert report.sections.damage.sentence
    assert not taught
    section = report.sections.learner
    assert section.table.filter(name="pure")["bot", "verdict"].rows() == [
        ("greedy", "dominant"),
        ("learner", "helps"),
    ]
    assert (
        "pure (dominant)" not in section.sentence.partition("It confirms")[2].partition("It c")[0]
    )
    assert "charge (dominant)" in section.sentence.partition("It confirms")[2].partition("It c")[0]
    assert report.dominant == ["charge", "pure"]
    assert section.chart().to_dict()


def cinder_against_bastion(**options):
    """Greedy prefers the first, and the learner the second."""
    hard = DESIGN.replace(enemy_hp=100)
    sharp = hard.with_new_card("Cinder", "agni", copies=2, damage=8)
    walled = hard.with_new_card("Bastion", "prithvi", copies=2, block=12)
    return bz.compare(sharp, walled, **OPTIONS | {"fights": 1000}, **options)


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


def test_a_rerun_judges_feel_as_the_sentence_does():
    """2.2 standard errors are enough for one claim, and not for one of five."""
    gap = {"value": 2.2, "low": 0.24, "high": 4.16}
    estimates = [{"name": f"{name}, B − A", **gap} for name in ("Turns", "Dead turns")]
    assert findings({"kind": "compare", "table": None, "estimates": estimates}) == {
        "Turns, B − A": "a rise",
        "Dead turns, B − A": "no detectable difference",
    }


def test_exploits_and_the_commands_also_say_how_to_better_greedys_answer(capsys):
    assert ADVICE in bz.exploits(HARDER, bot="greedy", **OPTIONS | {"fights": 20}).sentence
    for command in (["simulate"], ["compare", "--no-panel"]):
        main([*command, "braziers", "--fights", "20", "--set", "enemy_hp=90"])
        assert "use --bot learner" in " ".join(capsys.readouterr().out.split())
