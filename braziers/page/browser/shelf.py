"""A page's fights, in the browser's storage."""

import json
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol

from braziers.play.record import Record

NOT_KEPT = (
    "This browser is not keeping your fights: its storage is full or turned off. "
    "Download them before you leave."
)


class Storage(Protocol):
    """`src/page/storage.ts` has the other side. None of these raises."""

    def keys(self) -> Iterable[str]: ...

    def read(self, key: str) -> str:
        """Empty if there is nothing."""

    def write(self, key: str, text: str) -> bool:
        """Whether it could."""


class Kept(NamedTuple):
    id: str
    design: int
    """Its place among the page's designs."""
    record: Record
    """Without its design, which would soon fill the storage."""
    modified: float


def new_id() -> str:
    return secrets.token_hex(8)


class Shelf:
    def __init__(self, storage: Storage, page: str) -> None:
        self._storage, self._prefix = storage, f"braziers-fight:{page}:"
        self._unsaved: dict[str, str] = {}
        """What the storage refused. It is still listed, and so can be downloaded."""

    @property
    def problem(self) -> str:
        return NOT_KEPT if self._unsaved else ""

    def get(self, id: str) -> Kept | None:
        with suppress(ValueError, TypeError):  # It is not there, or something else wrote it.
            text = self._unsaved.get(id) or self._storage.read(self._prefix + id)
            return Kept(id, **json.loads(text))
        return None

    def fights(self) -> list[Kept]:
        """Newest first."""
        keys = [key for key in self._storage.keys() if key.startswith(self._prefix)]  # noqa: SIM118
        ids = {key.removeprefix(self._prefix) for key in keys} | self._unsaved.keys()
        return sorted(filter(None, map(self.get, ids)), key=lambda kept: -kept.modified)

    def keep(self, id: str, design: int, record: Record) -> Kept:
        kept = Kept(id, design, record | {"design": None}, time.time())
        stored = {name: value for name, value in kept._asdict().items() if name != "id"}
        self._unsaved[id] = json.dumps(stored, separators=(",", ":"))
        for each, text in list(self._unsaved.items()):
            if self._storage.write(self._prefix + each, text):
                del self._unsaved[each]
        return kept
