"""A page's Python, spoken to as its script does. It imports only what a page holds."""

import json
from pathlib import Path

from braziers.page.browser.start import start


class Storage(dict):
    is_full = False

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        if not self.is_full:
            self[key] = text
        return not self.is_full


class Tab:
    def __init__(self, setup_file, storage, last=""):
        self.setup_file, self.storage, self.traits = setup_file, storage, {}
        self.receive = start(str(setup_file), storage)
        self.ask("start", last=last)

    @property
    def view(self):
        return self.traits["_view"]

    @property
    def legal(self):
        return [move for move, reason in self.view["scene"]["refusals"].items() if not reason]

    def reloaded(self):
        return Tab(self.setup_file, self.storage, self.view.get("saved", ""))

    def reply(self, command, **arguments):
        sent = json.loads(self.receive(json.dumps({"command": command, "arguments": arguments})))
        self.traits |= sent["traits"]
        return sent["reply"]

    def ask(self, command, **arguments):
        reply = self.reply(command, **arguments)
        assert "error" not in reply, reply
        return reply["result"]

    def act(self, command, **arguments):
        return self.ask(command, revision=self.view["revision"], **arguments)

    def refusal(self, command, **arguments):
        return self.reply(command, revision=self.view["revision"], **arguments)["error"]

    def play(self, *moves):
        for move in moves:
            self.act("play", move=move)

    def download(self, command="file", drafts=()):
        file = self.ask(command, drafts=list(drafts))
        Path(file["name"]).write_text(file["text"], encoding="utf-8")
        return Path(file["name"])
