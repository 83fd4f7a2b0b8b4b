"""The one way from a Vega-Lite spec to SVG. No spec, and no fault of Vega's, ends the kernel."""

import atexit
import json
import os
import re
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from braziers.background import in_background
from braziers.errors import BraziersError

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
INHERITED = re.compile(
    r"\b(?:constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(?:Locale)?String"
    r"|valueOf|__proto__|__(?:define|lookup)[GS]etter__)\b(?!\u200c|\s*\()"
)
"""The names that every JavaScript object has, unless they are marked already or are being called.

Vega groups rows in plain objects, so it takes such a label for a group that it has seen.
"""
MARK = "\u200c"
"""It has no width, and it may be part of a name in an expression, as in `datum.constructor`."""
ADDRESS_SPACE = 70 * 10**9
"""Bytes that vl-convert's JavaScript engine reserves as it starts. It uses under 100 MB."""


class VegaCrashed(BraziersError):
    """The drawing process ended before it answered."""


def xml_text(text: str) -> str:
    """With a space or U+FFFD for each character that XML, and so SVG, cannot hold."""
    return NOT_XML.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def drawable(value: Any) -> Any:
    """A spec in which all text is safe for Vega.

    Data, fields, domains and expressions all change alike, so they still refer to each other.
    """
    if isinstance(value, str):
        return INHERITED.sub(rf"\g<0>{MARK}", xml_text(value))
    if isinstance(value, dict):
        return {drawable(key): drawable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [drawable(each) for each in value]
    return value


def cause_of_crash() -> str:
    if sys.platform == "linux":
        import resource

        limit, _ = resource.getrlimit(resource.RLIMIT_AS)
        if 0 <= limit < ADDRESS_SPACE:
            return (
                f"Drawing reserves {ADDRESS_SPACE // 10**9} GB of address space, and ulimit -v "
                f"allows {limit / 10**9:.0f} GB. Start Python without that limit."
            )
    return "vl-convert crashed. It may have run out of memory, or met text that SVG cannot hold."


class Drawer:
    """Starts the drawing process when it is first needed, and again if it has ended."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._process: Popen[bytes] | None = None
        self._lock = threading.Lock()

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:  # Leaving the block closes its pipes, and waits.
                process.kill()

    def _running(self) -> Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.close()
            command = [sys.executable, "-P", str(Path(__file__).with_name("vega_process.py"))]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        return self._process

    def ask(self, spec: dict[str, Any]) -> dict[str, str]:
        request = json.dumps(spec).encode() + b"\n"
        answer: dict[str, str] = {}

        def exchange(process: Popen[bytes]) -> None:
            assert process.stdin
            assert process.stdout
            process.stdin.write(request)
            process.stdin.flush()
            answer.update(json.loads(process.stdout.readline()))

        with self._lock:
            try:
                process = self._running()
                in_background([lambda: exchange(process)], None, halt=self.close)
            except (OSError, json.JSONDecodeError):
                raise VegaCrashed(cause_of_crash()) from None
        return answer


_drawer = Drawer()
atexit.register(_drawer.close)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_drawer.forget)


def svg_of(spec: dict[str, Any]) -> str:
    """It loads no file and no URL. A spec that cannot be drawn raises a `BraziersError`."""
    answer = _drawer.ask(drawable(spec))
    if "refusal" in answer:
        raise BraziersError(answer["refusal"])
    return answer["svg"]


@cache
def vega_script() -> str:
    """Vega, from the copy inside vl-convert, so that charts need no network."""
    import vl_convert

    return vl_convert.javascript_bundle("globalThis.braziersVegaEmbed = vegaEmbed;")
