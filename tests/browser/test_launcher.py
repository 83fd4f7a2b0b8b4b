"""The JupyterLab that `braziers lab` starts, and the one that Binder does."""

import os
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import braziers as bz
from braziers.cli.launcher import copy_notebooks
from tests.browser.lab import Lab, server
from tests.widgets.page import eventually

SCRIPTS = Path(sys.executable).parent
START = Path(__file__).parents[2] / "binder" / "start"
WAYS = {
    "braziers lab": ([SCRIPTS / "braziers", "lab"], os.defpath),
    "binder": ([START, "jupyter", "lab", "--allow-root"], f"{SCRIPTS}:{os.defpath}"),
}


@pytest.fixture(scope="module", params=WAYS)
def started(request, browser, tmp_path_factory):
    """From inside a working folder, with no environment activated, and a profile that sets PATH."""
    command, path = WAYS[request.param]
    home = tmp_path_factory.mktemp("home")
    (home / ".profile").write_text(f"PATH={os.defpath}\n")
    copy_notebooks(home / "work")
    environment = os.environ | {"PATH": path, "HOME": str(home), "SHELL": "/bin/bash"}
    with server(home / "work", command, environment) as jupyter:
        jupyter.folder = home / "work"
        lab = Lab(browser, jupyter)
        lab.page.goto(f"{jupyter.origin}/lab?token={jupyter.info['token']}")
        lab.page.locator(".jp-Launcher").wait_for()
        yield lab
        lab.context.close()


def launch(lab, card):
    lab.page.locator(".jp-FileBrowser").get_by_role("button", name="New Launcher").click()
    lab.page.locator(f".jp-LauncherCard{card}:visible").first.click()


def test_started_from_its_own_folder_it_serves_that_folder(started):
    assert Path(started.server.info["root_dir"]) == started.server.folder
    assert not (started.server.folder / "braziers-notebooks").exists()


def test_the_command_works_in_a_terminal(started):
    with started.page.expect_websocket(lambda socket: "terminals" in socket.url):
        launch(started, '[title="Start a new terminal session"]')
    started.page.locator(".xterm-screen").click()
    started.page.keyboard.type("braziers --version > said 2>&1\n")
    said = Path(started.server.info["root_dir"]) / "said"
    eventually(lambda: said.exists() and said.read_text().endswith("\n"))
    assert said.read_text() == f"braziers {bz.__version__}\n"


def test_the_command_works_in_a_cell(started):
    launch(started, '[data-category="Notebook"]')
    started.wait_for_kernel()
    started.page.locator(".jp-Notebook:visible .cm-content").click()
    started.page.keyboard.type("!braziers --version")
    started.page.keyboard.press("Shift+Enter")
    expect(started.page.locator(".jp-OutputArea-output")).to_have_text(f"braziers {bz.__version__}")


def test_a_card_table_opens_ready_to_edit(started):
    table, page = Path(started.server.info["root_dir"]) / "0.csv", started.page
    table.write_text("name,element,copies,damage\n")
    page.get_by_role("button", name="Refresh the file browser").click()
    page.locator(".jp-DirListing-item", has_text=table.name).dblclick()
    page.locator(".jp-FileEditor .cm-content").click(timeout=20_000)
    page.keyboard.press("Control+End")
    page.keyboard.type("Cinder,agni,9,4")
    page.keyboard.press("Control+s")
    eventually(lambda: "Cinder" in table.read_text())
    assert [card.name for card in bz.load("braziers").replace(cards=table).cards] == ["Cinder"]
