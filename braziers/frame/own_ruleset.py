"""Loading a designer's class: it is checked, rewritten, given its state, and registered."""

import ast
import json
import re
from dataclasses import dataclass, field, fields, make_dataclass
from hashlib import sha256
from types import FrameType, FunctionType
from typing import Annotated, Any

from braziers.core.rule import Capacity
from braziers.core.settings import Own
from braziers.errors import RulesError, warn
from braziers.frame.calls import acting_among, falls_in
from braziers.frame.class_body import Body, check_uses, read_body
from braziers.frame.compiling import compiled_form
from braziers.frame.derived import PLAIN, derived
from braziers.frame.explaining import explaining
from braziers.frame.keeping import give_keeping_rules
from braziers.frame.moves import declare_moves
from braziers.frame.own_rulebook import Passage, check_placeholders, passage_of
from braziers.frame.registry import BY_SOURCE, LOADED, MODULE, REVIVED, LoadedName, settings_of
from braziers.frame.rewriting import HELPERS, Context, rewritten
from braziers.frame.source import Uses, Written, class_source
from braziers.frame.trees import plain_tree, shape_of
from braziers.limits import MAX_NAME_LENGTH
from braziers.schema.own import OwnRules
from braziers.schema.ruleset import Definition
from braziers.schema.settings import declarations

BUILT_IN_NAMES = re.compile(r"(braziers|wells)(-expansion)?|four-braziers")
DIGEST_LENGTH = 12


def title_of(kind: type) -> str:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", kind.__name__)
    return " ".join(spaced.split())[:MAX_NAME_LENGTH]


def settings_class(base: Definition[Any], body: Body, name: LoadedName, title: str) -> Any:
    def reduce(settings: Any) -> tuple[Any, ...]:
        return settings_of, (name, tuple(getattr(settings, each.name) for each in fields(settings)))

    annotated: Any = Annotated
    own = [
        (key, annotated[type(each.default), Own(title, each.meaning or key, each.low, each.high)])
        for key, each in body.settings.items()
    ]
    return make_dataclass(
        "Settings", own, bases=(base.settings,), namespace={"__reduce__": reduce}, frozen=True
    )


def give_state(kind: Any, body: Body, settings: type) -> None:
    size = max(1, sum(each.size for each in body.kept.values()))
    annotated: Any = Annotated
    kind.__annotations__ = {"rules": settings, "own": annotated[list[int], Capacity(size)]}
    kind.own = field(default_factory=lambda: [0] * size)
    give_keeping_rules(kind, tuple(body.kept.values()))
    dataclass(kind, repr=False)


def methods_of(body: Body, uses: Uses) -> dict[str, ast.FunctionDef]:
    """As they are written, with the functions that they use."""
    return {
        node.name: node for node in (*(it.node for it in uses.functions.values()), *body.methods)
    }


def give_methods(
    kind: Any, body: Body, written: Written, uses: Uses, settings: type
) -> tuple[list[FunctionType], list[Passage], bool]:
    """All the functions, their passages of the rule book, and whether a built-in count changes."""
    nodes = methods_of(body, uses)
    context = Context(
        kind,
        body.kept,
        frozenset(declarations(settings).keys() - {"player_hp"}),
        frozenset(each.name for each in fields(kind)) - {"own"},
        falls_in(nodes, {move.method for move in kind.MOVES}, kind.__base__),
        acting_among(nodes),
        {**uses.values, **HELPERS, "__name__": MODULE},
    )
    made = {
        name: rewritten(context, each, each.node, uses.values[name])
        for name, each in uses.functions.items()
    }
    context.scope.update({name: function for name, (function, _) in made.items()})
    methods = [rewritten(context, written, node, vars(kind)[node.name]) for node in body.methods]
    passages = []
    for node, (method, rewriter) in zip(body.methods, methods, strict=True):
        check_placeholders(written, node, ast.get_docstring(node) or "", settings)
        passages += passage_of(kind, node, rewriter.calls_super)
        setattr(kind, node.name, explaining(method))
    every = [*made.values(), *methods]
    changes = any(rewriter.changes_built_in_counts for _, rewriter in every)
    return [function for function, _ in every], passages, changes


def why_uncompilable(functions: list[FunctionType]) -> str:
    try:
        for function in functions:
            compiled_form(function)
    except RulesError as fault:
        return str(fault)
    return ""


def digest_of(kind: Any, base: Definition[Any], body: Body, uses: Uses, compiles: bool) -> str:
    """Of the code as it is written. In code that compiles, no wording can change a fight."""
    shape, constants = (shape_of, int | tuple) if compiles else (plain_tree, int | tuple | str)
    nodes = [*(each.node for each in uses.functions.values()), *body.methods]
    parts = [
        base.own.digest if base.own else base.name,
        sorted(body.settings),
        [each._replace(meaning="") for each in body.kept.values()],
        [
            (*each._replace(phrase="", arguments=()), [kind.name for kind in each.arguments])
            for each in kind.MOVES
        ],
        {name: value for name, value in uses.values.items() if isinstance(value, constants)},
        sorted(json.dumps(shape(node)) for node in nodes),
    ]
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]


def load_class(kind: Any, frame: FrameType) -> None:
    """`frame` is running the class statement. If this raises, nothing has been registered."""
    written, uses = class_source(kind, frame)
    title, base = title_of(kind), kind.definition or PLAIN
    name = LoadedName(title.lower().replace(" ", "-"))
    if not name or BUILT_IN_NAMES.fullmatch(name):
        raise written.error(written.node, "That name is a built-in ruleset's. Choose another.")
    if len(kind.__bases__) > 1 or written.node.decorator_list:
        raise written.error(written.node, "A ruleset has one base, and no decorator.")
    body = read_body(kind, base, written)
    declare_moves(kind, is_own=True)
    check_uses(kind, body, written, uses)
    settings = settings_class(base, body, name, title)
    overview = ast.get_docstring(written.node) or ""
    for text in (overview, *(each.meaning for each in body.kept.values())):
        check_placeholders(written, written.node, text, settings)
    give_state(kind, body, settings)
    functions, passages, changes = give_methods(kind, body, written, uses, settings)
    inherited, uncompilable = base.own, why_uncompilable(functions)
    name.source = uses.source(written)
    own = OwnRules(
        source=name.source,
        digest=digest_of(kind, base, body, uses, compiles=not uncompilable),
        built_in=inherited.built_in if inherited else base.name or None,
        defaults=body.defaults,
        kept=tuple(body.kept.values()),
        changes_built_in_counts=changes or bool(inherited and inherited.changes_built_in_counts),
        uncompilable=uncompilable or (inherited.uncompilable if inherited else ""),
    )
    try:
        definition = derived(base, kind, name, title, overview, settings, own, passages)
    except ValueError as fault:
        raise written.error(written.node, str(fault)) from None
    kind.definition = name.definition = definition
    BY_SOURCE.pop(name.source, None)
    BY_SOURCE[name.source] = name
    if frame.f_globals.get("__name__") != REVIVED:
        LOADED[str(name)] = definition
        if own.uncompilable:
            warn(f"{title} plays on the board, but not yet in simulations. {own.uncompilable}")
