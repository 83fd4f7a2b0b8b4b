"""The template notebook, run as designers run it, and the key that it records under."""

import json
import warnings
from pathlib import Path

import pytest

import braziers as bz
from tests.lab.support import QUIET, one_shot

TEMPLATE = Path(__file__).parents[2] / "notebooks/08-experiment-template.ipynb"


@pytest.fixture(scope="module")
def first():
    return bz.compare(one_shot(), one_shot(turn_limit=2), fights=50, **QUIET)


@pytest.fixture(scope="module")
def second():
    return bz.compare(one_shot(), one_shot(turn_limit=3), fights=50, **QUIET)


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
    assert "hypothesis and notes" in said
    entry = bz.Journal()[1]
    assert (entry.hypothesis, entry.verdict, entry.notes) == ("Two is kinder", "Yes", "On two")


def test_words_that_are_left_out_are_not_erased(first):
    bz.Journal().record(first, key="k", verdict="Yes", notes="Because")
    entry = bz.Journal().record(first, key="k", tags="turns")
    assert (entry.verdict, entry.notes, entry.tags) == ("Yes", "Because", ("turns",))


def test_naming_a_design_makes_no_new_experiment(first):
    named = bz.compare(one_shot(), one_shot(turn_limit=2).replace(name="Soft"), fights=50, **QUIET)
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
        run_template(bz.simulate(one_shot(), fights=50, **QUIET), verdict=verdict)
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
