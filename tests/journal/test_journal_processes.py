"""Real processes, writing at once and killed part-way."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.journal.journals import copied

OPENING = """
import sys, pathlib, braziers as bz
from braziers.journal import EditConflict
journal, me = bz.Journal("journal"), sys.argv[1]
id = journal[0].id
"""

APPENDER = """
print("ready", flush=True)
input()
journal.merge("more.jsonl")
for number in range(25):
    while True:
        entry = journal[id]
        try:
            journal.edit(entry, notes=f"{entry.notes} {me}{number}")
            break
        except EditConflict:
            pass
"""

RECORDER = """
run = bz.simulate("braziers", bot="greedy", fights=10, progress=False)
print("ready", flush=True)
input()
for number in range(15):
    journal.record(run, hypothesis="The same words", notes=f"{me}{number}")
"""

STALLS_BEFORE_THE_LAST_STEP = """
def stall(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith(".json"):
        draft = pathlib.Path(arguments[0])
        draft.write_bytes(draft.read_bytes()[:500])
        print("ready", flush=True)
        input()
sys.addaudithook(stall)
journal.edit(id, verdict="Never finished")
"""


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(script, *names):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            commands = [[sys.executable, "-c", OPENING + script, name] for name in names]
            processes = [stack.enter_context(subprocess.Popen(c, **pipes)) for c in commands]
            for process in processes:
                stack.callback(process.kill)
                assert process.stdout.readline() == "ready\n"
            return processes

        yield start


def race(processes):
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [process.wait(60) for process in processes] == [0, 0]


def test_two_processes_editing_one_entry_and_merging_one_file_lose_nothing(start):
    journal, other = copied(), copied("other")
    other.edit(other[1], verdict="Another version")
    other.export("more.jsonl")
    id = journal.edit(journal[0], notes="").id
    race(start(APPENDER, "a", "b"))
    assert sorted(journal[id].notes.split()) == sorted(f"{me}{n}" for me in "ab" for n in range(25))
    assert len(journal.search("Another version")) == 1


def test_two_processes_recording_the_same_hypothesis_lose_nothing(start):
    journal = copied()
    race(start(RECORDER, "a", "b"))
    notes = [entry.notes for entry in journal if entry.hypothesis == "The same words"]
    assert sorted(notes) == sorted(f"{me}{n}" for me in "ab" for n in range(15))


def test_a_kill_in_mid_write_leaves_the_entry_whole_and_the_journal_unlocked(start):
    journal = copied()
    before = list(journal)
    [process] = start(STALLS_BEFORE_THE_LAST_STEP, "a")
    process.kill()
    process.wait(60)
    assert (list(journal), journal.damaged) == (before, {})
    assert journal.edit(before[0], verdict="Finished").verdict == "Finished"
