"""Making the entry for something that is being recorded."""

import os
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from braziers import __version__
from braziers.design.design import SHIPPED
from braziers.design.files.reading import IN_A_FOLDER
from braziers.errors import JournalError, quoted, raised_as
from braziers.files import is_file
from braziers.journal import versions
from braziers.journal.entry import Entry, entry_to_write
from braziers.journal.entry_file import FORMAT, VERSION
from braziers.journal.items import as_item
from braziers.journal.own_rules import StoredRules, to_store
from braziers.lab.answer import Answer
from braziers.lab.fields import note_lines
from braziers.lab.result import Result, to_data
from braziers.lab.run_result import as_result
from braziers.models import checked
from braziers.rulesets import ruleset_named
from braziers.sim.run import Run

REFUSAL = "Can't record this"
FILE_NAME = re.compile(r"(?!https?:)\S+\.(toml|jsonl?|csv|xlsx|ods)", re.IGNORECASE)


def new_entry(thing: object, words: dict[str, Any], earlier: Iterable[Entry] = ()) -> Entry:
    """An entry for what has just been found, played or thought. It has no id yet.

    `earlier` has the newest first, and is read only for a designer's own rules.
    """
    with raised_as(JournalError, f"{REFUSAL}: "):
        if isinstance(thing, Result | Run):
            result = as_result(thing)
            key, held = "result", to_data(result)
            answer = checked(Answer, held, JournalError, key)
            decided_by = versions.of_result(result.question, answer)
        else:
            kind, held = as_item(thing)
            key = "item"
            decided_by = versions.of_rules(rulesets_in(held)) if kind.depends_on_rules else {}
        if isinstance(thing, str):
            words = words | {"notes": note_text(thing, words)}
        own_rules = to_store(rulesets_in(held), rules_in(earlier))
    data = {
        "format": FORMAT,
        "version": VERSION,
        "recorded": datetime.now(UTC).isoformat(),
        "package_version": __version__,
        "rules_versions": {str(name): ruleset_named(name).version for name in rulesets_in(held)},
        "versions": decided_by,
        key: held,
        "own_rules": own_rules,
    }
    return entry_to_write(data | words, "", REFUSAL)


def rules_in(entries: Iterable[Entry]) -> Iterator[StoredRules]:
    for entry in entries:
        if entry._has_own_rules:
            yield from reversed(entry._stored.own_rules)


def rulesets_in(held: dict[str, Any]) -> list[str]:
    return [design["ruleset"] for design in held.get("designs", ())]


def note_text(note: str, words: dict[str, Any]) -> str:
    whole = "\n\n".join(filter(None, [note, "\n".join(note_lines(words["notes"]))]))
    if not any(str(each).strip() for each in (whole, words["hypothesis"], words["verdict"])):
        raise ValueError("the note is empty.")
    if names_a_file(name := note.strip()):
        raise ValueError(
            f"{quoted(name)} names a design or a file. Do you mean what it holds, or a note? "
            f"Record a design as bz.load({name!r}), a fight as bz.Replay.load(...), and a table "
            f'as a data frame. For a note of just these words, use record("", notes={name!r}).'
        )
    return whole


def names_a_file(text: str) -> bool:
    """Whether it names a file or a design. A suffix gives away a file that does not exist."""
    if text.lower() in SHIPPED or FILE_NAME.fullmatch(text):
        return True
    path = os.path.expanduser(text)  # noqa: PTH111  # Unlike `Path`, it never raises.
    return bool(text) and (is_file(path) or is_file(Path(path, IN_A_FOLDER)))
