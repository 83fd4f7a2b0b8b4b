"""What every widget of ours shares: its styles, Vega, and commands that always get an answer."""

import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import anywidget
import traitlets
import vl_convert
from IPython.core.getipython import get_ipython
from pydantic import ConfigDict, ValidationError, validate_call

from braziers.errors import BraziersError, quoted
from braziers.render.html import html
from braziers.render.palette import PALETTE

STATIC = Path(__file__).parents[2] / "static"
DARK = 'body[data-jp-theme-light="false"]'

Data = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., object])


def built(file: str) -> str:
    return (STATIC / file).read_text(encoding="utf-8")


def colours() -> str:
    light = "".join(f"--bz-{key}:{shades.light};" for key, shades in PALETTE.items())
    dark = "".join(f"--bz-{key}:{shades.dark};" for key, shades in PALETTE.items())
    return f".bz{{{light}}}\n{DARK} .bz{{{dark}}}\n"


def synced(empty: object) -> Any:
    """A trait that the page reads. Give it a new value each time, or the page will not hear."""
    return traitlets.Any(empty).tag(sync=True)


@cache
def vega_script() -> str:
    """Vega, from the copy inside vl-convert, so that charts need no network."""
    return vl_convert.javascript_bundle("globalThis.braziersVegaEmbed = vegaEmbed;")


def command(method: Method) -> Method:
    """Let the page call a method, with arguments of exactly the annotated types."""
    checked = validate_call(config=ConfigDict(strict=True))(method)
    vars(checked)["is_command"] = True
    return checked


def explained(failure: Exception) -> str:
    """Any failure as a sentence for the page. One that is not ours is logged in full."""
    if isinstance(failure, BraziersError):
        return str(failure)
    logging.getLogger(__package__).error("A widget's work failed", exc_info=failure)
    return f"Engine error ({type(failure).__name__}): {failure}"


class Widget(anywidget.AnyWidget):
    """The page sends `{id, command, arguments}`, and gets `{id, result}` or `{id, error}`."""

    _esm: ClassVar[str]
    _css: ClassVar[str]
    _by_cell: ClassVar[dict[str, tuple[str, list["Widget"]]]] = {}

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
        """With HTML for where no widget runs: an untrusted notebook, or GitHub."""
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
        request = message if isinstance(message, dict) else {}
        try:
            answer = {"result": self._obey(request.get("command"), request.get("arguments", {}))}
        except Exception as failure:  # Jupyter would show it nowhere.
            answer = {"error": explained(failure)}
        self.send({"id": request.get("id"), **answer})

    def _obey(self, name: object, arguments: object) -> object:
        method = getattr(type(self), f"_do_{name}", None)
        if method is None or not getattr(method, "is_command", False):
            raise BraziersError(f"{quoted(name)} is not a command. Run this cell again.")
        if not isinstance(arguments, dict) or "self" in arguments:
            raise BraziersError(f"{quoted(name)} was sent without its arguments.")
        try:
            return method(self, **arguments)
        except ValidationError as failure:
            fault = failure.errors()[0]
            raise BraziersError(f"{name}, {fault['loc'][0]}: {fault['msg']}.") from None

    @command
    def _do_vega(self) -> str:
        return vega_script()

    def close(self) -> None:
        if self.comm is not None:
            self.layout.close()
        super().close()
