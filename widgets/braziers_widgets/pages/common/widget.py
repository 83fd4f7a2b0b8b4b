"""What all our widgets share: their scripts and styles, Vega, and the handling of commands."""

from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets
import vl_convert
from IPython.core.getipython import get_ipython

from braziers.play.board.commands import answer, command, explained, run_command
from braziers.play.board.data import Data
from braziers.render.html import html
from braziers.render.palette import PALETTE

__all__ = ["Data", "Widget", "command", "explained", "synced", "vega_script"]

STATIC = Path(__file__).parents[2] / "static"
DARK = 'body[data-jp-theme-light="false"]'


def built(file: str) -> str:
    return (STATIC / file).read_text(encoding="utf-8")


def colours() -> str:
    light = "".join(f"--bz-{key}:{shades.light};" for key, shades in PALETTE.items())
    dark = "".join(f"--bz-{key}:{shades.dark};" for key, shades in PALETTE.items())
    return f".bz{{{light}}}\n{DARK} .bz{{{dark}}}\n"


def synced(empty: object) -> Any:
    """A trait that the page reads. Assign a new value: a change in place is not sent."""
    return traitlets.Any(empty).tag(sync=True)


@cache
def vega_script() -> str:
    """Vega, from the copy inside vl-convert, so that charts need no network."""
    return vl_convert.javascript_bundle("globalThis.braziersVegaEmbed = vegaEmbed;")


class Widget(anywidget.AnyWidget):
    """Its page reads the `synced` traits, and calls the methods marked `@command`."""

    _esm: ClassVar[str]
    _css: ClassVar[str]
    _by_cell: ClassVar[dict[str, tuple[str, list["Widget"]]]] = {}
    """For each cell's id, the id of its last run and the widgets which that run made."""

    def __init_subclass__(cls, page: str = "", style: str = "") -> None:
        """`page` is its folder in `widgets/src`."""
        if page:
            cls._esm, cls._css = built(f"{page}.js"), colours() + built(f"{page}.css") + style
        super().__init_subclass__()

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(Widget._receive)
        self._replace_earlier_runs()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Adds HTML for viewers that run no widgets, such as GitHub or an untrusted notebook."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"text/html": self._stand_in()}, metadata

    def _stand_in(self) -> str:
        return html("widget_stand_in", noun=type(self).__name__.removesuffix("View").lower())

    def _replace_earlier_runs(self) -> None:
        """Running a cell again closes the widgets it made before, which Jupyter would keep."""
        kernel = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if kernel else {}
        if cell := request.get("metadata", {}).get("cellId"):
            run, widgets = self._by_cell.get(cell, ("", []))
            if run != request["header"]["msg_id"]:
                while widgets:
                    widgets.pop().close()
            self._by_cell[cell] = (request["header"]["msg_id"], [*widgets, self])

    def _receive(self, message: object, buffers: object) -> None:
        self.send(answer(message, self._run))

    def _run(self, name: object, arguments: object) -> object:
        return run_command(self, name, arguments)

    @command
    def _do_vega(self) -> str:
        return vega_script()

    def close(self) -> None:
        if self.comm is not None:
            self.layout.close()
        super().close()
