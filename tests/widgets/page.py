"""A widget's Python half, spoken to as its page does."""

import json
import time

import pytest


def send(widget, message):
    answers = []
    widget.send = answers.append
    widget._receive(message, [])
    [answer] = answers
    json.dumps([answer, widget.get_state()], allow_nan=False)
    return answer


def ask(widget, command, **arguments):
    answer = send(widget, {"id": "1", "command": command, "arguments": arguments})
    assert "error" not in answer, answer
    return answer["result"]


def refusal(widget, command, **arguments):
    return send(widget, {"id": "1", "command": command, "arguments": arguments})["error"]


def click(board, *moves):
    for move in moves:
        ask(board, "play", revision=board._view["revision"], move=move)


def eventually(read):
    """The first true value of something that a worker thread will set."""
    deadline = time.monotonic() + 180
    while not (value := read()):
        if time.monotonic() > deadline:
            pytest.fail("The worker never finished.")
        time.sleep(0.01)
    return value
