"""Real JupyterLab, started by `braziers lab` and driven in Chromium with outside hosts blocked."""

import json
import os
import shutil
import subprocess
import sys
import time
import uuid
from contextlib import closing, contextmanager
from copy import copy
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1366, "height": 768}
PATIENCE_MS = 90_000
NO_KERNEL = {"shouldStart": False, "canStart": False}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=20_000)


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


class Server:
    def __init__(self, folder, info):
        self.folder, self.info = folder, info
        self.origin = f"http://127.0.0.1:{info['port']}"


def written(home):
    """What the server says of itself, once it has said it."""
    return "".join(path.read_text() for path in home.glob("jupyter_runtime_dir/jpserver-*.json"))


@contextmanager
def server(home: Path, command=(sys.executable, "-m", "braziers", "lab"), environment=os.environ):
    """A server that keeps its notebooks, settings and runtime files under `home`."""
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = environment | {name: str(home / name.lower()) for name in places}
    arguments = ["--no-browser", "--port=0", "--expose-app-in-browser"]
    log = home / "server.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, *arguments],
            cwd=home,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while b"is running at" not in log.read_bytes() or not written(home):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield Server(home / "braziers-notebooks", json.loads(written(home)))
    finally:
        process.terminate()
        process.wait(30)


class Lab:
    """One browser window. It notes every page error, and every request for another host."""

    def __init__(self, browser, server, **options):
        self.server = server
        self.context = browser.new_context(**{"viewport": LAPTOP} | options)
        self.faults, self.folder = [], None
        self.page = self._new_page()

    def _new_page(self):
        page = self.context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("request", self._note_outside)
        page.on("pageerror", self._note_error)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    @contextmanager
    def second_tab(self):
        """The same notebook and kernel, in another tab of the browser."""
        path, other = self.on_notebook("notebook.context.path"), copy(self)
        self.command("docmanager:save")
        with closing(self._new_page()) as other.page:
            other.page.goto(f"{self.server.origin}/lab/workspaces/second/tree/{path}?reset")
            other.wait_for_kernel()
            yield other

    def _note_outside(self, request):
        if not request.url.removeprefix("blob:").startswith((self.server.origin, "data:")):
            self.faults.append(request.url)

    def _note_error(self, error):
        """Our scripts load from blobs. JupyterLab's own errors are not ours to judge."""
        if "blob:" in (error.stack or ""):
            self.faults.append(error.stack)

    def visit(self):
        """Follow the address that `braziers lab` prints."""
        self.page.goto(f"{self.server.origin}/?token={self.server.info['token']}")
        self.wait_for_kernel()
        self.landing = self.on_notebook("notebook.context.path")
        self.clear()

    def open(self, path):
        self.clear()
        self.command("docmanager:open", path=path)
        self.wait_for_kernel()

    def read(self, path):
        """Open a notebook that will not be run, and so spare the start of a kernel."""
        self.clear()
        self.command("docmanager:open", path=path, kernelPreference=NO_KERNEL)
        self.on_notebook("notebook.revealed")

    def notebook(self, *cells, new_kernel=False):
        """A notebook of these cells, not yet run, in an empty folder.

        A kernel takes seconds to start and warm up, so the last one is emptied and used again.
        """
        if self.folder is None or new_kernel:
            folder = self.server.folder / uuid.uuid4().hex[:8]
            folder.mkdir()
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            book = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
            nbformat.write(book, folder / "test.ipynb")
            self.open(f"{folder.name}/test.ipynb")
            self.folder = folder
        else:
            self.python("import ipywidgets; ipywidgets.Widget.close_all()\n%reset -f")
            for made in filter(Path.is_dir, self.folder.iterdir()):
                shutil.rmtree(made)
        self.on_notebook(
            """{
                const cells = notebook.model.sharedModel;
                const old = cells.cells.length;
                cells.insertCells(old, argument.map((source) => ({cell_type: "code", source})));
                cells.deleteCellRange(0, old);
            }""",
            list(cells),
        )

    def on_notebook(self, script, argument=None):
        return self.page.evaluate(
            f"(argument) => (notebook => {script})(jupyterapp.shell.currentWidget)", argument
        )

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const notebook = window.jupyterapp?.shell.currentWidget;
                const kernel = notebook?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle";
            }"""
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => void (await jupyterapp.commands.execute(name, args))",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run_cell(self, index):
        self.on_notebook("void (notebook.content.activeCellIndex = argument)", index)
        self.command("notebook:run-cell")

    def python(self, code, result="None"):
        """Run code in the notebook's kernel, and give an expression's value by way of JSON."""
        expressions = {"value": f"__import__('json').dumps({result}).encode().hex()"}
        reply = self.on_notebook(
            "notebook.sessionContext.session.kernel.requestExecute(argument).done",
            {"code": code, "user_expressions": expressions},
        )["content"]
        assert reply["status"] == "ok", reply
        value = reply["user_expressions"]["value"]
        assert value["status"] == "ok", value
        return json.loads(bytes.fromhex(value["data"]["text/plain"].strip("'")))

    def restart_kernel(self):
        self.on_notebook("notebook.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def forget_drafts(self):
        self.page.evaluate("() => { localStorage.clear(); sessionStorage.clear() }")

    def clear(self):
        """Close every tab and kernel, unsaved."""
        self.page.evaluate(
            """async () => {
                await jupyterapp.serviceManager.sessions.shutdownAll();
                for (const tab of [...jupyterapp.shell.widgets("main")]) tab.dispose();
            }"""
        )
        self.folder = None
