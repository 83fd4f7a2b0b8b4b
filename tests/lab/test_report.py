import json
from copy import copy
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

import braziers as bz
from braziers.cli import main
from braziers.lab.answer import Finding
from braziers.lab.questions.report.findings import Choices
from braziers.lab.variants.changes import NewValue
from braziers.stats.intervals import paired_share
from tests.lab.support import QUIET, holds, one_shot

NO_EXPERT = {"expert_fights": 0, **QUIET}
GREEDY = {"bot": "greedy", **NO_EXPERT}
MARKUP = '<script>alert("&\'")</script>'


def verdicts(report):
    return {each.subject: each.verdict for each in report.findings}


def caveats(report):
    return [each.kind for each in report.caveats]


@pytest.fixture(scope="module")
def known():
    return bz.report(one_shot(), fights=3000, **GREEDY)


def test_effects_match_what_can_be_worked_out(known):
    assert holds(known.effect("place"), 2 / 5)
    assert holds(known.effect("Dart"), 2 / 5)
    assert holds(known.effect("empty_roll"), 3 / 5)
    assert holds(known.idle, 3 / 5)
    assert list(dict.fromkeys(known.table["verdict"]))[:2] == ["dead", "dominant"]
    assert (known.dominant, known.caveats) == (["Dart"], ())


def test_a_switch_with_several_readings_must_be_named_with_one(known):
    """No ruleset has such a switch, so this gives `empty_roll` a third reading."""
    tests = known._found.tests
    [second] = (each for each in tests if each.variant.name == "empty_roll")
    variant = second.variant._replace(value=NewValue(second.variant.value.old, "highest"))
    third = second._replace(variant=variant, effect=bz.Estimate(0.1, 0.0, 0.2))
    report = copy(known)
    report._found = replace(known._found, tests=(*tests, third))
    with pytest.raises(
        bz.BraziersError, match=r"empty_roll = lowest_occupied.*empty_roll = highest"
    ):
        report.effect("empty_roll")
    assert report.effect("empty_roll = highest") == third.effect


def test_a_name_that_two_tests_share_must_be_given_with_its_kind():
    design = one_shot().with_card("Dart", name="reroll")
    report = bz.report(design, fights=300, **GREEDY)
    with pytest.raises(bz.BraziersError, match='"card: reroll" and "mechanic: reroll"'):
        report.effect("reroll")
    assert holds(report.effect("card: reroll"), 2 / 5)
    assert report.effect("mechanic: reroll").value == 0


def test_its_findings_are_its_verdicts_and_only_those_that_it_names_are_major(known):
    assert set(known.findings) >= {
        Finding("mechanic: reroll", "dead"),
        Finding("card: Dart", "dominant"),
        Finding("mechanic: place", "helps", is_minor=True),
        Finding("switch: empty_roll = lowest_occupied", "matters", is_minor=True),
        Finding("switch: swift_verb = false", "negligible", is_minor=True),
        Finding("greedy − random", "rise"),
        Finding("Exploits", "none"),
    }


@pytest.mark.usefixtures("shipped_training")
def test_with_the_shipped_training_the_learner_needs_its_one_card():
    """Each test has a training of its own, so the mechanics are forbidden beforehand."""
    bot = bz.Bot("learner", forbid=sorted(bz.mechanics(one_shot()).keys() - {"place", "pure"}))
    report = bz.report(one_shot(), bot=bot, fights=400, **NO_EXPERT)
    assert holds(report.effect("Dart"), 2 / 5)
    assert verdicts(report)["card: Dart"] == "dominant"


def test_intervals_allow_for_the_many_comparisons(known):
    alone = paired_share(known.run.wins, 0, known.run.fights)
    assert known.effect("place").margin > 1.5 * alone.margin


def test_nothing_is_dead_without_the_fights_to_show_it():
    report = bz.report(one_shot(), fights=300, **GREEDY)
    assert report.effect("reroll").value == 0
    assert (verdicts(report)["mechanic: reroll"], report.dead) == ("unclear", [])


def test_nothing_is_dead_in_a_fight_that_cannot_be_won():
    report = bz.report(one_shot(enemy={"hp": 999}), fights=3000, **GREEDY)
    assert report.dead == report.dominant == []
    assert caveats(report) == ["no room"]
    assert verdicts(report)["greedy − random"] == "no detectable difference"
    assert report._found.choices is Choices.NOT_SHOWN_TO_MATTER


