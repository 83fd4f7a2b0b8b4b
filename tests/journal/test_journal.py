"""Recording, finding, editing, repeating and exchanging entries."""

import csv
import difflib
import json
import threading
from copy import deepcopy
from pathlib import Path

import pytest

import braziers as bz
from braziers import limits
from braziers.design import to_data
from braziers.journal import EditConflict, entry_file, exchange
from braziers.lab import fields
from braziers.render.progress import Progress
from braziers.render.rare_turns import last_common_turn
from tests.journal.journals import RELEASED, STORED, copied, file_of, of_kind, rewritten
from tests.lab.support import NO_REROLL, one_shot
from tests.test_stored_files import holds

SMALL = {"bot": "greedy", "fights": 400, "seed": 3, "progress": False}


@pytest.fixture
def journal():
    return copied()


@pytest.fixture(scope="module")
def run():
    return bz.simulate("braziers", **SMALL)


def test_an_entry_keeps_all_that_was_given(run):
    words = {"hypothesis": "अग्नि snowballs", "verdict": "No", "notes": "one\n\ntwo\n"}
    entry = bz.Journal().record(run, tags="Agni, balance, AGNI", **words)
    [found] = bz.Journal("journal")
    assert found == entry
    assert {field: getattr(found, field) for field in words} == words
    assert (found.tags, found.designs) == (("Agni", "balance"), (run.design,))
    assert (found.bot, found.seed, found.fights) == ("greedy", 3, 400)
    assert found.estimates["Win rate"] == run.win_rate
    assert found.table.equals(run.counts)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ({"verdict": 3}, "verdict: 3 is not text"),
        ({"notes": "x" * 100_001}, "limit is 100,000 characters"),
        ({"tags": map(str, range(31))}, "limit is 30 tags"),
        ({"hypothesis": "\ud800"}, "Can't record this"),
    ],
)
def test_bad_words_are_refused_and_nothing_is_written(run, words, cause):
    with pytest.raises(bz.JournalError, match=cause):
        bz.Journal().record(run, **words)
    assert not Path("journal").exists()


def what_an_upgrade_keeps(written):
    """All but an option that is gone, and the table that has become the result's findings."""
    kept = deepcopy(written) | {"version": entry_file.VERSION}
    result = kept["result"]
    result["arguments"].pop("train_each", None)
    panels = result.get("panels", {})
    if panels.get("tables", {}).pop("findings", None) and not panels["tables"]:
        del panels["tables"]
    return kept


def test_a_search_for_what_is_not_text_is_refused():
    with pytest.raises(bz.JournalError, match="Can't search"):
        bz.Journal().search("\ud800")


@pytest.mark.parametrize(
    "path",
    sorted([*STORED.parents[1].glob("*/journal/*.json"), *RELEASED.glob("*.json")]),
    ids=lambda path: path.stem,
)
def test_a_stored_entry_opens_whole_and_draws(path):
    written, entry = (
        json.loads(path.read_text(encoding="utf-8")),
        bz.Journal(path.parent)[path.stem],
    )
    result = written["result"]
    assert entry.key == written.get("keyed", {}).get("key")
    assert holds(json.loads(entry._text), what_an_upgrade_keeps(written))
    assert (entry.hypothesis, entry.verdict) == (written["hypothesis"], written["verdict"])
    assert (list(entry.tags), entry.notes) == (written["tags"], "\n".join(written["notes"]))
    assert holds([to_data(design) for design in entry.designs], result["designs"])
    assert [list(row) for row in entry.table.rows()] == result["table"]["rows"]
    assert "<svg" in entry._repr_html_()


def test_an_entrys_chart_goes_on_while_one_fight_in_200_is_still_going():
    """A turn wins 1 time in 4, so (3/4)¹⁸ = 0.56% of fights reach turn 19, and 0.42% turn 20."""
    design = one_shot(number_die=[1, 2, 3, 4], turn_limit=40)
    run = bz.simulate(design, bot=NO_REROLL, fights=100_000, seed=1, progress=False)
    assert last_common_turn(*bz.Journal().record(run)._stored.result.lengths) == 19


