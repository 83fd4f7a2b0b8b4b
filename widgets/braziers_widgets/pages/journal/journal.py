"""The journal on screen: its entries listed, searched, edited, repeated and played."""

import threading
import weakref

from braziers.checks import bounded
from braziers.errors import JournalError
from braziers.files import PathLike
from braziers.journal import EditConflict, Journal, exchange
from braziers.journal.entry import held_by
from braziers.journal.entry_file import Words
from braziers.journal.history import history_html
from braziers.journal.items.fight import Fight, so_far
from braziers.journal.journal import amend, deleted_entry, exported_text, merge_into, stamps_of
from braziers.journal.own_rules import with_its_rules
from braziers.journal.recorded_result import RecordedResult
from braziers.journal.rerun import sentence_now
from braziers.models import checked
from braziers.play.game import Game, chosen_seed
from braziers.render.html import style_sheet
from braziers_widgets.pages.boards_beneath import BoardsBeneath
from braziers_widgets.pages.common.widget import Data, command, explained, synced
from braziers_widgets.pages.common.worker import Worker

from .entries import in_full, listed, playable, words_of

LOOK_EVERY_SECONDS = 0.7
EXPORT_STEPS = 200


def watch(reference: "weakref.ref[JournalView]", closed: threading.Event) -> None:
    while not closed.wait(LOOK_EVERY_SECONDS) and (view := reference()):
        view._notice_changes()
        del view


