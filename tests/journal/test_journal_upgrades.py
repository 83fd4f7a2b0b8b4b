"""An entry of an older format gains what its stored figures imply."""

import json
import shutil

import pytest

import braziers as bz
from braziers.bots.versions import BOT_VERSIONS
from braziers.journal.entry_file import VERSION
from braziers.journal.upgrades import UPGRADES, values_named_in
from braziers.journal.versions import causes_since
from tests.journal.journals import RELEASED, STORED, copied, file_of, of_kind, released, rewritten

FIXTURES = STORED.parents[1]
LEARNER = {"learner", "training", "weights:braziers"}
NONE = "no detectable difference"


def findings_in(entry):
    return {subject: verdict for subject, verdict, _ in entry.findings}


def places_in(entry):
    return [(each.measure, dict(each.at)) for each in entry._stored.result.estimates]


def edited(kind, change, folder="v4/journal"):
    journal = bz.Journal(shutil.copytree(FIXTURES / folder, "journal"))
    return journal[rewritten(journal, of_kind(journal, kind), lambda data: change(data["result"]))]


def test_each_old_version_has_a_step_and_a_fixture():
    stored = {
        json.loads(path.read_bytes())["version"] for path in FIXTURES.glob("*/journal/*.json")
    }
    assert {*UPGRADES, VERSION} == stored == set(range(1, VERSION + 1))


@pytest.mark.parametrize(
    ("hypothesis", "parts"),
    [
        ("Simulate by greedy", {"greedy"}),
        ("Simulate by random", {"random"}),
        ("Simulate by the learner", LEARNER),
        ("Simulate by the expert", {"expert", *LEARNER}),
        ("Compare with no panel", {"greedy"}),
        ("Compare with a panel", {"greedy", *LEARNER}),
        ("Report", {"greedy", "random"}),
        ("Card values", {"greedy", *LEARNER}),
    ],
)
def test_an_older_entry_gets_method_1_and_the_versions_of_the_bots_that_played(hypothesis, parts):
    entry = released(hypothesis)
    found = dict(entry._stored.versions)
    assert found.pop(f"method:{entry.kind}") == "1"
    assert set(found) == parts


def test_an_older_entry_is_written_in_the_newest_format_only_when_it_is_edited():
    journal = copied()
    entry = of_kind(journal, "report")
    assert json.loads(file_of(journal, entry).read_bytes())["version"] == 1
    journal.edit(entry, verdict="Edited")
    written = json.loads(file_of(journal, entry).read_bytes())
    assert (written["version"], written["versions"]) == (VERSION, entry._stored.versions)
    today = {bot: str(version) for bot, version in BOT_VERSIONS.items()}
    causes = {each.part for each in causes_since(journal[entry.id]._stored, today)}
    assert {"the code of the bot random", "the code of the expert's search"} <= causes


@pytest.mark.parametrize(
    ("folder", "kind", "expected"),
    [
        ("v1/journal", "compare", {"Win rate, B − A": "rise"}),
        ("v1/journal", "report", {"greedy − random": "rise", "expert − greedy": NONE}),
        ("v1/journal", "tune", {"The targets": "not met"}),
        (
            "v3/journal",
            "report",
            {"mechanic: charge": "dominant", "card: Anthill Rampart": "hurts"},
        ),
        ("v4/journal", "compare", {"Win rate, B − A": "fall", "Between the players": "agreement"}),
        ("v4/journal", "exploits", {"Exploits": "random"}),
        (
            "v4/journal",
            "card_values",
            {"Firewalk": "neither", "Firewalk with Funeral Pyre": "unclear"},
        ),
        ("v4/journal", "playtest", {"Win rate, Kind − Four Braziers": NONE}),
        ("v4/journal-released", "balance", {"The targets": "met"}),
        ("v4/journal-released", "exploits", {"Exploits": "random"}),
        ("v4/journal-released", "report", {"Exploits": "none", "greedy − random": "rise"}),
        ("v4/journal-released", "tune", {"The targets": "met"}),
    ],
)
def test_its_findings_are_those_that_its_sentence_states(folder, kind, expected):
    found = findings_in(of_kind(bz.Journal(FIXTURES / folder), kind))
    assert {subject: found.get(subject) for subject in expected} == expected


