"""An entry as the page lists it and shows it."""

from braziers.design import Design
from braziers.design.variables import variable_named
from braziers.journal import Entry, Journal
from braziers.journal.entry import entry_html, heading, notes_shown, origin
from braziers.journal.entry_file import Words
from braziers.journal.rerun import NO_QUESTION
from braziers.journal.trial import trial_of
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
    """An entry's designs, by what their buttons say. A grid's are only halves of a fight."""
    designs, trial = entry.designs, trial_of(entry._stored.held)
    if entry.kind == "matchups":
        return {}
    if entry.kind == "playtest" and len({design.name for design in designs}) == len(designs):
        return {design.name: design for design in designs[:4]}
    if len(designs) > 1:
        return dict(zip("ABCD", designs, strict=False))
    if trial and trial.after != trial.before:
        values = {each: variable_named(trial.after, each.name).current for each in trial.tried}
        changed = {each: value for each, value in values.items() if value != each.current}
        label = values_in_words(changed) if len(changed) == 1 else "its changes"
        return {f"with {label}": trial.after, "as it was": trial.before}
    return {"this design": designs[0]} if designs else {}


def in_full(entry: Entry, journal: Journal) -> Data:
    return listed(entry) | {
        "words": words_of(entry),
        "notes": notes_shown(entry),
        "versions": other_versions(entry, journal),
        "result": entry_html(entry, "widget"),
        "designs": [[label, design.name] for label, design in playable(entry).items()],
        "reruns": entry.kind not in NO_QUESTION,
    }
