import os

import pytest

from tests.browser import lab as real
from tests.support import SHORT_TRAININGS

LESS_SIMULATION = """
import braziers.advice.sampling, braziers_widgets.pages.board.bots
braziers.advice.sampling.WORLDS = 200
braziers_widgets.pages.board.bots.BAND_FIGHTS = 300
braziers_widgets.pages.board.bots.PAUSE_SECONDS = 0.05
"""
"""Browser tests check how hints, reviews and bands are shown. Other tests check their precision."""


@pytest.fixture(scope="package")
def browser():
    if real.find_chromium() is None:
        reason = "Browser tests need chromium, chromium-browser or google-chrome on the PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with real.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    startup = home / "ipythondir" / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "quick.py").write_text(SHORT_TRAININGS + LESS_SIMULATION)
    with real.server(home) as server:
        yield server


@pytest.fixture(scope="package")
def window(browser, server):
    """JupyterLab takes seconds to load, so the tests share a window."""
    window = real.Lab(browser, server)
    window.visit()
    yield window
    window.context.close()


@pytest.fixture
def lab(window, request):
    failures = request.session.testsfailed
    yield window
    faults, window.faults[:] = window.faults[:], []
    window.forget_drafts()
    window.page.emulate_media(reduced_motion="no-preference")
    if request.session.testsfailed > failures:
        window.clear()
    assert faults == []
