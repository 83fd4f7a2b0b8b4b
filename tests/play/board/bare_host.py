"""A host with no Jupyter, threads or numerical libraries. It plays a fight through commands.

Run as a script with a design and a seed. It prints, as JSON, all that a page would get.
"""

import json
import random
import sys
import threading

BLOCKED = (
    "ipywidgets",
    "anywidget",
    "IPython",
    "numpy",
    "numba",
    "polars",
    "altair",
    "vl_convert",
    "psutil",
    "filelock",
)


class Blocker:
    def find_spec(self, name, path, target=None):
        if name in BLOCKED:
            raise ModuleNotFoundError(f"No module named {name!r}")


def no_threads(thread):
    raise RuntimeError("can't start new thread")


def play(design, seed):
    from braziers.play.board.controller import BoardController, Host
    from braziers.play.game import Game

    designs, views, replays = [], [], []

    def record(replay, save):
        replays.append(replay)
        return {}

    def ask(command, **arguments):
        reply = board.answer({"id": "1", "command": command, "arguments": arguments})
        assert "error" not in reply, reply
        return reply["result"]

    def ask_as_seen(command, **arguments):
        return ask(command, revision=views[-1]["revision"], **arguments)

    game = Game(design, seed=0)
    board = BoardController(game, Host(designs.append, record, views.append))
    board.show(game)
    ask("new", seed=str(seed))
    chance = random.Random(seed)
    while not views[-1]["scene"]["outcome"]:
        legal = [move for move, reason in views[-1]["scene"]["refusals"].items() if not reason]
        ask_as_seen("play", move=chance.choice(legal))
    ask_as_seen("undo")
    ask_as_seen("redo")
    ask_as_seen("note", move=1, text="A note")
    ending, replay = views[-1], replays[-1]
    past = ask_as_seen("look", move=0, entry=0)
    scenario = ask_as_seen("scenario", move=1)
    ask_as_seen("branch", move=1, fresh=True)
    ask("again")
    ask("upload", file=scenario["name"], text=scenario["text"])
    ask("upload", file="fight.json", text=replay)
    return {"designs": designs, "views": views, "ending": ending, "past": past}


if __name__ == "__main__":
    assert sys.modules.keys().isdisjoint(BLOCKED)
    sys.meta_path.insert(0, Blocker())
    threading.Thread.start = no_threads
    print(json.dumps(play(sys.argv[1], int(sys.argv[2])), allow_nan=False))
