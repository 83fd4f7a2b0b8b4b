"""An entry as the page lists it and shows it."""

from braziers.design import Design, from_data
from braziers.design.variables import variable_named
from braziers.journal import Entry, Journal
from braziers.journal.entry import entry_html, heading, held_by, notes_shown, origin
from braziers.journal.entry_file import Words
from braziers.lab.trials import values_in_words
from braziers_widgets.pages.common.widget import Data


def words_of(entry: Entry) -> dict[str, str]:
    words = {field: getattr(entry, field) for field in Words.model_fields}
    return words | {"tags": ", ".join(entry.tags)}


def listed(entry: Entry) -> Data:
    return {
        "id": entry.id,
        "stamp": str(hash(entry)),
        "title": entry.title,
        "heading": heading(entry),
        "verdict": entry.verdict,
        "tags": list(entry.tags),
        "kind": entry.kind,
        "unfinished": not entry.finished,
        "recorded": entry.recorded.isoformat(timespec="seconds"),
    }


def other_versions(entry: Entry, journal: Journal) -> list[Data]:
    """Those that an upload left beside it, and what each says differently."""
    own = words_of(entry)
    return [
        {
            "id": other.id,
            "differs": {k: text for k, text in words_of(other).items() if text != own[k]},
        }
        for other in journal
        if other.id != entry.id and origin(other) == origin(entry)
    ]


def playable(entry: Entry) -> dict[str, Design]:
    """An entry's designs, by the words on their buttons. To play one, use `with_its_rules`."""
    held = held_by(entry)
    designs = list(map(from_data, held.designs))
    if len(designs) > 1:
        return dict(zip(held.design_labels(), designs, strict=False))
    tested = held.tested_change()
    if tested and tested.after != tested.before:
        values = {each: variable_named(tested.after, each.name).current for each in tested.tried}
        changed = {each: value for each, value in values.items() if value != each.current}
        label = values_in_words(changed) if len(changed) == 1 else "its changes"
        return {f"with {label}": tested.after, "as it was": tested.before}
    return {"this design": designs[0]} if designs else {}


def in_full(entry: Entry, journal: Journal) -> Data:
    return listed(entry) | {
        "words": words_of(entry),
        "notes": notes_shown(entry),
        "versions": other_versions(entry, journal),
        "result": entry_html(entry, "widget"),
        "designs": [[label, design.name] for label, design in playable(entry).items()],
        "reruns": not held_by(entry).why_no_rerun(),
    }
