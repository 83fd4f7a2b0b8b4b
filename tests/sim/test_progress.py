"""One line says what a wait is for, where somebody is watching, and leaves nothing behind."""

import re
import sys
from types import SimpleNamespace

import nbformat
import pytest
from nbclient import NotebookClient

import braziers as bz
from braziers.render import progress
from braziers.render.progress import Progress


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setattr(progress, "PAUSE", 0)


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


class Watcher:
    """A display that keeps all that it is shown."""

    def __init__(self):
        self.lines, self.previews, self.is_erased = [], [], False

    def draw(self, words, part):
        self.lines.append((words, part))

    def preview(self, result):
        self.previews.append(result)

    def erase(self):
        self.is_erased = True

    @property
    def parts(self):
        return [part for _, part in self.lines if part is not None]


def watched(action):
    with Progress(True, watcher := Watcher()):
        action()
    return watcher


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    return now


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


def test_the_runs_of_one_question_share_one_bar(written_to_a_terminal):
    options = {"pour": [2, 3, 4], "bot": first, "fights": 5}
    watcher = watched(lambda: bz.sweep("wells", **options))
    assert watcher.parts == sorted(watcher.parts)
    assert {round(15 * part, 6) for part in watcher.parts if part < 0.95} <= set(range(15))
    assert (watcher.parts[-1] > 14 / 15, watcher.is_erased) == (True, True)
    assert any(round(15 * part) % 5 for part in watcher.parts), "it moves within a run too"
    text = written_to_a_terminal(lambda: bz.sweep("wells", **options))
    assert set(re.findall(r"Run (\d) of 3", text)) == {"1", "2", "3"}
    assert left_on_screen(text) == ""
    assert written_to_a_terminal(lambda: bz.sweep("wells", progress=False, **options)) == ""


def test_steps_of_every_kind_add_to_the_work_and_so_to_the_time_left(clock, written_to_a_terminal):
    def train_and_play():
        with Progress(True) as question:
            question.expect(10 * 3 + 10)
            with Progress(True) as training:
                clock.seconds += 60
                training.counted(10, 10, "training fights", cost=3)
            with Progress(True) as playing:
                clock.seconds += 12
                playing.counted(6, 10, "fights")

    lines = [line.rstrip() for line in written_to_a_terminal(train_and_play).split("\r")]
    assert list(filter(None, lines)) == [
        "[###############     ] 10 of 10 training fights, about 20 s left",
        "[##################  ] 6 of 10 fights, about 8 s left",
    ]


def test_a_compile_promises_no_time_and_does_not_count_toward_it(clock):
    def compile_and_play():
        with Progress(True) as compiling:
            clock.seconds += 50
            compiling.waiting("Compiling")
        with Progress(True) as playing:
            playing.expect(4, "Run 1 of 2")
            clock.seconds += 10
            playing.counted(1, 2, "fights")

    assert watched(compile_and_play).lines == [
        ("Compiling: 50 s", None),
        ("Run 1 of 2, about 30 s left", 1 / 4),
    ]


@pytest.mark.parametrize("turns", [1.5, 6, 30])
def test_a_tuning_is_not_full_and_has_time_left_until_its_end(turns):
    options = {"turns": turns, "bot": "greedy", "fights": 20, "seed": 1}
    lines = watched(lambda: bz.tune("wells", "enemy_hp", **options)).lines
    under_way = [(words, part) for words, part in lines if part]
    assert len(under_way) > 1
    assert [line for line in under_way if line[1] >= 1 or not line[0].endswith(" left")] == []


def test_a_terminal_prints_the_first_rough_answer_alone(written_to_a_terminal):
    def preview():
        with Progress(True) as question:
            for sentence in ("About half.", "Nearer a third."):
                question.display().preview(SimpleNamespace(sentence=sentence))

    assert written_to_a_terminal(preview).split() == ["About", "half."]


def test_an_error_takes_the_line_away_and_the_next_wait_starts_afresh(written_to_a_terminal):
    def fail():
        with pytest.raises(bz.BotError):
            bz.sweep("wells", pour=[2, 3], bot=lambda view, moves: "nonsense", fights=5)

    def count():
        with Progress(True) as shown:
            shown.counted(1, 4, "fights")

    assert left_on_screen(written_to_a_terminal(fail)) == ""
    assert written_to_a_terminal(count).startswith("\r[#####               ] 1 of 4 fights, about")


def test_a_notebook_keeps_its_own_output_and_nothing_of_the_bars():
    cell = """if True:
        import braziers as bz, braziers.render.progress
        braziers.render.progress.PATIENCE = -1
        print("mine")
        for _ in range(3):
            bz.sweep("wells", pour=[2, 3], bot="greedy", fights=10)"""
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    NotebookClient(book).execute()
    printed, emptied = book.cells[0].outputs
    assert (printed.text, emptied.data) == ("mine\n", {})
    assert "widgets" not in book.metadata
