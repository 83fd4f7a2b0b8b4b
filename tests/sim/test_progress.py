"""One line says what a wait is for, where somebody is watching, and leaves nothing behind."""

import re
import sys

import nbformat
import pytest
from nbclient import NotebookClient

import braziers as bz
from braziers.render import progress
from braziers.render.progress import Progress


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setattr(progress, "PAUSE", 0, raising=False)


@pytest.fixture
def written_to_a_terminal(capsys):
    def written(action):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys.stderr, "isatty", lambda: True)
            action()
        return capsys.readouterr().err

    return written


def first(view, moves):
    return moves[0]


def counts(text):
    return [(int(done), int(total)) for done, total in re.findall(r"(\d+) of (\d+) fights", text)]


def left_on_screen(text):
    line = ""
    for drawing in text.split("\r"):
        line = drawing + line[len(drawing) :]
    return line.strip(" ")


def test_a_stderr_that_is_no_terminal_hears_nothing(capsys):
    bz.sweep("wells", pour=[2, 3], bot=first, fights=2)
    game = bz.Game("wells", seed=1)
    game.play("roll")
    bz.hint(game), bz.review(game)
    assert capsys.readouterr() == ("", "")


def test_a_terminal_sees_a_compile_and_is_left_clean(written_to_a_terminal):
    bot = bz.compiled(first)
    text = written_to_a_terminal(lambda: bz.simulate("braziers", bot=bot, fights=1))
    assert "Compiling the rules and the bot for Four Braziers" in text
    assert left_on_screen(text) == ""


def test_the_runs_of_one_question_share_one_count(written_to_a_terminal):
    options = {"pour": [2, 3, 4], "bot": first, "fights": 5}
    text = written_to_a_terminal(lambda: bz.sweep("wells", **options))
    done, totals = zip(*counts(text), strict=True)
    assert (set(totals), list(done), done[-1]) == ({15}, sorted(done), 15)
    assert any(each % 5 for each in done), "it moves within a run too"
    assert left_on_screen(text) == ""
    assert written_to_a_terminal(lambda: bz.sweep("wells", progress=False, **options)) == ""


def test_a_step_of_another_kind_keeps_the_bar_and_promises_no_time(written_to_a_terminal):
    def train_halfway():
        with Progress(True) as question:
            question.played(2, 4)
            with Progress(True) as step:
                step.counted(9, 10, "training fights")

    line = "[##########          ] 2 of 4 fights, and 9 of 10 training fights"
    assert line in map(str.rstrip, written_to_a_terminal(train_halfway).split("\r"))


@pytest.mark.parametrize("turns", [1.5, 6, 30])
def test_a_tuning_is_full_at_its_end_and_no_sooner(written_to_a_terminal, turns):
    options = {"turns": turns, "fights": 2, "seed": 1}
    text = written_to_a_terminal(lambda: bz.tune("wells", "enemy_hp", **options))
    seen = counts(text)
    assert {done for done, total in seen if done == total} == {seen[-1][0]}


def test_an_error_takes_the_line_away_and_the_next_wait_starts_afresh(written_to_a_terminal):
    def fail():
        with pytest.raises(bz.BotError):
            bz.sweep("wells", pour=[2, 3], bot=lambda view, moves: "nonsense", fights=5)

    def count():
        with Progress(True) as shown:
            shown.played(1, 4)

    assert left_on_screen(written_to_a_terminal(fail)) == ""
    assert counts(written_to_a_terminal(count)) == [(1, 4)]


def test_a_notebook_keeps_its_own_output_and_nothing_of_the_bars():
    cell = """if True:
        import braziers as bz, braziers.render.progress
        braziers.render.progress.PATIENCE = -1
        print("mine")
        for _ in range(3):
            bz.sweep("wells", pour=[2, 3], fights=10)"""
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    NotebookClient(book).execute()
    printed, emptied = book.cells[0].outputs
    assert (printed.text, emptied.data) == ("mine\n", {})
    assert "widgets" not in book.metadata