def test_an_entry_from_before_the_panels_draws_what_it_holds(journal):
    for kind, shown, not_shown in [
        ("simulate", "Fight length", "HP left at the end"),
        ("compare", "Won by each turn", "Only A won"),
        ("report", "By card", "Win rate by bot"),
    ]:
        chart = of_kind(journal, kind).chart().to_json()
        assert (shown in chart, not_shown in chart) == (True, False)


def test_an_entrys_chart_names_its_measure_in_full():
    result = bz.sweep(one_shot(), enemy_hp=[5, 20], measure="player_hp", **SMALL)
    assert "Your HP at the end" in bz.Journal().record(result).chart().to_json()


def test_search_needs_every_word_and_every_tag(journal):
    assert [entry.kind for entry in journal.search("COSTLY flipped")] == ["compare"]
    assert [entry.kind for entry in journal.search(tags=["Enemy", "rupture"])] == ["sweep"]
    assert journal.search("costly", tags="enemy") == []
    assert journal.search() == list(journal)


def test_an_edit_to_one_line_changes_one_line_of_the_file(journal):
    entry = journal.edit(of_kind(journal, "compare"))  # Its file is now of the newest format.
    before = file_of(journal, entry).read_text(encoding="utf-8").split("\n")
    journal.edit(entry, notes=entry.notes.replace("`3`", "`4`"))
    after = file_of(journal, entry).read_text(encoding="utf-8").split("\n")
    assert [line[0] for line in difflib.ndiff(before, after) if line[0] in "+-"] == ["-", "+"]


def test_edits_to_different_parts_both_stand_and_to_the_same_part_conflict(journal):
    entry = journal[0]
    journal.edit(entry, verdict="first")
    assert journal.edit(entry, notes="mine").verdict == "first"
    with pytest.raises(EditConflict, match="its verdict changed"):
        journal.edit(entry, verdict="second", tags="new")
    assert (journal[0].verdict, journal[0].tags) == ("first", entry.tags)


def test_damaged_entries_are_named_and_hide_nothing(journal):
    whole = list(journal)
    (journal.path / "cut.json").write_text('{"format": ')
    (journal.path / "folder.json").mkdir()
    newer = rewritten(journal, whole[0], lambda data: data.update(version=entry_file.VERSION + 1))
    assert list(journal) == whole[1:]
    assert set(journal.damaged) == {"cut.json", "folder.json", f"{newer}.json"}
    assert "Upgrade braziers" in journal.damaged[f"{newer}.json"]
    assert "cut.json" in repr(journal)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: bz.compare("braziers", bz.load("braziers").replace(rupture_recoil=2), **SMALL),
        lambda: bz.sweep("braziers", enemy_hp=[60, 90], **SMALL),
        lambda: bz.tune("braziers", "enemy_hp", win_rate=0.6, **SMALL),
    ],
    ids=["compare", "sweep", "tune"],
)
def test_a_rerun_is_identical(ask):
    journal = bz.Journal()
    rerun = journal.rerun(journal.record(ask()), progress=False)
    assert (rerun.status, rerun.holds, rerun.differences) == ("identical", True, ())


def test_a_rerun_on_fresh_dice_is_within_the_intervals(run):
    rerun = bz.Journal().rerun(bz.Journal().record(run), seed=4, progress=False)
    assert (rerun.status, rerun.holds) == ("within the intervals", True)
    assert rerun.differences == ("The seed was 3, and is now 4.",)


def test_a_rerun_names_what_changed(run):
    def as_if_from_long_ago(data):
        data.update(package_version="0.0.1", rules_versions={"braziers": 999})
        data["result"]["estimates"][0].update(value=0.01, low=0.005, high=0.02)

    journal = bz.Journal()
    id = rewritten(journal, journal.record(run), as_if_from_long_ago)
    rerun = journal.rerun(id, progress=False)
    assert (rerun.status, rerun.holds) == ("changed", False)
    for words in ("version was 0.0.1", "Four Braziers was 999", "Win rate was 1.0% (0.5 to 2.0)"):
        assert words in repr(rerun)


