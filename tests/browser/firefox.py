"""Debian's Firefox, driven through WebDriver BiDi, since Playwright needs a build of its own."""

import json
import shutil
import subprocess
import time
from contextlib import closing, contextmanager

from websocket import create_connection

from tests.browser.lab import PATIENCE_MS

MOUSE = 2 | 4
"""Firefox's flags for a pointer that is fine, and that hovers."""


def find_firefox():
    return next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)


def eventually(read):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := read()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


class Firefox:
    def __init__(self, socket):
        self.socket, self.faults = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv()))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.faults.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, path, width, height):
        viewport = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=viewport)
        self.send("browsingContext.navigate", context=self.tab, url=path.as_uri(), wait="complete")

    def value(self, expression):
        target = {"context": self.tab}
        code = f"JSON.stringify(({expression}) ?? null)"
        reply = self.send("script.evaluate", expression=code, target=target, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for(self, selector):
        box = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()"
        return eventually(lambda: self.value(box))

    def click(self, selector):
        box = self.wait_for(selector)
        assert box["width"], f"{selector} is hidden."
        middle = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", **middle}, *press]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def firefox(profile, downloads):
    profile.mkdir()
    settings = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    # Headless, it says that it has no mouse, and would get the layout of a touch screen.
    settings |= {"ui.primaryPointerCapabilities": MOUSE, "ui.allPointerCapabilities": MOUSE}
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(to)});" for key, to in settings.items()]
    (profile / "user.js").write_text("\n".join(lines))
    options = ["--headless", "--offline", "--no-remote", "--remote-debugging-port=0"]
    command = [find_firefox(), *options, "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            said = profile / "WebDriverBiDiServer.json"
            port = json.loads(eventually(lambda: said.exists() and said.read_text()))["ws_port"]
            address = f"ws://127.0.0.1:{port}/session"
            options = {"suppress_origin": True, "http_no_proxy": ["127.0.0.1"]}
            with closing(create_connection(address, PATIENCE_MS / 1000, **options)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
