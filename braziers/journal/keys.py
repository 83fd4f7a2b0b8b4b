"""Recording under a key: a cell that runs again keeps one entry for each experiment."""

from collections.abc import Iterable
from typing import Any

from braziers.design import from_data, to_data
from braziers.errors import JournalError, quoted, warn
from braziers.journal.entry import UPLOADED, Entry, reworded
from braziers.journal.entry_file import Keyed, Words
from braziers.journal.folder import Folder, new_id
from braziers.models import checked
from braziers.stats.wording import listed


def experiment(entry: Entry) -> tuple[object, ...]:
    """What is equal in two entries of one experiment. A design's name does not count."""
    stored = (to_data(from_data(design)) for design in entry._held.designs)
    designs = [each | {"name": "", "ruleset": str(each["ruleset"])} for each in stored]
    return entry.kind, designs, entry._held.identity()


def words_in(words: Words) -> dict[str, Any]:
    return words.model_dump(include=set(Words.model_fields))


def last_given(entry: Entry) -> Words:
    """The words that the cell gave when it last ran."""
    keyed = entry._stored.keyed
    return keyed.given if keyed else Words()


def record(fresh: Entry, key: str, folder: Folder, deleted: Folder) -> Entry:
    given = words_in(fresh._stored)
    key = checked(Keyed, {"key": key, "given": given}, JournalError, "Can't record this").key
    with folder.locked():
        own = [entry for entry in folder.entries() if entry.key == key]
        own.sort(key=lambda entry: bool(UPLOADED.search(entry.id)))
        gone = [entry for entry in deleted.entries() if entry.key == key]
        asked = experiment(fresh)
        others = [entry for entry in own + gone if experiment(entry) != asked]
        if same := next((entry for entry in own if entry not in others), None):
            entry, warnings = updated(same, key, given, others, deleted)
        else:
            entry, warnings = added(fresh, key, given, others)
        if entry != same:
            entry = folder.write(entry, entry.id or new_id(entry))
    for warning in warnings:
        warn(warning)
    return entry


def keyed(entry: Entry, key: str, given: dict[str, Any], changes: dict[str, Any]) -> Entry:
    return reworded(entry, changes | {"keyed": {"key": key, "given": given}})


def written_for(others: list[Entry], given: dict[str, Any], parts: Iterable[str]) -> list[str]:
    """The parts in which the cell has the words of one of these other results."""
    theirs = [words_in(words) for other in others for words in (other._stored, last_given(other))]
    return [
        part for part in parts if given[part] and any(given[part] == each[part] for each in theirs)
    ]


def conclusions_of(entry: Entry) -> tuple[str, ...]:
    """The parts that are about one result. A note's notes are the note itself."""
    return ("verdict", "tags") if entry._held.is_the_notes() else ("verdict", "tags", "notes")


def left_out(parts: list[str]) -> list[str]:
    """The warning that these parts were not filed, if there are any."""
    if not parts:
        return []
    were, they_are = ("was", "it is") if parts == ["verdict"] else ("were", "they are")
    return [
        f"The {listed(parts)} {were} written for another result, so {they_are} not filed with "
        "this one. Write new words. To use the same ones, edit the entry in the journal."
    ]


def added(
    fresh: Entry, key: str, given: dict[str, Any], others: list[Entry]
) -> tuple[Entry, list[str]]:
    """A new entry and its warnings. It takes no conclusion that was written for another."""
    stale = written_for(others, given, conclusions_of(fresh))
    changes, warnings = dict.fromkeys(stale, ""), left_out(stale)
    if others and fresh.verdict and "verdict" not in stale:
        changes["verdict"], given = "", given | {"verdict": ""}
        warnings.append(
            "The experiment has changed, so it has a new entry, with no verdict. "
            f"If {quoted(fresh.verdict)} is your verdict on this result, run this again."
        )
    return keyed(fresh, key, given, changes), warnings


def updated(
    entry: Entry, key: str, given: dict[str, Any], others: list[Entry], deleted: Folder
) -> tuple[Entry, list[str]]:
    """Only what changed in the cell is taken, so that edits made elsewhere stand."""
    last, now = words_in(last_given(entry)), words_in(entry._stored)
    changes = {
        part: new for part, new in given.items() if new and new not in (last[part], now[part])
    }
    wanted = [part for part in conclusions_of(entry) if part in changes or not now[part]]
    stale = written_for(others, given, wanted)
    warnings = left_out(stale)
    if "hypothesis" in changes and entry.hypothesis and written_for(others, given, ["hypothesis"]):
        stale.append("hypothesis")
        warnings.append(
            "This result keeps its own hypothesis: the cell still has that of another. "
            "To use the same words, edit the entry in the journal."
        )
    changes = {part: new for part, new in changes.items() if part not in stale}
    after = keyed(entry, key, given, changes)
    if edited := [part for part in changes if now[part] and now[part] != last[part]]:
        deleted.write(entry, new_id(entry))
        warnings.append(
            f"This replaces the {listed(edited)} that the journal had for this result. "
            "The entry as it was is among the journal's deleted entries."
        )
    return after, warnings


def recorded_again(uploaded: Entry, entries: Iterable[Entry]) -> Entry | None:
    """The entry that a cell has made for the same experiment, under the same key."""
    if uploaded.key is None or UPLOADED.search(uploaded.id):
        return None
    own = (each for each in entries if each.key == uploaded.key and not UPLOADED.search(each.id))
    return next((each for each in own if experiment(each) == experiment(uploaded)), None)


def joined(here: Entry, uploaded: Entry) -> tuple[Entry, Entry | None]:
    """One entry with the words of both, dated as the earlier of them.

    If a part was written differently in each, the uploaded words come too, as another version.
    """
    ours, theirs = words_in(here._stored), words_in(uploaded._stored)
    our_cell, their_cell = words_in(last_given(here)), words_in(last_given(uploaded))
    words, have_conflict = dict(ours), False
    for part in words:
        is_same_cell = our_cell[part] == their_cell[part]
        if is_same_cell and ours[part] == our_cell[part]:
            words[part] = theirs[part]
        elif not (is_same_cell and theirs[part] == their_cell[part]):
            words[part] = ours[part] or theirs[part]
            have_conflict |= bool(theirs[part]) and theirs[part] != words[part]
    earlier, key = min(here, uploaded, key=lambda entry: entry.recorded), str(here.key)
    other = keyed(earlier, key, their_cell, theirs) if have_conflict else None
    return keyed(earlier, key, our_cell, words), other
