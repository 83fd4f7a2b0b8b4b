"""The decorator and the annotation that let the rules be compiled.

A rule is plain Python in the subset numba compiles: integers, enums of integers, named tuples and
slotted dataclasses, with no strings, dicts, comprehensions or list growth.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, TypeVar, get_args

Function = TypeVar("Function", bound=Callable[..., object])

RULES: list[Callable[..., object]] = []


def rule(function: Function) -> Function:
    """List a function as a rule, for a compiler to find. The function is not changed."""
    RULES.append(function)
    return function


def method_named(name: str) -> Any:
    """A function that calls the fight's own method of this name. The compiler asks `dispatch`."""

    def call(fight: object, *arguments: object) -> object:
        return getattr(fight, name)(*arguments)

    vars(call)["dispatch"] = lambda kind: getattr(kind, name)
    return call


def rule_of(kind: type) -> Callable[[Function], Function]:
    """A rule that is a method of `kind`, though it is written outside the class.

    Calling it calls the fight's own method, so a subclass replaces it for every caller.
    """

    def attach(function: Function) -> Function:
        setattr(kind, function.__name__, rule(function))
        call: Function = method_named(function.__name__)
        return call

    return attach


def rare_rule(function: Function) -> Function:
    """A rule that most designs never reach. Compiled, it is kept out of its callers' way."""
    vars(function)["is_rare"] = True
    return rule(function)


@rule
def has_bit(bits: int, place: int) -> bool:
    """Rules hold a set of small numbers as the bits of an integer."""
    return (bits >> place) & 1 == 1


@dataclass(frozen=True)
class Capacity:
    """Annotates a sequence field with the most entries it can ever hold."""

    size: int


def annotations_of(record: Any) -> dict[str, Any]:
    """What each `Annotated` field of a dataclass is annotated with, in the order written."""
    hints: dict[str, Any] = {field.name: field.type for field in fields(record)}
    return {name: hint.__metadata__[0] for name, hint in hints.items() if get_args(hint)}
