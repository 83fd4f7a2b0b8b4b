"""Recording under a key: a cell that runs again keeps one entry for each experiment."""

from typing import Any

from braziers.checks import checked
from braziers.errors import JournalError, quoted, warn
from braziers.journal.entry import UPLOADED, Entry, reworded
from braziers.journal.entry_file import Keyed, Words
from braziers.journal.folder import Folder, new_id
from braziers.journal.items import Item
from braziers.lab.panel import differences_in, is_agreed


def experiment(entry: Entry) -> tuple[object, ...]:
    """The question and its answer, since a user's bot or a rule can change under one name."""
    result = entry._stored.held
    designs = [design.replace(name="any") for design in entry.designs]
    if isinstance(result, Item):
        return result.kind, designs, result.identity()
    question = result.kind, designs, result.bot, result.seed, result.fights, result.arguments
    estimates = [round(each.value, 9) for each in result.estimates]
    # A panel that agrees leaves a verdict standing, as on an entry that was recorded without one.
    agreed = is_agreed(differences_in(result.model_dump(include={"panels"})))
    return *question, estimates, result.lengths, agreed


def words_in(words: Words) -> dict[str, Any]:
    return words.model_dump(include=set(Words.model_fields))


def last_given(entry: Entry) -> Words:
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
        old_verdicts = {each.verdict for other in others for each in (other, last_given(other))}
        is_old = bool(fresh.verdict.strip()) and fresh.verdict in old_verdicts
        if same := next((entry for entry in own if entry not in others), None):
            entry, remarks = updated(same, key, given, is_old, others, deleted)
        else:
            entry, remarks = added(fresh, key, given, is_old, bool(others))
        entry = entry if entry == same else folder.write(entry, entry.id or new_id(entry))
    for remark in remarks:
        warn(remark)
    return entry


def keyed(entry: Entry, key: str, given: dict[str, Any], changes: dict[str, Any]) -> Entry:
    return reworded(entry, changes | {"keyed": {"key": key, "given": given}})


def left_out(verdict: str) -> str:
    return (
        f"The verdict {quoted(verdict)} was written for another result, so it is not filed with "
        "this one. Write a new one. To use the same words, edit the entry in the journal."
    )


def added(
    fresh: Entry, key: str, given: dict[str, Any], is_old: bool, has_changed: bool
) -> tuple[Entry, list[str]]:
    if not (has_changed and fresh.verdict):
        return keyed(fresh, key, given, {}), []
    if is_old:
        return keyed(fresh, key, given, {"verdict": ""}), [left_out(fresh.verdict)]
    remark = (
        "The experiment has changed, so it has a new entry, with no verdict. "
        f"If {quoted(fresh.verdict)} is your verdict on this result, run this again."
    )
    return keyed(fresh, key, given | {"verdict": ""}, {"verdict": ""}), [remark]


def updated(
    entry: Entry,
    key: str,
    given: dict[str, Any],
    is_old: bool,
    others: list[Entry],
    deleted: Folder,
) -> tuple[Entry, list[str]]:
    """Only what changed in the cell is taken, so that edits made elsewhere stand."""
    last, now = words_in(last_given(entry)), words_in(entry._stored)
    changes = {
        part: new for part, new in given.items() if new and new not in (last[part], now[part])
    }
    remarks = []
    if is_old and ("verdict" in changes or not entry.verdict):
        changes.pop("verdict", None)
        remarks.append(left_out(given["verdict"]))
    theirs = [words_in(last_given(other)).items() for other in others]
    if stale := [
        part
        for part in changes
        if now[part] and any((part, given[part]) in each for each in theirs)
    ]:
        changes = {part: new for part, new in changes.items() if part not in stale}
        remarks.append(
            f"This result keeps its own {' and '.join(stale)}: the cell still has those of "
            "another. To use the same words, edit the entry in the journal."
        )
    after = keyed(entry, key, given, changes)
    if edited := [part for part in changes if now[part] and now[part] != last[part]]:
        deleted.write(entry, new_id(entry))
        remarks.append(
            f"This replaces the {' and '.join(edited)} that the journal had for this result. "
            "The entry as it was is among the journal's deleted entries."
        )
    return after, remarks
