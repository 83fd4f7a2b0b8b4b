"""The stored journal, which gives the tests entries without simulating anything."""

import json
import shutil
from pathlib import Path

import braziers as bz

STORED = Path(__file__).parents[1] / "fixtures/v1/journal"


def copied(folder="journal"):
    return bz.Journal(shutil.copytree(STORED, folder))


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
