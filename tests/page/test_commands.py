"""`braziers share` and `braziers playtest`, and the runtime that they fetch."""

import base64
import gzip
import pickle
import re
import shutil
import threading
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import braziers as bz
from braziers.cli import main
from braziers.page import packing, pages, runtime
from braziers.playtests.key import parse_key
from braziers_widgets import play, tuner
from tests.page.support import pyodide
from tests.widgets.page import ask

SMALL = {"pyodide.mjs": b"loader", "python_stdlib.zip": b"library"}


@pytest.fixture
def without_runtime(monkeypatch):
    """For tests of where a page goes and what it says, which need not pack 9 MB."""
    monkeypatch.setattr(runtime, "runtime_files", lambda copy: {})
    parts = lambda setup, _: {"setup": packing.packed(pickle.dumps(setup))}  # noqa: E731
    monkeypatch.setattr(pages, "parts_of", parts)


def setup_in(html):
    [text] = re.findall(r'id="part-setup">(.*?)<', html)
    return pickle.loads(gzip.decompress(base64.b64decode(text)))


def test_a_page_is_one_file_of_12_mb_at_most_that_names_no_other():
    pyodide()
    page = bz.share("wells-expansion")
    assert list(Path().iterdir()) == [page] == [Path("play.html")]
    assert page.stat().st_size <= 12_000_000
    markup = re.sub(r"<script.*?</script>", "", page.read_text("utf-8"), flags=re.DOTALL)
    assert re.findall(r'(?:src|href)="(?!data:)|url\((?!#)|@import', markup) == []
    for words in ("Mozilla Public License", "ask whoever sent it for a link", "Wells expansion"):
        assert words in markup


@pytest.mark.usefixtures("without_runtime")
class TestWriting:
    def test_a_name_without_html_is_a_folder_and_its_key_stays_outside(self, capsys):
        for output in ("site/v1.2", "site/v1.2/index.html", "site/v1.2"):
            assert main(["playtest", "wells", "braziers", "-o", output]) == 0
        assert list(Path("site/v1.2").iterdir()) == [Path("site/v1.2/index.html")]
        key = Path("site/v1.2.key.json")
        assert parse_key(key.read_text("utf-8"), "") == [bz.load("wells"), bz.load("braziers")]
        assert str(key) in capsys.readouterr().out

    def test_a_playtest_that_is_made_again_finds_its_fights_unless_it_is_given_a_seed(self):
        ids = []
        for more in ([], [], ["--seed=3"]):
            assert main(["playtest", "wells", "braziers", *more]) == 0
            ids.append(setup_in(Path("test.html").read_text("utf-8")).id)
        assert ids[0] == ids[1] != ids[2]

    def test_changes_reach_the_page(self):
        assert main(["share", "wells", "-o", "W.HTML", "--set", "turn_limit=2"]) == 0
        setup = setup_in(Path("W.HTML").read_text("utf-8"))
        assert setup.designs[0].encoded.settings.turn_limit == 2

    def test_names_stay_text(self):
        name = "</title><script>alert(1)</script>"
        design = bz.load("wells").replace(name=name, enemy={"name": "<img src=x>"})
        html = bz.share(design).read_text("utf-8")
        assert "&lt;/title&gt;&lt;script&gt;alert(1)" in html
        assert "&lt;img src=x&gt;" in html
        assert name not in html
        assert "<img" not in html

    def test_the_board_and_the_tuner_have_a_button(self):
        design = bz.load("wells").replace(name="My: wells", pour=1)
        for widget in (play(design), tuner(design)):
            file = ask(widget, "page")
            assert file["name"] == "My-wells.html"
            assert setup_in(file["text"]).designs[0].encoded.settings.pour == 1
            widget.close()

    @pytest.mark.parametrize(
        ("arguments", "there", "words"),
        [
            (["share", "wells", "-o", "site"], "site/index.html", "some other page"),
            (["share", "wells", "-o", "site"], "site", "is a file"),
            (["share", "wels"], "other", "wells"),
            (["playtest", "wells", "wells"], "other", "play alike"),
            (["playtest", "wells", "--seed=-1"], "other", "seed"),
            (["playtest", "wells"], "test.key.json", "test.key.json"),
        ],
    )
    def test_a_refusal_writes_nothing(self, capsys, arguments, there, words):
        Path(there).parent.mkdir(exist_ok=True)
        Path(there).write_text("Mine")
        before = sorted(Path().rglob("*"))
        assert main(arguments) == 1
        assert words in capsys.readouterr().err
        assert sorted(Path().rglob("*")) == before
        assert Path(there).read_text() == "Mine"

    def test_the_key_to_another_playtest_is_kept(self, capsys):
        assert main(["playtest", "wells"]) == 0
        assert main(["playtest", "braziers"]) == 1
        assert "key to a playtest of other designs" in capsys.readouterr().err


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """A small stand-in for Pyodide, with an empty cache and no npm."""
    digests = {name: sha256(content).hexdigest() for name, content in SMALL.items()}
    monkeypatch.setattr(runtime, "DIGESTS", digests)
    monkeypatch.setattr(runtime, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(shutil, "which", lambda name: None)
    Path("copy").mkdir()
    for name, content in SMALL.items():
        Path("copy", name).write_bytes(content)
    return Path("copy").absolute()


@pytest.fixture
def cdn(copy, monkeypatch):
    handler = partial(SimpleHTTPRequestHandler, directory=copy)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(runtime, "CDN", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield copy
        server.shutdown()


def test_without_npm_the_runtime_is_downloaded_once_and_again_if_damaged(cdn):
    assert runtime.runtime_files() == SMALL
    Path("cache/pyodide.mjs").write_text("Damaged")
    assert runtime.runtime_files() == SMALL
    shutil.rmtree(cdn)
    assert runtime.runtime_files() == SMALL


def test_a_download_that_fails_or_differs_is_refused_and_not_kept(cdn):
    (cdn / "pyodide.mjs").write_text("Something else")
    with pytest.raises(bz.BraziersError, match=r"pyodide\.mjs is damaged"):
        runtime.runtime_files()
    (cdn / "pyodide.mjs").unlink()
    with pytest.raises(bz.BraziersError, match=r"404.*--runtime"):
        runtime.runtime_files()
    assert not Path("cache").exists()


def test_a_copy_is_checked_and_then_serves_from_the_cache(cdn):
    with pytest.raises(bz.BraziersError, match=r"elsewhere is not Pyodide.*no pyodide\.mjs"):
        runtime.runtime_files("elsewhere")
    assert runtime.runtime_files(cdn) == SMALL
    shutil.rmtree(cdn)
    assert runtime.runtime_files() == SMALL
