"""What all our widgets share: their scripts and styles, Vega, and the handling of commands."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from pydantic import ConfigDict, ValidationError, validate_call

from braziers.errors import BraziersError
from braziers.play.board.commands import answer, command, explained, method_for
from braziers.play.board.data import Data
from braziers.render.html import html
from braziers.render.palette import colours
from braziers.render.vega import vega_script

__all__ = ["Data", "Widget", "command", "explained", "run_checked", "synced"]

STATIC = Path(__file__).parents[2] / "static"


def built(file: str) -> str:
    return (STATIC / file).read_text(encoding="utf-8")


def synced(empty: object) -> Any:
    """A trait that the page reads. Assign a new value: a change in place is not sent."""
    return traitlets.Any(empty).tag(sync=True)


@cache
def strictly(method: Callable[..., object]) -> Callable[..., object]:
    return validate_call(config=ConfigDict(strict=True))(method)


def run_checked(target: object, name: object, arguments: Data) -> object:
    """Run a command, provided that its arguments are of exactly the annotated types."""
    try:
        return strictly(method_for(target, name))(target, **arguments)
    except ValidationError as failure:
        fault = failure.errors()[0]
        raise BraziersError(f"{name}, {fault['loc'][0]}: {fault['msg']}.") from None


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

    def _run(self, name: object, arguments: Data) -> object:
        return run_checked(self, name, arguments)

    @command
    def _do_vega(self) -> str:
        return vega_script()

    def close(self) -> None:
        if self.comm is not None:
            self.layout.close()
        super().close()
