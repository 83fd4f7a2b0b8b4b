"""A user's bot handed to numba, behind the same view and moves that it gets in Python."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from types import CellType, CodeType, FunctionType
from typing import Any

import numba

from braziers.bots.bot import Compiled
from braziers.bots.hiding import update_known
from braziers.bots.learner_state import Row
from braziers.bots.users.view import (
    ARGUMENTS,
    UNNAMED,
    argument_names,
    attribute_advice,
    luck,
    readers,
    verb_of,
    view_type,
)
from braziers.bots.workspace import ShownMove, Workspace
from braziers.compiler.bridge import OPTIONS, Bridge, Scope, as_integers, complaint_in
from braziers.compiler.generated import define
from braziers.compiler.hooks import hook
from braziers.compiler.kernel_types import MAX_CHOICES
from braziers.compiler.legal_moves import unpack
from braziers.compiler.linking import pipeline
from braziers.errors import BraziersError, IllegalMove, quoted
from braziers.frame.registry import LOADED
from braziers.rulesets import RULESETS

NOT_A_VERB_HERE = -2

describe = hook("describe")
consult = hook("consult")


def choose_by_user(workspaces: list[Workspace], networks: list[Row]) -> int:
    workspace = workspaces[0]
    update_known(workspace)
    choices, shown = workspace.choices, workspace.shown[: workspace.choices.size]
    for index in range(choices.size):
        describe(unpack(choices.packed[index]), shown[index])
    chosen = consult(workspace.known, luck(workspace.bot_key, workspace.decisions), shown)
    legal = workspace.shown[MAX_CHOICES]
    for index in range(choices.size):
        describe(unpack(choices.packed[index]), legal)
        slots = legal.slot == chosen.slot and legal.to_slot == chosen.to_slot
        wells = legal.well == chosen.well and legal.to_well == chosen.to_well
        names = legal.card == chosen.card and legal.status == chosen.status
        extras = legal.rule == chosen.rule and legal.option == chosen.option
        if legal.verb == chosen.verb and names and slots and wells and extras:
            return choices.packed[index]
    raise IllegalMove("It returned an illegal move. Return one of those it is given, unchanged.")


def verb_codes(bridge: Bridge) -> dict[str, int]:
    ruleset = bridge.ruleset
    return {verb_of(form, ruleset): int(form.verb) for form in reversed(ruleset.moves)}


def describing_source(bridge: Bridge) -> Iterator[str]:
    for name in ARGUMENTS:
        yield f"move.{name} = {UNNAMED}"
    yield "move.option = action.option - 1"
    codes = verb_codes(bridge)
    for form in bridge.ruleset.moves:
        yield f"if action.verb == {form.verb:d}: move.verb = {codes[verb_of(form, bridge.ruleset)]}"
        for name, field in zip(argument_names(form), ("first", "second"), strict=False):
            yield f"if action.verb == {form.verb:d}: move.{name} = action.{field}"


class Translator:
    """Compiles a user's function and the plain functions it calls, with verbs read as numbers.

    Were verbs left as text, a bot that compares them would compile and play at half the speed.
    """

    def __init__(self, bridge: Bridge) -> None:
        rulesets = [*RULESETS.values(), *LOADED.values()]
        known = [verb_of(form, each) for each in rulesets for form in each.moves]
        self.verbs = dict.fromkeys(known, NOT_A_VERB_HERE) | verb_codes(bridge)
        self.done: dict[Any, Any] = {}

    def __call__(self, value: Any) -> Any:
        if isinstance(value, Compiled):
            value = value.function
        if isinstance(value, str):
            return self.verbs.get(value, value)
        if type(value) in (tuple, frozenset):
            return tuple(map(self, value))
        if isinstance(value, type) and issubclass(value, IntEnum):
            return as_integers(value)
        if isinstance(value, CodeType):
            return value.replace(co_consts=self(value.co_consts))
        if not isinstance(value, FunctionType):
            return value
        if value not in self.done:
            cells = tuple(CellType(self(cell.cell_contents)) for cell in value.__closure__ or ())
            scope, defaults = Scope(value.__globals__, self), self(value.__defaults__)
            copy = FunctionType(self(value.__code__), scope, None, defaults, cells)
            self.done[value] = numba.njit(boundscheck=True)(copy)
        return self.done[value]


@cache
def compiled_readers(bridge: Bridge) -> dict[str, Any]:
    fields = readers(bridge.ruleset.name)
    return {
        field: bridge.inner(read, _nrt=True, boundscheck=True) for field, read in fields.items()
    }


def compile_bot(bridge: Bridge, bot: Compiled) -> Any:
    name, move, decide = bridge.ruleset.name, bridge.type_of(ShownMove), Translator(bridge)(bot)
    reads = compiled_readers(bridge)
    seen = [read.nopython_signatures[0].return_type for read in reads.values()]
    view = numba.types.NamedTuple([*seen, numba.float64], view_type(name))
    try:
        decide.compile(move(view, move[::1]))
    except Exception as fault:
        text = str(fault).replace(str(move), "a move")
        cause = complaint_in(text, in_our_words(fault, text.partition('\nFile "')[0], name))
        raise BraziersError(
            f"The bot {quoted(bot.function.__name__)} does not compile: {cause}\n"
            "A compiled bot keeps to numba's subset of Python, and on every path returns one of "
            "the moves it is given. Without the decorator it runs as plain Python."
        ) from None
    decide.disable_compile()
    values = ", ".join(f"{field}(fight)" for field in reads)
    body = [f"return decide(View({values}, luck), shown)"]
    names = {"decide": decide, "View": view_type(name), "ShownMove": ShownMove, **reads}
    parts = [
        define("consult(fight, luck: float, shown: list[ShownMove])", body, **names),
        define("describe(action, move: ShownMove)", describing_source(bridge), ShownMove=ShownMove),
    ]
    chooser = bridge.prepared(choose_by_user)
    chooser.__globals__.update({part.__name__: bridge.inner(part) for part in parts})
    options = OPTIONS | {"nogil": True, "boundscheck": True, "pipeline_class": pipeline(True, True)}
    return numba.njit(bridge.arguments(choose_by_user), **options)(chooser)


def in_our_words(fault: Exception, complaint: str, ruleset: str) -> str | None:
    """The common mistakes. numba reports a record's missing field as a bare KeyError."""
    attribute = None
    if isinstance(fault, KeyError):
        attribute = fault.args[0]
    elif found := re.search(r"Unknown attribute '(\w+)' of type View", complaint):
        attribute = found[1]
    if attribute == "name":
        return (
            "cards have names only in plain Python. Compare a card with view.shunya, or with its "
            "place in design.cards, found outside the bot."
        )
    if attribute:
        return f"there is no {quoted(attribute)} there. {attribute_advice(attribute, ruleset)}"
    if re.search(r"No conversion from .* to a move", complaint):
        return (
            "it can return something that is not one of its moves. "
            'In place of text such as "roll", return the move whose verb is "roll".'
        )
    if re.search(r"\b(eq|ne)\(.*a move", complaint):
        return 'a move is not text here. Compare its verb, as in move.verb == "roll".'
    return None
