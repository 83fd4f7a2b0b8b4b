"""A designer's method that fails on the board shows their own line."""

from functools import wraps
from traceback import walk_tb
from types import FunctionType
from typing import Any

from braziers.errors import BraziersError, RulesError
from braziers.frame.registry import MODULE
from braziers.frame.source import place_in


def explaining(method: FunctionType) -> Any:
    """The method, with any failure turned into an error that shows the designer's line."""

    @wraps(method)
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except BraziersError:
            raise
        except Exception as fault:
            steps = walk_tb(fault.__traceback__)
            own = [step for step in steps if step[0].f_globals["__name__"] == MODULE]
            if not own:
                raise
            frame, line = own[-1]
            where = place_in(frame.f_code.co_filename, line)
            cause = f"{type(fault).__name__}: {fault}."
            if isinstance(fault, RecursionError):
                cause = "It calls itself for ever. To run the rule that it replaces, call super()."
            raise RulesError(f"In {frame.f_code.co_name}, {where}\n{cause}") from None

    return call
