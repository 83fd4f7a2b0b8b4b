"""Commands from a page. Each gets an answer, even if it fails.

A page sends `{id, command, arguments}`, and gets `{id, result}` or `{id, error}`. The command
`play` runs the method `_do_play`, which must be marked `@command`.
"""

import logging
from collections.abc import Callable
from typing import TypeVar

from braziers.errors import BraziersError, quoted

from .data import Data

Method = TypeVar("Method", bound=Callable[..., object])


def command(method: Method) -> Method:
    """Let the page call a method."""
    vars(method)["is_command"] = True
    return method


def has_command(target: object, name: object) -> bool:
    method = getattr(type(target), f"_do_{name}", None)
    return getattr(method, "is_command", False)


def method_for(target: object, name: object) -> Callable[..., object]:
    """Unbound, so it takes the target first."""
    if not has_command(target, name):
        raise BraziersError(f"{quoted(name)} is not a command. Run this cell again.")
    method: Callable[..., object] = getattr(type(target), f"_do_{name}")
    return method


def answer(message: object, run: Callable[[object, Data], object]) -> Data:
    """The reply to a page's message. `run` takes the command's name and its arguments."""
    request = message if isinstance(message, dict) else {}
    name, arguments = request.get("command"), request.get("arguments", {})
    try:
        if not isinstance(arguments, dict) or "self" in arguments:
            raise BraziersError(f"{quoted(name)} was sent without its arguments.")
        result = run(name, arguments)
    except Exception as failure:
        return {"id": request.get("id"), "error": explained(failure)}
    return {"id": request.get("id"), "result": result}


def explained(failure: Exception) -> str:
    """Any failure as a sentence for the page. An unexpected one is also logged in full."""
    if isinstance(failure, BraziersError):
        return str(failure)
    logging.getLogger(__name__).error("Work for a page failed", exc_info=failure)
    return f"Engine error ({type(failure).__name__}): {failure}"
