"""Everything that a page loads, as text that can stand inside its HTML."""

import base64
import gzip
import json
import pickle
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from braziers.page.browser.setup import Setup
from braziers.page.runtime import Files
from braziers.render.vega import vega_script

PACKAGE = Path(__file__).parents[1]
OUR_CODE = (
    "checks.py",
    "errors.py",
    "files.py",
    "limits.py",
    "tracebacks.py",
    "values.py",
    "core/*.py",
    "schema/*.py",
    "frame/*.py",
    "rules.py",
    "rulesets/**/*.py",
    "render/table.py",
    "play/*.py",
    "play/board/**/*.py",
    "playtests/plan.py",
    "playtests/recorder.py",
    "page/browser/*.py",
)
"""With no `braziers/__init__.py`, which loads the rest."""


def packed(content: bytes | str) -> str:
    raw = content.encode() if isinstance(content, str) else content
    return base64.b64encode(gzip.compress(raw, compresslevel=6, mtime=0)).decode()


def our_code() -> dict[str, str]:
    paths = sorted(path for pattern in OUR_CODE for path in PACKAGE.glob(pattern))
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in paths
    }


def library(standard: bytes) -> dict[str, str]:
    """Python's modules and ours, as loose files. Python compiles a module in a zip twice."""
    with ZipFile(BytesIO(standard)) as archive:
        modules = [name for name in archive.namelist() if name.endswith(".py")]
        return {name: archive.read(name).decode() for name in modules} | our_code()


@lru_cache(maxsize=1)
def common_parts(**runtime: bytes) -> dict[str, str]:
    """Those of every page, which take nearly all the time of making one."""
    lock = {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}}
    parts: dict[str, bytes | str] = {
        "loader": runtime["pyodide.mjs"],
        "module": runtime["pyodide.asm.mjs"],
        "wasm": runtime["pyodide.asm.wasm"],
        "lock": json.dumps(lock),
        "library": json.dumps(library(runtime["python_stdlib.zip"])),
        "vega": vega_script(),
    }
    return {name: packed(content) for name, content in parts.items()}


def parts_of(setup: Setup, runtime: Files) -> dict[str, str]:
    """By the names that `src/page/python.ts` asks for."""
    return common_parts(**runtime) | {"setup": packed(pickle.dumps(setup))}
