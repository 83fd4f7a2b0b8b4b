import os

import pytest

from tests.browser import lab as real
from tests.support import SHORT_TRAININGS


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
    (startup / "short_trainings.py").write_text(SHORT_TRAININGS)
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
