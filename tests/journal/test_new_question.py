"""A new question needs only its own code and its registration. The journal knows no question."""

import subprocess
import sys

import polars as pl
import pytest

import braziers as bz
from braziers.bots.bot import as_bot
from braziers.lab import registry
from braziers.lab.answer import Finding
from braziers.lab.registry import QuestionType, register
from braziers.lab.result import Headline, Result
from braziers.lab.trials import Trial, Trials
from braziers.sim.options import options_for
from braziers.stats.estimate import rough
from braziers_widgets import journal as journal_view
from tests.journal.journals import RELEASED, STORED, rewritten
from tests.lab.support import QUIET, one_shot
from tests.widgets.page import ask, eventually


class Brevity(Result):
    def __init__(self, question, run):
        turns = run.mean("turns")
        verdict = "short" if turns.high < question.arguments["limit"] else "not shown to be short"
        self.question, self.title = question, f"{run.design.name}: brevity"
        self.headlines = (
            Headline("Turns", "number", turns),
            Headline("Win rate", "share", run.win_rate),
        )
        self.findings = (Finding("The fights", verdict),)
        self.table = pl.DataFrame([turns._asdict()])
        self._words = f"The fights are {verdict}."


def brevity(design, *, limit, bot=None, fights=200, seed=None, **options):
    trials = Trials(as_bot(bot), fights, seed, options_for(brevity, options))
    question = trials.question("brevity", design, limit=limit)
    plan = {"only": Trial(design, trials.bot, trials.fights)}
    return trials.answer_from(plan, lambda runs: Brevity(question, runs["only"]))


class BrevityType(QuestionType):
    name = "brevity"
    ask = staticmethod(brevity)


@pytest.fixture
def result():
    register(BrevityType)
    yield brevity(one_shot(turn_limit=3), limit=5, bot="greedy", **QUIET)
    del registry._registered["brevity"]


def test_it_draws_and_its_entry_keeps_it(result):
    assert "<svg" in result._repr_html_()
    bz.Journal().record(result)
    [entry] = bz.Journal().search("brevity short")
    assert (entry.kind, entry.designs) == ("brevity", result.question.designs)
    assert entry.estimates == {each.name: each.estimate for each in result.headlines}
    assert entry.chart().to_dict() == result.chart().to_dict()
    assert "<svg" in entry._repr_html_()
    assert [step.entry for step in bz.Journal().history("turn_limit")] == [entry]


def test_an_entry_has_the_findings_of_its_result_and_a_note_has_none(result):
    bz.Journal().record(result)
    [entry] = bz.Journal()
    assert entry.findings == result.findings
    assert [(each.subject, each.verdict) for each in entry.findings] == [("The fights", "short")]
    assert bz.Journal().record("", notes="Try a shorter fight.").findings == ()


def test_each_panel_of_its_chart_is_titled_by_what_it_shows(result):
    result.headlines += (Headline("Loss rate", "share", rough(0.5)),)
    result.headlines += (Headline("Gain", "points", rough(0.1)),)
    titles = [panel["layer"][0]["title"] for panel in result.chart().to_dict()["vconcat"]]
    assert [(each["text"], each["subtitle"]) for each in titles] == [
        ("Turns", "With 95% intervals."),
        ("Win rate and Loss rate", "With 95% intervals."),
        ("Gain", "Rough, with no intervals yet."),
    ]


def test_a_rerun_checks_its_estimates_and_its_finding(result):
    journal = bz.Journal()
    entry = journal.record(result)
    assert journal.rerun(entry, progress=False).status == "identical"
    assert journal.rerun(entry, seed=2, progress=False).status == "within the intervals"
    rewritten(journal, entry, lambda data: data["result"].update(arguments={"limit": 1}))
    assert journal.rerun(entry.id, seed=2, progress=False).status == "unconfirmed"
    rewritten(journal, entry, lambda data: data["result"].update(arguments={}))
    with pytest.raises(bz.JournalError, match='lacks the argument "limit"'):
        journal.rerun(entry.id)


def test_the_widget_shows_it_and_reruns_it(result):
    entry, view = bz.Journal().record(result), journal_view()
    try:
        shown = ask(view, "read", id=entry.id)
        assert "<svg" in shown["result"]
        assert (shown["designs"], shown["reruns"]) == ([["this design", "One shot"]], True)
        ask(view, "rerun", id=entry.id, fresh=False)
        eventually(lambda: view._rerun["status"] != "running")
        assert view._rerun["status"] == "identical"
    finally:
        view.close()


def printed_by(program):
    command = [sys.executable, "-c", program]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_a_question_is_found_by_its_public_name_alone():
    """`simulate` comes first, so that no other question can have imported it."""
    kinds = sorted({each.kind for each in bz.Journal(RELEASED)} - {"simulate"})
    kinds.insert(0, "simulate")
    program = f"""
from braziers.lab.registry import question_type
print(*(question_type(kind).name for kind in {kinds}))
"""
    assert printed_by(program) == kinds


def test_opening_a_journal_imports_only_its_entries_questions_and_no_altair():
    folder = str(STORED.parents[1] / "v2/journal")
    program = f"""
import sys
import braziers as bz
assert [entry.kind for entry in bz.Journal({folder!r})] == ["compare"]
print(*sys.modules)
"""
    modules = printed_by(program)
    questions = {
        name.split(".")[3] for name in modules if name.startswith("braziers.lab.questions.")
    }
    assert questions == {"compare", "simulate"}
    assert not {"altair", "braziers.playtests"} & set(modules)
