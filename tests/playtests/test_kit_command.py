"""`braziers playtest`."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

import nbformat
import pytest

import braziers as bz
from braziers.cli import main
from braziers.cli.launcher import working_folder
from braziers.playtests.kit.plan import Plan


def test_a_kit_holds_its_designs_one_notebook_and_the_package(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    assert main(["playtest", "wells", "braziers-expansion", "-o", str(tmp_path), "--seed=3"]) == 0
    assert Plan.load(tmp_path) == Plan((bz.load("wells"), bz.load("braziers-expansion")), 3)
    [notebook] = tmp_path.glob("*.ipynb")
    nbformat.validate(nbformat.read(notebook, 4))
    assert f"urlpath=lab/tree/{notebook.name}" in (tmp_path / "README.md").read_text()
    with ZipFile(tmp_path / (tmp_path / "requirements.txt").read_text().strip()) as wheel:
        names = wheel.namelist()
        recorded = [row.split(",")[0] for row in wheel.read(names[-1]).decode().splitlines()]
    assert recorded == names
    assert {"braziers/text/grammar.txt", "braziers_widgets/static/kit.js"} < set(names)
    assert not [name for name in names if "__pycache__" in name]
    monkeypatch.chdir(tmp_path)
    assert working_folder() == tmp_path


def test_the_lab_opens_a_kit_on_its_notebook_and_copies_nothing_in(tmp_path):
    main(["playtest", "wells", "-o", "kit"])
    before = sorted(tmp_path.glob("kit/*"))
    with patch.dict(os.environ), patch("jupyterlab.labapp.LabApp.initialize_server") as server:
        assert main(["lab", "--dir", "kit"]) == 0
    assert server.call_args.kwargs["config"].LabApp.default_url == "/lab/tree/playtest.ipynb"
    assert Path.cwd() == tmp_path / "kit"
    assert sorted(tmp_path.glob("kit/*")) == before


@pytest.mark.parametrize(
    ("designs", "there", "words"),
    [
        (["wells"], "kit/playtest-fights/one.json", "holds players' fights"),
        (["wells"], "kit/README.md", "is not empty"),
        (["wells"], "kit", "is a file"),
        (["wells", "wells"], "other", "play alike"),
        (["wels"], "other", "wells"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, capsys, designs, there, words):
    (tmp_path / there).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / there).write_text("Mine")
    before = sorted(tmp_path.rglob("*"))
    assert main(["playtest", *designs, "-o", str(tmp_path / "kit")]) == 1
    assert words in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / there).read_text() == "Mine"


@pytest.mark.parametrize(
    ("folder", "typed"),
    [("kit", "kit"), ("my kit", '"my kit"'), ("Zoë's & co", '"Zoë\'s & co"'), ("-k", "./-k")],
)
def test_the_printed_command_quotes_as_every_shell_does(folder, typed, capsys):
    main(["playtest", "wells", f"--output={folder}"])
    assert f"braziers lab --dir {typed}\n" in capsys.readouterr().out


@pytest.mark.parametrize("folder", ["$5 kit", "%TEMP%", "wow!", "a`b", "“kit”"])
def test_no_command_is_printed_that_some_shell_would_misread(folder, capsys):
    main(["playtest", "wells", "-o", folder])
    assert "go to that folder" in capsys.readouterr().out


@pytest.mark.skipif(os.name == "nt", reason="It runs sh.")
def test_the_printed_command_runs_where_braziers_is_not_on_the_path(monkeypatch, capsys):
    monkeypatch.setenv("PATH", os.defpath)
    Path(".venv").symlink_to(sys.prefix)
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(Path(".venv/bin").absolute()))
    main(["playtest", "wells", "-o", "my kit"])
    line = capsys.readouterr().out.partition("Try it:")[2].splitlines()[0]
    assert b"usage: braziers lab" in subprocess.check_output(["sh", "-c", f"{line} --help"])
