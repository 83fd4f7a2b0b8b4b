"""Why numba refused a ruleset, said with the designer's own line."""

import re
from collections.abc import Sequence
from dis import get_instructions
from types import FunctionType
from typing import Any

from braziers.errors import RulesError
from braziers.frame.source import place_in


def designers_among(functions: Sequence[FunctionType]) -> list[FunctionType]:
    return [each for each in functions if not each.__globals__["__name__"].startswith("braziers.")]


def circle_error(circle: Sequence[FunctionType]) -> RulesError:
    first = (designers_among(circle) or circle)[0]
    code, at = first.__code__, circle.index(first)
    path = [each.__name__ for each in (*circle[at:], *circle[:at], first)]
    shown = path if len(path) <= 6 else [*path[:3], "...", *path[-2:]]
    return RulesError(
        f"In {code.co_name}, {place_in(code.co_filename, code.co_firstlineno)}\n"
        f"This cannot be compiled for simulation, since it can call itself: {' → '.join(shown)}. "
        "Write a loop, or note in state what is due and do it in end_turn."
    )


CAUSES = (
    (r"Unknown attribute '(\w+)'|Field '(\w+)' was not found", 'There is no "{}" there.'),
    (
        r"[Oo]ptional|\bnone\b",
        "A value here can be None. Return a number on every path, and use BLANK for none.",
    ),
    (
        r"setitem",
        "A list or a tuple cannot be changed. Use one variable for each number, or state.",
    ),
    (
        r"unify",
        "One variable, or a method's result, is of two kinds here. Keep each to one kind of value.",
    ),
)
ANY_CAUSE = "Keep to whole numbers, tuples of them, if, for, and the ruleset's own methods."


def compile_error(title: str, fault: Exception, designers: Sequence[FunctionType]) -> RulesError:
    """The designer's line from numba's complaint, and none of its pages of types."""
    text = f"Unknown attribute '{fault.args[0]}'" if isinstance(fault, KeyError) else str(fault)
    complaint, instead = text.partition('\nFile "')[0], ANY_CAUSE
    for pattern, words in reversed(CAUSES):
        if found := re.search(pattern, complaint):
            instead = words.format(*filter(None, found.groups()))
    codes = [each.__code__ for each in designers]
    named = re.findall(r'File "(.+?)", line (\d+)|at (.+?) \((\d+)\)', text)
    places = [
        (code, line)
        for parts in named
        for file, line in [(parts[0] or parts[2], int(parts[1] or parts[3]))]
        for code in codes
        if code.co_filename.endswith(file.lstrip("./"))
        and line in {at for *_, at in code.co_lines()}
    ]
    if isinstance(fault, KeyError):
        places += [
            (code, line_reading(code, fault.args[0]))
            for code in codes
            if fault.args[0] in code.co_names
        ]
    places += [(code, code.co_firstlineno) for code in reversed(codes) if code.co_name in text]
    places += [(code, code.co_firstlineno) for code in codes[-1:]]
    where = (
        f"In {places[0][0].co_name}, {place_in(places[0][0].co_filename, places[0][1])}\n"
        if places
        else ""
    )
    return RulesError(f"{where}The rules of {title} cannot be compiled for simulation. {instead}")


def line_reading(code: Any, name: str) -> int:
    steps = (step for step in get_instructions(code) if step.argval == name and step.positions)
    return next(
        (step.positions.lineno or 0 for step in steps if step.positions), code.co_firstlineno
    )
