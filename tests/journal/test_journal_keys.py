"""The template notebook, run as designers run it, and the key that it records under."""

import json
import shutil
import warnings
from pathlib import Path

import pytest

import braziers as bz
from braziers.journal.entry import heading
from tests.lab.support import QUIET, one_shot

TEMPLATE = Path(__file__).parents[2] / "notebooks/08-experiment-template.ipynb"
SMALL = {"bot": "greedy", "fights": 50, **QUIET}


@pytest.fixture(scope="module")
def first():
    return bz.compare(one_shot(), one_shot(turn_limit=2), **SMALL)


@pytest.fixture(scope="module")
def second():
    return bz.compare(one_shot(), one_shot(turn_limit=3), **SMALL)


def run_template(result, hypothesis="More turns help", **typed):
    """Run its last cell with these words typed in, and give the warnings."""
    *lines, _widget = json.loads(TEMPLATE.read_text(encoding="utf-8"))["cells"][-1]["source"]
    source = "".join(line for line in lines if line.partition(" = ")[0] not in typed)
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        exec(source, {"bz": bz, "key": "k", "result": result, "hypothesis": hypothesis, **typed})
    return " ".join(str(each.message) for each in said)


def verdicts():
    return [entry.verdict for entry in bz.Journal()]


def test_a_second_run_takes_changed_words(first):
    run_template(first, verdict="Yes")
    assert not run_template(first, "Corrected", verdict="Yes", tags=["a"], notes="More")
    [entry] = bz.Journal()
    assert (entry.hypothesis, entry.tags, entry.notes) == ("Corrected", ("a",), "More")
    assert not run_template(first, verdict="No")
    assert verdicts() == ["No"]
    assert (bz.Journal()[0].id, bz.Journal()[0].recorded) == (entry.id, entry.recorded)


def test_words_edited_in_the_journal_outlive_a_run(first):
    run_template(first, verdict="Yes")
    bz.Journal().edit(bz.Journal()[0], verdict="Only just", notes="From the widget")
    assert not run_template(first, verdict="Yes", tags="new")
    [entry] = bz.Journal()
    assert (entry.verdict, entry.notes, entry.tags) == ("Only just", "From the widget", ("new",))


def test_words_changed_in_both_places_are_both_kept(first):
    run_template(first, verdict="Yes")
    bz.Journal().edit(bz.Journal()[0], verdict="From the widget")
    assert "replaces the verdict" in run_template(first, verdict="From the cell")
    assert verdicts() == ["From the cell"]
    assert [entry.verdict for entry in bz.Journal().deleted] == ["From the widget"]


def test_a_changed_experiment_never_gets_the_old_verdict(first, second):
    run_template(first, verdict="Yes")
    for _ in range(3):
        assert "written for another result" in run_template(second, verdict="Yes")
        assert verdicts() == ["", "Yes"]
    assert not run_template(second, verdict="Even more so")
    assert verdicts() == ["Even more so", "Yes"]
    assert "written for another result" in run_template(first, verdict="Even more so")
    assert verdicts() == ["Even more so", "Yes"]


def test_going_back_to_an_experiment_leaves_its_words_alone(first, second):
    run_template(first, "Two is kinder", verdict="Yes", notes="On two")
    for result in (second, first):
        said = run_template(result, "Three is kinder", verdict="", notes="On three")
    assert "keeps its own hypothesis" in said
    assert "notes were written for another result" in said
    entry = bz.Journal()[1]
    assert (entry.hypothesis, entry.verdict, entry.notes) == ("Two is kinder", "Yes", "On two")


def test_words_that_are_left_out_are_not_erased(first):
    bz.Journal().record(first, key="k", verdict="Yes", notes="Because")
    entry = bz.Journal().record(first, key="k", tags="turns")
    assert (entry.verdict, entry.notes, entry.tags) == ("Yes", "Because", ("turns",))


def test_naming_a_design_makes_no_new_experiment(first):
    named = bz.compare(one_shot(), one_shot(turn_limit=2).replace(name="Soft"), **SMALL)
    for result in (first, named):
        assert not run_template(result, verdict="Yes")
    assert verdicts() == ["Yes"]


def test_a_verdict_that_comes_with_a_changed_experiment_waits_for_a_second_run(first, second):
    run_template(first, verdict="Yes")
    assert "run this again" in run_template(second, verdict="New")
    assert verdicts() == ["", "Yes"]
    run_template(second, verdict="New")
    assert verdicts() == ["New", "Yes"]


def test_deleting_an_entry_does_not_free_its_verdict(first, second):
    run_template(first, verdict="Yes")
    bz.Journal().delete(bz.Journal()[0])
    run_template(second, verdict="Yes")
    run_template(second, verdict="Yes")
    assert verdicts() == [""]