def test_a_users_bot_must_be_passed_in():
    def hasty(view, moves):
        return moves[-1]

    journal = bz.Journal()
    entry = journal.record(bz.simulate("braziers", bot=hasty, fights=5, progress=False))
    with pytest.raises(bz.BraziersError, match='"hasty" is stored by name only'):
        journal.rerun(entry)
    assert journal.rerun(entry, bot=hasty, progress=False).status == "identical"


def test_merging_adds_what_is_missing_and_overwrites_nothing(journal):
    journal.export("all.jsonl")
    other = bz.Journal("other")
    other.merge("all.jsonl")
    assert list(other) == list(journal)
    edited = other.edit(other[0], verdict="Mine")
    with Path("all.jsonl").open("a") as file:
        file.write("{broken\n")
    merged = other.merge("all.jsonl")
    assert [entry.verdict for entry in merged.both_kept] == [journal[0].verdict]
    assert f"line {len(journal) + 1}" in merged.problems[0]
    assert other[edited.id] == edited
    assert other.merge("all.jsonl").added == ()
    assert bz.Journal("third").merge(file_of(other, edited)).added == (edited,)


def test_a_spreadsheet_gets_text_and_no_formulas(journal):
    journal.edit(journal[0], hypothesis="=1+1", verdict=" @A1", tags="-x", notes='+a,"b"\nअ')
    journal.export("all.csv")
    with Path("all.csv").open(encoding="utf-8-sig", newline="") as file:
        first, *rest = csv.DictReader(file)
    cells = [first[column] for column in ("hypothesis", "verdict", "tags", "notes")]
    assert cells == ["'=1+1", "' @A1", "'-x", '\'+a,"b"\nअ']
    assert len(rest) == len(journal) - 1


def test_the_manual_states_the_real_limits():
    manual = (STORED.parents[3] / "docs/reference/journal.md").read_text(encoding="utf-8")
    for name, limit in (vars(fields) | vars(exchange)).items():
        if name.startswith("MAX_") and not hasattr(limits, name):
            assert f"| {limit:,} |" in manual, name


def test_a_lucky_difference_is_unconfirmed_by_fights_that_show_none():
    """A design against itself flips no fight: within ±1 point, and so within chance of +0.6."""

    def as_if_lucky(data):
        data["result"]["estimates"][0].update(value=0.006, low=0.001, high=0.02)
        data["result"]["findings"][0][1] = "rise"

    journal = bz.Journal()
    entry = journal.record(bz.compare("braziers", "braziers", **SMALL))
    rerun = journal.rerun(rewritten(journal, entry, as_if_lucky), progress=False)
    assert (rerun.status, rerun.holds) == ("unconfirmed", False)
    assert "Now: Played by greedy" in repr(rerun)


def test_an_entry_is_found_by_what_it_changed_and_by_its_date(run):
    journal = bz.Journal()
    journal.record(run)
    design = bz.load("braziers").with_card("Grindstone", damage=9)
    entry = journal.record(bz.simulate(design, **SMALL))
    assert journal.search("grindstone damage") == [entry]
    assert entry in journal.search(entry.recorded.date().isoformat())


@pytest.mark.parametrize("name", ["journal.csv", "journal.html"])
def test_merging_an_export_for_reading_names_the_right_file(journal, name):
    journal.export(name)
    with pytest.raises(bz.JournalError, match=r"\.jsonl file that Download gives"):
        journal.merge(name)


