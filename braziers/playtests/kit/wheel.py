"""This installation as a wheel, since no public index has the package.

It is packed from the installed files, so it needs no source tree, build tool or network.
"""

import base64
import hashlib
import io
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from braziers import __version__
from braziers.errors import BraziersError

NAME = f"braziers-{__version__}-py3-none-any.whl"
INFO = f"braziers-{__version__}.dist-info"
WHEEL = "Wheel-Version: 1.0\nGenerator: braziers\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
READABLE_FILE = 0o100644 << 16


def package_files(package: str) -> dict[str, bytes]:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise PackageNotFoundError(package)
    folder = Path(spec.origin).parent
    names = sorted(path.relative_to(folder.parent) for path in folder.rglob("*") if path.is_file())
    return {
        name.as_posix(): (folder.parent / name).read_bytes()
        for name in names
        if not any(part == "__pycache__" or part.startswith(".") for part in name.parts)
    }


def record(files: dict[str, bytes]) -> bytes:
    def digest(content: bytes) -> str:
        return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")

    rows = [f"{name},sha256={digest(content)},{len(content)}\n" for name, content in files.items()]
    return "".join([*rows, f"{INFO}/RECORD,,\n"]).encode()


def wheel() -> bytes:
    try:
        installed = distribution("braziers")
        files = package_files("braziers") | package_files("braziers_widgets")
    except PackageNotFoundError:
        raise BraziersError("A kit holds a copy of braziers. Install it with pip first.") from None
    for name in ("METADATA", "entry_points.txt"):
        files[f"{INFO}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{INFO}/WHEEL"] = WHEEL.encode()
    files[f"{INFO}/RECORD"] = record(files)
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = READABLE_FILE
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()