class JournalView(BoardsBeneath, page="journal", style=style_sheet("entry")):
    """A journal on screen. `journal` makes one."""

    _listing = synced({})
    _rerun = synced({})
    _export = synced({})

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._lock, self._closed = threading.RLock(), threading.Event()
        self._worker = Worker(self._rerun_failed)
        self._exporter, self._exported = Worker(self._export_failed), ""
        self._stamps: object = None
        self._uploaded = ""
        super().__init__()
        self._notice_changes()
        threading.Thread(target=watch, args=(weakref.ref(self), self._closed), daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._worker.stop()
        self._exporter.stop()
        super().close()

    def __repr__(self) -> str:
        return f"<JournalView {self.journal.path.name!r}>"

    def _notice_changes(self) -> None:
        with self._lock:
            journal = self.journal
            listing: Data = {"folder": str(journal.path), "entries": [], "deleted": []}
            try:
                stamps = stamps_of(journal)
                if stamps == self._stamps:
                    return
                listing["entries"] = [listed(entry) for entry in journal]
                listing["deleted"] = [listed(entry) for entry in journal.deleted]
                listing["faults"] = list(journal.damaged.values())
                self._stamps = stamps
            except Exception as failure:
                self._stamps, listing["faults"] = None, [explained(failure)]
            self._listing = listing

    @command
    def _do_search(self, text: str, tags: list[str]) -> list[str]:
        return [entry.id for entry in self.journal.search(text, tags=tags)]

    @command
    def _do_read(self, id: str) -> Data:
        return in_full(self.journal[id], self.journal)

    @command
    def _do_read_deleted(self, id: str) -> Data:
        return in_full(deleted_entry(self.journal, id), self.journal)

    @command
    def _do_history(self, subject: str) -> str:
        return history_html(self.journal.history(subject), "widget")

    @command
    def _do_note(self, words: dict[str, str]) -> str:
        written = checked(Words, words, JournalError, "Can't record this")
        entry = self.journal.record(
            "",
            notes="\n".join(written.notes),
            hypothesis=written.hypothesis,
            verdict=written.verdict,
            tags=written.tags,
        )
        self._notice_changes()
        return entry.id

    @command
    def _do_save(
        self, id: str, seen: dict[str, str], words: dict[str, str], overrules: bool
    ) -> Data | None:
        """Saves what differs from what the editor saw, or gives what someone else wrote first."""
        changes = {field: text for field, text in words.items() if text != seen.get(field)}
        try:
            amend(self.journal, id, checked(Words, seen, JournalError, "seen"), changes, overrules)
        except EditConflict as conflict:
            return {field: words_of(conflict.entry)[field] for field in conflict.fields}
        finally:
            self._notice_changes()
        return None

    @command
    def _do_delete(self, id: str) -> None:
        self.journal.delete(id)
        self._notice_changes()

    @command
    def _do_restore(self, id: str) -> str:
        restored = self.journal.restore(id)
        self._notice_changes()
        return restored.id

    @command
    def _do_play(self, id: str, design: int) -> None:
        designs = list(playable(self.journal[id]).items())
        label, chosen = designs[bounded("design", design, len(designs) - 1)]
        which = f" ({label})" if len(designs) > 1 else ""
        self._open({f"{chosen.name}{which}, from the journal": Game(with_its_rules(chosen))})

    @command
    def _do_open_fight(self, id: str, move: int | None) -> None:
        """One that today's rules do not reproduce opens as far as they do."""
        entry = self.journal[id]
        if not isinstance(held_by(entry), Fight):
            raise JournalError(f"{id} is not a fight.")
        game, fault = so_far(entry.content)
        if move is not None and move > len(game.moves):
            raise JournalError(fault or f"This fight has no move {move}.")
        part = ", as far as today's rules agree with it" if fault else ""
        self._open({f"{entry.title}, from the journal{part}": game}, move)

    @command
    def _do_rerun(self, id: str, fresh: bool) -> None:
        entry, seed = self.journal[id], chosen_seed(None) if fresh else None
        held = held_by(entry)
        if isinstance(held, RecordedResult) and not held.answer.bot.built_in:
            raise JournalError(
                f"The bot {entry.bot} is stored by name only. Pass it in from a cell: "
                f"bz.Journal({self.journal.path.name!r}).rerun({id!r}, bot=...)"
            )

        def repeat(stop: threading.Event) -> None:
            rerun = self.journal.rerun(entry, seed=seed, progress=False, stop=stop)
            found = {"status": rerun.status, "sentence": rerun.sentence}
            found["now"] = sentence_now(rerun)
            with self._lock:
                if not stop.is_set():
                    self._rerun = {"id": id, **found, "differences": list(rerun.differences)}

        with self._lock:
            self._rerun = {"id": id, "status": "running"}
            self._worker.start(repeat)

    def _rerun_failed(self, reason: str) -> None:
        self._rerun = self._rerun | {"status": "failed", "sentence": reason}

    @command
    def _do_stop(self) -> None:
        with self._lock:
            self._worker.stop()
            self._rerun = {}

    @command
    def _do_export(self, suffix: str, ticket: str, text: str, tags: list[str]) -> None:
        """The view that holds the ticket collects the file once it is ready."""

        def export(stop: threading.Event) -> None:
            def report(done: int, total: int) -> None:
                with self._lock:
                    if not stop.is_set() and done % max(1, total // EXPORT_STEPS) == 0:
                        self._export = self._export | {"done": done, "total": total}

            file = exported_text(self.journal, suffix, text, tags, report, stop)
            with self._lock:
                if not stop.is_set():
                    self._exported, self._export = file, self._export | {"status": "ready"}

        with self._lock:
            self._export = {"ticket": ticket, "status": "running", "done": 0, "total": 0}
            self._exporter.start(export)

    def _export_failed(self, reason: str) -> None:
        self._export = self._export | {"status": "failed", "reason": reason}

    @command
    def _do_collect(self, ticket: str) -> str:
        with self._lock:
            if (self._export.get("ticket"), self._export.get("status")) != (ticket, "ready"):
                raise JournalError("Another export took the place of this one. Try again.")
            text, self._exported, self._export = self._exported, "", {}
            return text

    @command
    def _do_stop_export(self) -> None:
        with self._lock:
            self._exporter.stop()
            self._exported, self._export = "", {}

    @command
    def _do_upload(self, file: str, text: str, first: bool, last: bool) -> str:
        """A file comes in pieces, since Jupyter drops the connection at a message of 10 MB."""
        with self._lock:
            whole, self._uploaded = ("" if first else self._uploaded) + text, ""
            exchange.refuse_large(len(whole), file)
            if not last:
                self._uploaded = whole
                return ""
            merged = merge_into(self.journal, whole, file)
            self._notice_changes()
            return repr(merged)


def journal(path_or_journal: Journal | PathLike = "journal") -> JournalView:
    """A widget for a `Journal`, or for the one in a folder."""
    if isinstance(path_or_journal, Journal):
        return JournalView(path_or_journal)
    return JournalView(Journal(path_or_journal))
