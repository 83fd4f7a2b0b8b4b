"""Pyodide, which is fetched once into the user's cache and checked against pinned digests.

`python -m braziers.page.runtime` fetches it ahead.
"""

import shutil
import subprocess
import tarfile
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from platformdirs import user_cache_path

from braziers.errors import BraziersError
from braziers.files import PathLike, as_path, cause, is_file, write_together

VERSION = "314.0.8"
DIGESTS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}"
PATIENCE = 120
"""Seconds."""

Files = dict[str, bytes]


def cache() -> Path:
    return user_cache_path("braziers", appauthor=False) / f"pyodide-{VERSION}"


def in_folder(folder: Path) -> Files:
    return {name: (folder / name).read_bytes() for name in DIGESTS if is_file(folder / name)}


def from_npm(npm: str) -> Files:
    """npm follows the user's own mirror and proxy."""
    with TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"pyodide@{VERSION}"]
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=PATIENCE)
        if done.returncode:
            complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise OSError(complaint or "npm failed")
        with tarfile.open(Path(folder) / f"pyodide-{VERSION}.tgz") as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in DIGESTS}
            return {name: member.read() for name, member in members.items() if member}


def from_cdn() -> Files:
    files = {}
    for name in DIGESTS:
        with urlopen(f"{CDN}/{name}", timeout=PATIENCE) as response:
            files[name] = response.read()
    return files


def fault_in(files: Files) -> str:
    for name, digest in DIGESTS.items():
        if name not in files:
            return f"it has no {name}"
        if sha256(files[name]).hexdigest() != digest:
            return f"its {name} is damaged, or of another version"
    return ""


def fetched() -> Files:
    npm = shutil.which("npm")
    try:
        return from_npm(npm) if npm else from_cdn()
    except (OSError, HTTPException, KeyError, tarfile.TarError, subprocess.TimeoutExpired) as fault:
        raise BraziersError(
            f"A page needs Pyodide {VERSION}, which is downloaded once, and that failed: {fault}. "
            f"Try again with a connection, or unpack the npm package pyodide@{VERSION} and give "
            "its folder as --runtime."
        ) from None


def runtime_files(copy: PathLike | None = None) -> Files:
    """From the folder `copy`, or else from the cache, or else downloaded."""
    try:
        if copy is None and not fault_in(files := in_folder(cache())):
            return files
        files = fetched() if copy is None else in_folder(as_path(copy, BraziersError))
    except OSError as failure:
        raise BraziersError(f"Can't read {failure.filename}: {cause(failure)}.") from None
    if fault := fault_in(files):
        raise BraziersError(f"{copy or 'The download'} is not Pyodide {VERSION}: {fault}.")
    with suppress(BraziersError):  # A cache that cannot be written only costs another download.
        write_together({cache() / name: files[name] for name in DIGESTS}, BraziersError)
    return files


if __name__ == "__main__":
    runtime_files()
