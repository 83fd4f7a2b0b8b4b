"""The stored journal, which gives the tests entries without simulating anything."""

import json
import shutil
from datetime import UTC, datetime, timedelta
from html.parser import HTMLParser
from itertools import cycle
from pathlib import Path

import braziers as bz
from braziers.journal.entry_file import laid_out

STORED = Path(__file__).parents[1] / "fixtures/v1/journal"
RELEASED = STORED.parents[1] / "v4/journal-released"
ITEMS = sorted(STORED.parents[1].glob("v4/journal-items/*.json"))
MARKUP = "<img src=x onerror=f()></style><script>f()</script>"


def copied(folder="journal"):
    return bz.Journal(shutil.copytree(STORED, folder))


def released(hypothesis):
    return next(entry for entry in bz.Journal(RELEASED) if entry.hypothesis == hypothesis)


def items(folder="journal"):
    """A fight that a bot played, a design, a table, a chart and a note."""
    return bz.Journal(shutil.copytree(ITEMS[0].parent, folder))


def active_parts(page):
    """The elements and attributes that could run or load something."""
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            if tag == "img" and dict(attributes).get("src", "").startswith("data:image/svg+xml"):
                attributes = [
                    each for each in attributes if each[0] != "src"
                ]  # It can load nothing.
            elif tag in ("script", "img", "image", "iframe", "link", "object", "embed"):
                found.append(tag)
            for name, value in attributes:
                is_link = tag == "a" and value.startswith(("#", "https://", "http://", "mailto:"))
                if name.startswith("on") or (name.endswith(("src", "href")) and not is_link):
                    found.append(name)

    Reader().feed(page)
    return found


def of_kind(journal, kind):
    return next(entry for entry in journal if entry.kind == kind)


def file_of(journal, entry):
    return journal.path / f"{entry.id}.json"


def rewritten(journal, entry, change):
    """Change an entry's file as a text editor could."""
    data = json.loads(file_of(journal, entry).read_text(encoding="utf-8"))
    change(data)
    file_of(journal, entry).write_text(json.dumps(data), encoding="utf-8")
    return entry.id


def vary(design, number):
    """A rule, a card or the enemy, changed as in no other entry."""
    table, first, second = [
        (design["rules"], "player_hp", "turn_limit"),
        (design["cards"][0], "damage", "block"),
        (design["enemy"], "hp", "growth"),
    ][number // 6 % 3]
    table[first], table[second] = 1 + number // 50, 1 + number % 50


def fill(folder, count):
    kinds = [path.read_text(encoding="utf-8") for path in sorted(STORED.glob("*.json"))]
    for number, data in zip(range(count), map(json.loads, cycle(kinds)), strict=False):
        recorded = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        data.update(hypothesis=f"Hunch {number} about recoil", recorded=recorded.isoformat())
        vary(data["result"]["designs"][-1], number)
        (folder / f"2026-{number}.json").write_text(laid_out(data), encoding="utf-8")