def test_the_template_records_a_plain_run():
    for verdict in ("Fair", "Fair enough"):
        run_template(bz.simulate(one_shot(), **SMALL), verdict=verdict)
    assert verdicts() == ["Fair enough"]


def test_a_bot_that_changed_under_its_name_is_another_experiment():
    for at in (0, -1):

        def mine(view, moves, at=at):
            return moves[at]

        bz.Journal().record(bz.simulate("braziers", bot=mine, fights=5, **QUIET), key="k")
    assert len(bz.Journal()) == 2


def test_no_key_or_another_key_adds_an_entry(first):
    for key in (None, None, "a", "b", "a"):
        bz.Journal().record(first, verdict="Yes", key=key)
    assert [entry.key for entry in bz.Journal()] == ["b", "a", None, None]
    assert verdicts() == ["Yes"] * 4


@pytest.mark.parametrize("key", ["", 3, "x" * 1000])
def test_a_bad_key_is_refused(first, key):
    with pytest.raises(bz.JournalError, match="key: "):
        bz.Journal().record(first, key=key)
    assert not Path("journal").exists()


def test_a_key_outlives_download_and_upload(first):
    bz.Journal("binder").record(first, verdict="Yes", key="k")
    bz.Journal("binder").export("all.jsonl")
    bz.Journal().merge("all.jsonl")
    run_template(first, verdict="Still yes")
    assert verdicts() == ["Still yes"]


def test_a_changed_experiment_never_gets_the_last_ones_notes_and_tags(first, second):
    words = {"tags": ["two"], "notes": "On two"}
    run_template(first, **words)
    for _ in range(2):
        assert "tags and notes were written for another result" in run_template(second, **words)
        assert [(each.tags, each.notes) for each in bz.Journal()] == [
            ((), ""),
            (("two",), "On two"),
        ]
    assert not run_template(second, tags=["three"], notes="On three")
    assert (bz.Journal()[0].tags, bz.Journal()[0].notes) == (("three",), "On three")


def test_new_notes_and_tags_come_with_a_changed_experiment_and_stay_with_it(first, second):
    run_template(first)
    assert not run_template(second, tags="three", notes="On three")
    assert "written for another result" in run_template(first, tags="three", notes="On three")
    assert [(each.tags, each.notes) for each in bz.Journal()] == [
        (("three",), "On three"),
        ((), ""),
    ]


def restarted():
    """As on Binder: download the journal, and lose the disk."""
    bz.Journal().export("all.jsonl")
    shutil.rmtree("journal")


@pytest.mark.parametrize("cell", [{}, {"verdict": "Yes"}], ids=["as shipped", "as it was left"])
def test_an_upload_after_a_restart_joins_the_entry_that_the_cell_has_recorded_again(first, cell):
    run_template(first, verdict="Yes")
    before = bz.Journal().edit(bz.Journal()[0], verdict="Only just", notes="From the widget")
    restarted()
    run_template(first, tags="new", **cell)
    id = bz.Journal()[0].id
    assert "Joined to the entry" in repr(bz.Journal().merge("all.jsonl"))
    assert bz.Journal().merge("all.jsonl").already_here == 1
    assert not run_template(first, tags="new", **cell)
    [entry] = bz.Journal()
    assert (entry.verdict, entry.notes, entry.tags) == ("Only just", "From the widget", ("new",))
    assert (entry.id, entry.recorded) == (id, before.recorded)


def test_an_upload_takes_back_the_words_that_a_restart_gave_to_the_wrong_experiment(first, second):
    for result in (first, second):
        run_template(result, verdict="Yes", notes="On two")
    restarted()
    run_template(second, verdict="Yes", notes="On two")
    bz.Journal().merge("all.jsonl")
    assert [(each.verdict, each.notes) for each in bz.Journal()] == [("", ""), ("Yes", "On two")]


def test_an_upload_keeps_both_verdicts_if_each_was_written_apart(first):
    run_template(first, verdict="Yes")
    restarted()
    run_template(first, verdict="No")
    [copy] = bz.Journal().merge("all.jsonl").both_kept
    assert (copy.verdict, heading(copy)) == ("Yes", "Uploaded copy: More turns help")
    assert bz.Journal().merge("all.jsonl").added == ()
    assert sorted(verdicts()) == ["No", "Yes"]
    kept = list(bz.Journal())
    restarted()
    run_template(first, verdict="No")
    bz.Journal().merge("all.jsonl")
    assert sorted(map(heading, bz.Journal())) == sorted(map(heading, kept))


def test_an_upload_joins_a_keyed_note_and_nothing_under_another_key(first):
    bz.Journal().record("Ask about recoil", key="next")
    bz.Journal().record(first, key="one")
    restarted()
    bz.Journal().record("Ask about recoil", key="next")
    bz.Journal().record(first, key="another")
    bz.Journal().merge("all.jsonl")
    assert sorted(each.kind for each in bz.Journal()) == ["compare", "compare", "note"]
