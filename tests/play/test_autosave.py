"""Each fight keeps to its own file, and no fight's file is lost to another."""

import os
from pathlib import Path

import pytest

import braziers as bz
from braziers.play.autosave import Autosave, saved_fights

FOLDER = Path("fights")


def contents():
    return sorted(path.read_text() for path in FOLDER.iterdir())


def test_a_fight_rewrites_its_own_file_and_another_with_the_same_seed_gets_its_own():
    one, other = Autosave(FOLDER), Autosave(FOLDER)
    one.write("one, move 1", "wells-7")
    other.write("other, move 1", "wells-7")
    one.write("one, move 2", "wells-7")
    assert contents() == ["one, move 2", "other, move 1"]


def test_two_kernels_that_resume_one_file_both_keep_their_moves():
    first = Autosave(FOLDER)
    first.write("start", "wells-7")
    second = Autosave(FOLDER, first.path, "start")
    second.write("second's move", "wells-7")
    first.write("first's move", "wells-7")
    assert contents() == ["first's move", "second's move"]


def test_a_failed_write_is_reported_and_made_good_by_the_next():
    FOLDER.write_text("a file in the way")
    autosave = Autosave(FOLDER)
    with pytest.raises(bz.ReplayError, match=r"Can't write .*Not a directory"):
        autosave.write("move 1", "wells-7")
    FOLDER.unlink()
    autosave.write("move 1", "wells-7")
    assert contents() == ["move 1"]


def test_any_name_gives_a_file_in_the_folder():
    Autosave(FOLDER).write("move 1", "either/or: " + "अ" * 200)
    assert contents() == ["move 1"]


def test_saved_fights_come_newest_first_and_a_damaged_one_hides_no_other():
    bz.Game("wells", seed=1).save(FOLDER / "old.json")
    bz.Game("braziers", seed=2).save(FOLDER / "new.json")
    (FOLDER / "damaged.json").write_text('{"format": "brazi')
    for time, name in enumerate(["old", "damaged", "new"], start=1_700_000_000):
        os.utime(FOLDER / f"{name}.json", (time, time))
    new, damaged, old = saved_fights(FOLDER)
    assert (new.replay.seed, damaged.replay, old.replay.seed) == (2, None, 1)
    assert damaged.problem.startswith("damaged.json: this is not valid JSON")


def test_with_no_folder_there_are_no_saved_fights():
    assert list(saved_fights(FOLDER)) == []
