"""Keeps kernels on disk where it can. The cache only saves time, so no fault in it stops a run.

numba's own `cache=True` raises on a damaged file or a full disk, so this extends its classes.
"""

import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

from braziers.files import discard, discard_abandoned

NO_CACHE_FOLDER = (RuntimeError, UnicodeError, OSError)
"""No folder can be written, or the locale cannot spell our own path."""
NUMBA_TEMPORARY_FILES = "*.nb[ic].tmp.*"
SHORT_WAIT, LONGEST_WAIT = 1, 120
"""Seconds before a wait for another process counts as compiling, and before it is given up."""


class Checksummed(CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code would load, and then crash or miscount."""

    def reduce(self, result: Any) -> tuple[bytes, bytes]:
        stored = dumps(super().reduce(result))
        return sha256(stored).digest(), stored

    def rebuild(self, context: Any, payload: tuple[bytes, bytes]) -> Any:
        checksum, stored = payload
        if sha256(stored).digest() != checksum:
            raise ValueError("The cached kernel is damaged.")
        return super().rebuild(context, pickle.loads(stored))


class KernelCache(FunctionCache):  # type: ignore[misc]
    _impl_class = Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling damaged bytes can raise anything.
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        try:
            discard_abandoned(Path(self.cache_path), NUMBA_TEMPORARY_FILES)
            super().save_overload(signature, result)
        except OSError:
            # numba writes the index first, and it may now point at an older kernel's file.
            discard(Path(self._cache_file._index_path))


def can_keep() -> bool:
    with suppress(*NO_CACHE_FOLDER):
        return bool(KernelCache(can_keep))
    return False


@contextmanager
def kept_on_disk(kernel: Any, on_waiting: Callable[[], None]) -> Iterator[None]:
    """If another process is compiling the same kernel, this waits for it instead."""
    with ExitStack() as locks:
        with suppress(*NO_CACHE_FOLDER):
            kernel._cache = KernelCache(kernel.py_func)
            lock = FileLock(Path(kernel._cache.cache_path, f"{kernel.py_func.__qualname__}.lock"))
            try:
                locks.enter_context(lock.acquire(timeout=SHORT_WAIT))
            except Timeout:
                on_waiting()
                locks.enter_context(lock.acquire(timeout=LONGEST_WAIT))
        yield