def test_a_deleted_entry_comes_back_whole_in_another_kernel(journal):
    before, entry = list(journal), journal[2]
    written = file_of(journal, entry).read_bytes()
    assert journal.delete(entry) == entry
    assert (list(journal), journal.damaged) == (before[:2] + before[3:], {})
    with pytest.raises(bz.JournalError, match=r"is deleted\. Restore it"):
        journal.edit(entry, verdict="Too late")
    later = bz.Journal(journal.path)
    assert later.deleted == [entry]
    later.restore(entry.id)
    assert (list(journal), journal.deleted) == (before, [])
    assert file_of(journal, entry).read_bytes() == written
    for id in (entry.id, f"../{entry.id}"):
        with pytest.raises(bz.JournalError, match="no deleted entry"):
            later.restore(id)


def test_deleting_and_restoring_write_over_no_other_version(journal):
    journal.export("all.jsonl")
    entry = journal[0]
    for verdict in ("First", "Second"):
        journal.delete(journal.edit(entry.id, verdict=verdict))
        journal.merge("all.jsonl")
    assert {journal.restore(each).verdict for each in journal.deleted} == {"First", "Second"}
    assert (journal[entry.id], len(journal.search(entry.hypothesis))) == (entry, 3)


def test_versions_of_an_entry_are_told_apart_after_an_upload(journal):
    other, entry = copied("other"), journal[0]
    for notes in ("One", "Two"):
        other.edit(entry.id, notes=notes)
        other.export("all.jsonl")
        journal.merge("all.jsonl")
    assert {each.notes: repr(each).split("'")[1] for each in journal.search(entry.hypothesis)} == {
        entry.notes: entry.hypothesis,
        "One": f"Uploaded copy: {entry.hypothesis}",
        "Two": f"Uploaded copy 2: {entry.hypothesis}",
    }


def test_an_export_counts_its_entries_and_a_stopped_one_writes_nothing(journal, monkeypatch):
    stop, counts = threading.Event(), []

    def counted(self, done, total, noun):
        counts.append((done, total, noun))
        if done == 1:
            stop.set()

    monkeypatch.setattr(Progress, "counted", counted)
    with pytest.raises(bz.Stopped):
        journal.export("all.html", stop=stop)
    assert counts == [(0, 6, "entries"), (1, 6, "entries")]
    assert not Path("all.html").exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda design: design.update(name=""),
        lambda design: design["rules"].update(player_hp=-1),
        lambda design: design["rules"].update(base_energy=1, roll_cost=2),
        lambda design: design["cards"].append(design["cards"][0]),
        lambda design: design["enemy"].update(intents=[]),
    ],
)
def test_an_entry_is_damaged_if_any_part_of_its_design_is(journal, change):
    entry = of_kind(journal, "compare")
    id = rewritten(journal, entry, lambda data: change(data["result"]["designs"][1]))
    assert journal.damaged[f"{id}.json"].startswith(f"{id}.json, design, ")


def test_a_whole_export_carries_deleted_entries_and_they_arrive_deleted(journal):
    gone = journal.delete(of_kind(journal, "compare"))
    journal.export("all.jsonl")
    other = bz.Journal("other")
    assert "Added 5 entries. Added under Deleted: 1." in repr(other.merge("all.jsonl"))
    assert other.merge("all.jsonl").already_here == 6
    assert (list(other), other.deleted) == (list(journal), [gone])
    other.restore(gone)
    other.merge("all.jsonl")
    assert (len(other), other.deleted) == (6, [])


def test_an_uploaded_deleted_entry_writes_over_no_other(journal):
    other, entry = copied("other"), journal[0]
    for each, verdict in ((journal, "Mine"), (other, "Theirs")):
        each.delete(each.edit(entry.id, verdict=verdict))
    other.export("all.jsonl")
    journal.merge("all.jsonl")
    assert {each.verdict for each in journal.deleted} == {"Mine", "Theirs"}


def test_an_export_for_reading_or_of_a_search_has_no_deleted_entry(journal):
    journal.delete(journal.edit(of_kind(journal, "compare"), verdict="Withdrawn"))
    for name, tags in (("all.csv", ()), ("all.html", ()), ("part.jsonl", "rupture")):
        journal.export(name, tags=tags)
        assert "Withdrawn" not in Path(name).read_text(encoding="utf-8")