def test_a_card_is_dead_only_if_it_lies_idle():
    """Shunya would come at half HP, which a fight of one blow never sees."""
    shunya = one_shot().with_new_card("Shunya", "akasha", damage=8)
    assert verdicts(bz.report(shunya, fights=3000, **GREEDY))["card: Shunya"] == "dead"
    twins = one_shot(opening_hand=1).with_new_card("Twin", "agni", damage=10)
    verdict = verdicts(bz.report(twins, fights=3000, **GREEDY))["card: Twin"]
    assert verdict in ("negligible", "unclear")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_the_page_has_every_part_stands_alone_and_keeps_text_as_text(ruleset):
    design = bz.load(ruleset).replace(name=MARKUP, enemy={"name": MARKUP})
    design = design.with_card(design.cards[0].name, name=MARKUP)
    report = bz.report(design, fights=200, **GREEDY)
    assert set(report.table.filter(kind="mechanic")["name"]) == set(bz.mechanics(design))
    assert set(report.table.filter(kind="card")["name"]) == {card.name for card in design.cards}
    assert ("milestones" in report.sections) == (ruleset == "wells")
    html = report.save("out/report.html").read_text(encoding="utf-8")
    page = Page(html)
    assert "svg" in page.tags
    assert not page.tags & {"script", "link", "img"}
    assert all(link.startswith("#") for link in page.links)
    assert "url(http" not in html
    assert MARKUP in page.text
    assert all(part.sentence in page.text for part in report.sections.values())


def test_the_tables_give_an_effect_as_the_charts_do(known):
    value, low, high = (f"{100 * each:+.1f}" for each in known.effect("place"))
    page = known.to_html()
    assert f">{value} ({low} to {high})</text>" in page
    assert f">{value} points ({low} to {high})</td>" in page
    assert f">{known.run.win_rate.value:.1%}</td>" in page
    assert f">{known.run.win_rate.value:.3f}</td>" not in page
    assert known.table.filter(name="place")["effect"].item() < 1


def test_a_report_on_next_to_nothing_still_draws():
    report = bz.report(one_shot(cards=[]), fights=1, **GREEDY)
    page = Page(report.to_html())
    assert "svg" in page.tags
    assert report.sentence in page.text


def test_braziers_report_writes_one_file(capsys):
    options = ["--fights", "100", "--expert-fights", "0", "--seed", "1", "--set", "enemy.hp=60"]
    options += ["--set", "reroll_limit=99", "--bot", "greedy"]
    assert main(["report", "wells", "-o", "check.html", "--json", *options]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [path.name for path in Path().iterdir()] == [answer["file"]] == ["check.html"]
    assert "60 HP" in Path("check.html").read_text(encoding="utf-8")
    assert [each["bot"] for each in answer["ladder"]] == ["random", "greedy"]
    [exploit] = answer["exploits"]
    assert exploit["kind"] in ("few moves", "no cards")
    assert "reroll_limit" in exploit["behind"]


def test_braziers_compare_gives_b_minus_a(capsys):
    def answer(*arguments):
        options = ["--bot", "greedy", "--fights", "300", "--seed", "1", "--json"]
        assert main(["compare", *arguments, *options]) == 0
        return json.loads(capsys.readouterr().out)

    both = answer("braziers", "wells", "--set", "player_hp=40")
    designs = (bz.load(name).replace(player_hp=40) for name in ("braziers", "wells"))
    expected = bz.compare(*designs, bot="greedy", fights=300, **QUIET).difference
    assert (both["difference"], *both["interval"]) == tuple(expected)
    assert both["difference"] == pytest.approx(both["b"]["win_rate"] - both["a"]["win_rate"])
    assert answer("wells", "--set", "pour=4")["changes"] == ["pour 3 → 4"]
    assert main(["compare", "wells", "wels"]) == 1
    assert 'Did you mean "wells"' in capsys.readouterr().err


def test_a_card_that_carries_a_winning_deck_is_dominant():
    """The deck wins four fights in five without it, so it cannot be owed a quarter of the wins."""
    design = bz.load("braziers").with_new_card("Nuke", "agni", damage=999)
    report = bz.report(design, fights=1000, **GREEDY)
    assert report.effect("Nuke").high < 0.25
    assert "Nuke" in report.dominant
    assert "Ember Lash" not in report.dominant


def test_a_card_that_only_gets_in_the_way_is_a_major_finding():
    design = one_shot(opening_hand=1, draw_per_turn=0).with_new_card("Blank", "agni")
    report = bz.report(design, fights=3000, **GREEDY)
    assert holds(report.effect("Blank"), -1 / 5)
    assert report._found.harmful == ["Blank"]


def test_the_expert_is_compared_on_the_fights_that_it_played():
    report = bz.report(
        one_shot(), bot="greedy", fights=50, expert_fights=10, expert_budget=8, **QUIET
    )
    ladder = [("random", 50), ("greedy", 50), ("expert (budget 8)", 10)]
    assert report.ladder["bot", "fights"].rows() == ladder
    greedy = bz.simulate(one_shot(), bot="greedy", fights=10, **QUIET)
    gain = report.ladder["win_rate"][-1] - greedy.win_rate.value
    assert report.ladder["step"][-1] == pytest.approx(gain)
    assert report.exploits.run.bot == bz.Bot("learner")
