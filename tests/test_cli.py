"""The `braziers` command: what it prints, and its exit codes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import braziers as bz
from braziers.cli import launcher, main, parser
from braziers.render import progress

GOOD = json.dumps({"name": "good", "ruleset": "wells", "expect": {"turn": 1}})
BAD = json.dumps({"Name": "बुरा", "ruleset": "wells", "expect": {"turn": 2, "blunt": 5}})


def scenario(capsys, **files):
    names = [name.replace("_", ".") for name in files]
    for name, text in zip(names, files.values(), strict=True):
        if text is not None:
            Path(name).write_bytes(text.encode())
    return main(["scenario", *names]), capsys.readouterr().out.splitlines()


def test_passing_scenarios_exit_with_0_however_the_files_were_saved(capsys):
    indented = json.dumps(json.loads(GOOD), indent=2)
    lines = f"\ufeff{GOOD}\r\n\r\n{GOOD}"
    assert scenario(capsys, a_json=indented, b_JSONL=lines) == (0, ["3 passed, 0 failed"])


def test_a_failure_prints_a_line_a_field_counts_once_and_exits_with_1(capsys):
    assert scenario(capsys, a_jsonl=f"{BAD}\n{GOOD}") == (
        1,
        ["बुरा: turn: expected 2, got 1", "बुरा: blunt: expected 5, got 0", "1 passed, 1 failed"],
    )


def test_a_damaged_line_or_file_fails_alone_and_is_named(capsys):
    code, lines = scenario(capsys, a_jsonl=f"\n{{oops\n{GOOD}", b_json=None, c_jsonl="\n")
    assert (code, lines[-1]) == (1, "1 passed, 3 failed")
    assert lines[0].startswith("a.jsonl, line 2: scenario: this is not valid JSON")
    assert lines[1].startswith("b.json: Can't read b.json: No such file")
    assert lines[2] == "c.jsonl: the file holds no scenario."


@pytest.mark.parametrize("arguments", [[], ["play"], ["scenario"], ["scenario", "a", "--fast"]])
def test_a_wrong_command_line_shows_the_usage_and_exits_with_2(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert capsys.readouterr().err.startswith("usage: braziers")


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"braziers {bz.__version__}\n")


def test_the_real_command_reports_on_a_terminal_that_cannot_show_the_name():
    Path("bad.json").write_text(BAD)
    done = subprocess.run(
        [sys.executable, "-m", "braziers", "scenario", "bad.json"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.endswith("0 passed, 1 failed\n")


def test_lab_hands_its_other_options_to_jupyter(monkeypatch):
    calls = []
    monkeypatch.setattr(launcher, "launch", lambda *given: calls.append(given) or 0)
    assert main(["lab", "--no-browser", "--dir", "mine", "--port", "9999"]) == 0
    assert calls == [(Path("mine"), ["--no-browser", "--port", "9999"])]


@pytest.fixture
def shipped(monkeypatch):
    notebooks = [Path("01.ipynb"), Path("02.ipynb")]
    for notebook in notebooks:
        notebook.write_text(f"shipped {notebook.stem}")
    monkeypatch.setattr(launcher, "shipped_notebooks", lambda: notebooks)
    return notebooks


@pytest.mark.usefixtures("shipped")
def test_lab_copies_missing_notebooks_and_never_overwrites_one():
    first, second = launcher.copy_notebooks(Path("my/work"))
    first.write_text("my notes")
    second.unlink()
    assert launcher.copy_notebooks(Path("my/work")) == [first, second]
    assert (first.read_text(), second.read_text()) == ("my notes", "shipped 02")


@pytest.mark.usefixtures("shipped")
def test_a_folder_that_cannot_be_used_is_an_error_with_a_way_out(capsys):
    Path("taken").write_text("a file")
    assert main(["lab", "--dir", "taken"]) == 1
    assert capsys.readouterr().err.endswith("Choose another folder with --dir.\n")
    assert Path("taken").read_text() == "a file"


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, paths are always Unicode.")
def test_lab_says_what_to_set_if_the_locale_cannot_spell_its_folder():
    done = subprocess.run(
        [sys.executable, "-m", "braziers", "lab", "--dir", "café"],
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    assert "PYTHONUTF8=1" in done.stderr
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("name", ["braziers-notebooks", "mine"])
@pytest.mark.parametrize("inside", [".", "journal/2026"])
def test_lab_from_inside_its_own_folder_uses_that_folder(name, inside, monkeypatch, shipped):
    shipped[:] = [notebook.resolve() for notebook in shipped]
    folder = launcher.copy_notebooks(Path(name).resolve())[0].parent
    (folder / inside).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(folder / inside)
    assert launcher.working_folder() == folder


def test_a_stray_notebook_or_the_originals_do_not_make_a_working_folder(monkeypatch):
    first = launcher.shipped_notebooks()[0]
    Path(first.name).write_text("sent by a colleague")
    assert launcher.working_folder() == Path.cwd() / "braziers-notebooks"
    monkeypatch.chdir(first.parent)
    assert launcher.working_folder().name == "braziers-notebooks"


def test_work_in_a_folder_that_is_already_nested_still_opens(monkeypatch):
    Path("braziers-notebooks/braziers-notebooks").mkdir(parents=True)
    monkeypatch.chdir("braziers-notebooks")
    assert launcher.working_folder() == Path.cwd() / "braziers-notebooks"


def test_new_says_how_to_edit_the_table(capsys):
    assert main(["new", "wells", "my deck"]) == 0
    assert "Open With > Editor" in capsys.readouterr().out


def test_an_installation_without_notebooks_says_so(shipped):
    shipped.clear()
    with pytest.raises(bz.BraziersError, match="has no notebooks"):
        launcher.copy_notebooks(Path("work"))


def test_a_warning_is_one_plain_line_however_often_the_file_is_read(capsys):
    Path("deck.csv").write_text("name,element,copies,damage\nAsh,agni,1,5\nVoid,akasha,0,5")
    assert main(["compare", "braziers", "wells", "--cards", "deck.csv", "--fights", "2"]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith('braziers: warning: deck.csv: "Void" has 0 copies')


def test_the_folder_that_new_wrote_is_a_design_and_its_table_is_not(capsys):
    assert main(["new", "wells", "mine.v2"]) == 0
    assert bz.load("mine.v2") == bz.load("wells")
    assert main(["simulate", "mine.v2/cards.csv"]) == 1
    assert f"--cards {Path('mine.v2/cards.csv')}" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["fights", "budget", "expert-fights", "expert-budget"])
@pytest.mark.parametrize("text", ["250000", "250,000", "250_000", "25e4", "2.5E+05"])
def test_a_count_is_read_as_people_write_it(option, text):
    options = parser().parse_args(["report", "wells", f"--{option}", text])
    assert vars(options)[option.replace("-", "_")] == 250_000


@pytest.mark.parametrize("text", ["10.000", "1,5", "1.25e1", "1e999999999", "many"])
def test_a_count_that_is_unclear_is_refused(text, capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "wells", "--fights", text])
    assert f"--fights: invalid count value: '{text}'" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["simulate", "compare", "report"])
@pytest.mark.parametrize("option", [["--set", "pour=2"], ["--forbid", "reroll"]])
def test_a_design_swallowed_by_a_list_is_told_to_go_first(command, option, capsys):
    with pytest.raises(SystemExit):
        main([command, *option, "wells"])
    assert "Put it first" in capsys.readouterr().err


def test_one_fight_is_singular_and_its_length_has_no_interval(capsys):
    assert main(["simulate", "wells", "--fights", "1", "--set", "turn_limit=1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert (": 1 fight under" in lines[0], lines[4]) == (True, "Turns      1.00")
    assert ", 1 fight, " in repr(bz.simulate("wells", fights=1, progress=False))


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_a_progress_bar(is_terminal, capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert main(["simulate", "wells", "--bot", "greedy", "--fights", "100,000"]) == 0
    assert bool(capsys.readouterr().err) == is_terminal


@pytest.mark.parametrize(("option", "bot"), [([], None), (["--bot", "greedy"], "greedy")])
def test_the_command_plays_by_the_learner_unless_a_bot_is_named(option, bot, capsys):
    assert main(["simulate", "braziers", "--fights", "200", "--seed", "1", "--json", *option]) == 0
    printed = json.loads(capsys.readouterr().out)
    run = bz.simulate("braziers", bot=bot, fights=200, seed=1)
    assert (printed["bot"], printed["decisions"]) == (bot or "learner", run.decisions)


def test_a_replay_is_not_mistaken_for_a_scenario(capsys):
    bz.Game("wells").save("fight.json")
    code, lines = scenario(capsys, fight_json=None)
    assert (code, lines[0].startswith("fight.json: this is a replay, not a scenario")) == (1, True)
