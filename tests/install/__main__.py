"""Install the committed project as strangers do, each time in a clean environment, and use it.

    python -m tests.install wheel sdist git binder
    python -m tests.install oldest newest     # these two run the whole test suite

It needs uv (in the `dev` extra), git and Chromium, and runs on Linux.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import braziers as bz
from tests.browser.keyboard import play_and_review
from tests.browser.lab import Lab, chromium, server
from tests.browser.test_untrusted import read_untrusted

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet"]
FIRST_NOTEBOOK = "01-play-four-braziers.ipynb"

# Root writes to read-only files, unless it gives up the right to.
UNPRIVILEGED = [] if os.geteuid() else [shutil.which("setpriv"), "--bounding-set=-dac_override"]


def run(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


class Place:
    """A clone and a new environment, under a path with spaces and accents, with no Node."""

    def __init__(self, folder, python=sys.executable):
        self.top = Path(folder) / "mon café"
        self.clone, self.venv, self.home = (self.top / name for name in ("clone", "venv", "home"))
        self.home.mkdir(parents=True)
        run("git", "clone", "--quiet", ROOT, self.clone, cwd=self.top)
        run(*UV, "venv", "--seed", "--python", python, self.venv, cwd=self.top)
        self.bin = self.venv / "bin"
        self.bare = {"PATH": str(self.bin), "HOME": str(self.home)}

    def install(self, *what):
        uv = [*UV, "pip", "install", "--compile-bytecode", "--link-mode=copy"]
        run(*uv, "--python", self.bin / "python", *what, cwd=self.clone)

    def built(self, kind):
        run(*UV, "build", f"--{kind}", "--out-dir", self.top / "dist", cwd=self.clone)
        return next((self.top / "dist").glob("braziers-*"))


def play_a_fight(jupyter, first=lambda lab: None):
    with chromium() as browser:
        lab = Lab(browser, jupyter)
        lab.visit()
        assert Path(lab.landing).name == FIRST_NOTEBOOK
        first(lab)
        lab.open(lab.landing)
        play_and_review(lab)
        assert lab.faults == []
        lab.clear()


def use_read_only(place, source):
    """With the installation and the home folder read-only, in an ASCII locale."""
    place.install(source)
    shutil.rmtree(place.clone)
    run("chmod", "-R", "a-w", place.venv, place.home, cwd=place.top)
    env = place.bare | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    braziers = [*UNPRIVILEGED, place.bin / "braziers"]
    assert bz.__version__ in run(*braziers, "--version", cwd=place.top, env=env)
    options = ["--fights", "1000", "--seed", "1", "--bot", "random", "--json"]
    result = json.loads(run(*braziers, "simulate", "wells", *options, cwd=place.top, env=env))
    assert result["wins"] + result["losses"] + result["timeouts"] == 1000

    work = place.top / "work"
    edited = work / "braziers-notebooks" / "02-play-wells.ipynb"
    edited.parent.mkdir(parents=True)
    mine = (ROOT / "notebooks" / edited.name).read_text("utf-8").replace("# Wells", "# My edits")
    edited.write_text(mine, "utf-8")
    refused = subprocess.run([*braziers, "lab"], cwd=work, env=env, capture_output=True, timeout=60)
    assert refused.returncode != 0
    assert b"PYTHONUTF8=1" in refused.stderr, refused.stderr
    with server(work, [*braziers, "lab"], env | {"PYTHONUTF8": "1"}) as jupyter:
        play_a_fight(jupyter, first=read_untrusted)
    assert edited.read_text("utf-8") == mine
    shipped = {path.name for path in ROOT.glob("notebooks/*.ipynb")}
    assert {path.name for path in edited.parent.glob("*.ipynb")} == shipped
    assert not list(place.venv.rglob("*.nbi")), "the installation was written to"


def wheel(place):
    use_read_only(place, place.built("wheel"))


def sdist(place):
    use_read_only(place, place.built("sdist"))


def git(place):
    use_read_only(place, f"git+{ROOT.as_uri()}")


def binder(place):
    """The steps of repo2docker's recipe, without the image."""
    recipe = run(sys.executable, "-m", "repo2docker", "--no-build", ".", cwd=place.clone)
    python = "environment-2epy-2d3-2e11"  # environment.py-3.11, as the recipe escapes it
    for needed in ("binder/requirements.txt", "binder/postBuild", "binder/start", python):
        assert needed in recipe, needed
    place.install("-r", "binder/requirements.txt")
    env = os.environ | {"PATH": f"{place.bin}:{os.environ['PATH']}", "CPU_LIMIT": "1.0"}
    env["JUPYTER_CONFIG_DIR"] = str(place.home / "jupyter_config_dir")
    env["XDG_CACHE_HOME"] = str(place.home / "cache")
    env.pop("NUMBA_CACHE_DIR", None)
    run("binder/postBuild", cwd=place.clone, env=env)
    run(place.bin / "python", "-m", "pip", "check", cwd=place.home)
    assert list(place.home.glob("cache/braziers/pyodide-*")), "postBuild fetched no Pyodide"

    compiled = sorted(place.venv.rglob("*.nbc"))
    start = place.clone / "binder" / "start"
    for ruleset in ("braziers", "wells"):
        run(start, "braziers", "simulate", ruleset, "--fights", "100", cwd=place.home, env=env)
    run(start, "braziers", "share", "wells", cwd=place.home, env=env)
    command = [start, "jupyter", "lab", "--allow-root", f"--notebook-dir={place.clone}"]
    with server(place.home, command, env) as jupyter:
        play_a_fight(jupyter)
    assert compiled, "postBuild compiled nothing"
    assert sorted(place.venv.rglob("*.nbc")) == compiled, "something compiled after the build"


def whole_suite(place, *options):
    place.install(*options, "-e", ".[test]")
    (place.clone / "widgets" / "node_modules").symlink_to(ROOT / "widgets" / "node_modules")
    print(
        run(place.bin / "python", "-m", "pytest", "-qn", "auto", cwd=place.clone).splitlines()[-1]
    )


def oldest(place):
    whole_suite(place, "--resolution=lowest-direct")


def newest(place):
    print(run(place.bin / "python", "--version", cwd=place.top), end="")
    whole_suite(place)


CHECKS = {check.__name__: check for check in (wheel, sdist, git, binder, oldest, newest)}

if __name__ == "__main__":
    for name in sys.argv[1:] or sys.exit(__doc__):
        started = time.monotonic()
        python = os.environ.get("NEWEST_PYTHON", "3") if name == "newest" else sys.executable
        with tempfile.TemporaryDirectory() as folder:
            CHECKS[name](Place(folder, python))
        print(f"{name}: passed in {time.monotonic() - started:.0f} s", flush=True)