@pytest.mark.parametrize("hypothesis", ["Compare with a panel", "Card values", "Exploits", "Tune"])
def test_its_findings_have_the_subjects_that_the_question_gives_today(hypothesis):
    entry = released(hypothesis)
    today = bz.Journal().rerun(entry, progress=False).result.findings
    assert set(findings_in(entry)) == {each.subject for each in today}


def test_only_the_verdicts_that_a_report_names_are_major():
    findings = of_kind(bz.Journal(FIXTURES / "v3/journal"), "report").findings
    major = {subject for subject, _, is_minor in findings if not is_minor}
    assert major == {
        "mechanic: charge",
        "mechanic: pure",
        "card: Anthill Rampart",
        "greedy − random",
    }


def test_a_difference_in_feel_counts_only_if_it_stood_out_among_all_five():
    """Five intervals that hold together are 2.58 / 1.96 = 1.31 times as wide."""

    def with_feel(result):
        for name, value in (("Dead turns, B − A", 1.2), ("Lead changes, B − A", 1.4)):
            interval = {"value": value, "low": value - 1, "high": value + 1}
            result["estimates"].append({"name": name, "unit": "number", **interval})

    found = findings_in(edited("compare", with_feel))
    assert (found["Dead turns, B − A"], found["Lead changes, B − A"]) == (NONE, "rise")


def test_a_sweep_has_no_findings_and_its_rerun_says_so():
    entry = released("Sweep")
    assert findings_in(entry) == {}
    rerun = bz.Journal().rerun(entry, seed=2, progress=False)
    assert "The entry has no findings to check" in rerun.differences[-1]


def test_a_grid_loses_its_old_option_and_can_be_rerun():
    entry = released("Matchups")
    assert (entry._stored.result.arguments, findings_in(entry)) == ({"decks": 1}, {})
    assert bz.Journal().rerun(entry, progress=False).holds


@pytest.mark.parametrize(
    ("hypothesis", "places"),
    [
        ("Sweep", [{"enemy_hp": 60}, {"enemy_hp": 90}]),
        ("Skill curve", [{"skill": 0.2}, {"skill": 1}]),
        ("Tune", [{"enemy_hp": 82}]),
        ("Balance", [{}, {"enemy_hp": 84}]),
    ],
)
def test_each_estimate_says_what_was_measured_and_where(hypothesis, places):
    assert places_in(released(hypothesis)) == [("win_rate", at) for at in places]


def test_an_offer_may_have_changed_a_die_and_a_card_with_an_awkward_name():
    settings = ["number_die", "Hit, at v1.2.damage", "rerolls_pour"]
    name = "turns at number_die = 1 2 blank, Hit, at v1.2.damage = 3, rerolls_pour = false"
    assert values_named_in(name, settings) == list(
        zip(settings, ["1 2 blank", 3, False], strict=True)
    )


@pytest.mark.parametrize("hypothesis", ["Tune", "Balance"])
def test_a_rerun_of_a_search_measures_the_recorded_design_again(hypothesis):
    rerun = bz.Journal().rerun(released(hypothesis), seed=2, progress=False)
    assert not any("not measured" in each for each in rerun.differences)


def test_an_edited_file_whose_table_does_not_fit_still_opens():
    entry = edited("balance", lambda result: result.update(table={"columns": ["a"], "rows": [[1]]}))
    assert findings_in(entry) == {}


def test_once_it_is_written_anew_it_reads_back_the_same():
    journal = bz.Journal(shutil.copytree(RELEASED, "journal"))
    for entry in journal:
        assert journal.edit(entry) == entry == bz.Journal("journal")[entry.id]
