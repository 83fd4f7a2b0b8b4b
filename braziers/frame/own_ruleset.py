"""Loading a designer's class: it is checked, rewritten, given its state, and registered."""

import ast
import json
import re
from dataclasses import dataclass, field, fields, make_dataclass
from hashlib import sha256
from inspect import signature
from types import FrameType, FunctionType
from typing import Annotated, Any

from braziers.core.rule import Capacity
from braziers.core.settings import Own
from braziers.errors import RulesError, if_misspelt, warn
from braziers.frame.actions import Actions
from braziers.frame.compiling import compiled_form
from braziers.frame.declarations import OwnSetting
from braziers.frame.derived import PLAIN, derived
from braziers.frame.keeping import give_keeping_rules
from braziers.frame.moves import declare_moves
from braziers.frame.own_rulebook import Passage, check_placeholders, passage_of
from braziers.frame.registry import BY_SOURCE, LOADED, MODULE, REVIVED, LoadedName, settings_of
from braziers.frame.rewriting import HELPERS, Context, explaining, rewritten
from braziers.frame.source import Uses, Written, class_source
from braziers.frame.trees import is_docstring
from braziers.limits import MAX_NAME_LENGTH, MAX_OWN_NUMBERS, MAX_RESOURCES
from braziers.schema.own import Kept, OwnRules
from braziers.schema.ruleset import Definition
from braziers.schema.settings import declarations

BUILT_IN_NAMES = re.compile(r"(braziers|wells)(-expansion)?|four-braziers")
TAKEN = frozenset(
    {"card", "cards", "count", "dice", "end", "fight", "house_rules", "income", "index", "luck"}
    | {"name", "options", "outcome", "own", "place", "statuses", "turns", "used", "waited"}
    | {"waiting", "shunya", "hp", "block", "weak", "damage", "decisions", "items", "keys", "values"}
    | {"enemy_hp", "enemy_block", "enemy_weak", "player_block", "player_weak", "get"}
)
"""Names that a position, a table or a design already has a use for."""
STEPS = ("start_turn", "after_place", "after_roll", "end_turn")
INSTEAD_OF_METHOD = {
    "place": "For what placing a card does, write after_place(self, card, slot).",
    "end": "For what ending the turn does, write end_turn(self).",
    **dict.fromkeys(
        ("refuse_roll", "refuse_end"), "Rolling and ending are always allowed, so that turns end."
    ),
    "__init__": "Declare state with a start, or write start_turn(self).",
}
DIGEST_LENGTH = 12


@dataclass
class Body:
    """What a class declares, with what it inherits from a designer's class."""

    kept: dict[str, Kept]
    defaults: dict[str, Any]
    settings: dict[str, OwnSetting] = field(default_factory=dict)
    methods: list[ast.FunctionDef] = field(default_factory=list)


def title_of(kind: type) -> str:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", kind.__name__)
    return " ".join(spaced.split())[:MAX_NAME_LENGTH]


def read_body(kind: Any, base: Definition[Any], written: Written) -> Body:
    inherited = base.own.kept if base.own else ()
    body = Body(
        {each.name: each for each in inherited}, dict(base.own.defaults if base.own else {})
    )
    for node in written.node.body:
        if isinstance(node, ast.FunctionDef):
            check_method(kind, body, written, node)
            body.methods.append(node)
        elif not (is_docstring(node) or isinstance(node, ast.Pass)):
            targets: Any = (
                node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", 0)]
            )
            if not all(isinstance(target, ast.Name) for target in targets):
                raise written.error(node, "Declare one setting, resource or state on each line.")
            for target in targets:
                if fault := declare(kind, base, body, target.id):
                    raise written.error(node, fault)
    numbers = {*base.declared(), *body.settings}
    for each in body.kept.values():
        for given in (each.start, each.most):
            if isinstance(given, str) and given not in numbers:
                raise written.error(
                    written.node, f'{each.name} names "{given}", which is no setting.'
                )
    return body


def declare(kind: Any, base: Definition[Any], body: Body, name: str) -> str:
    """Take one line of the class into `body`, or else say what is wrong with it."""
    value, settings = vars(kind).get(name), base.declared()
    if value is None and any(move.method == name for move in kind.MOVES):
        return ""
    if name in settings:
        try:
            given = value.default if isinstance(value, OwnSetting) else value
            body.defaults[name] = settings[name].kind.check(given)
        except ValueError as fault:
            return f"{name}: {fault}"
    elif not isinstance(value, Kept | OwnSetting):
        return (
            f'{name} is not a setting yet. Write {name} = setting({value!r}, "its meaning"), or '
            f"use resource or state for what changes in a fight.{if_misspelt(name, settings)}"
        )
    elif hasattr(kind.__base__, name) or name in body.kept or is_taken(name, value):
        return f'The name "{name}" is taken. Choose another, in lower case.'
    elif isinstance(value, OwnSetting):
        body.settings[name], body.defaults[name] = value, value.default
    else:
        offset = sum(each.size for each in body.kept.values())
        body.kept[name] = value._replace(name=name, offset=offset)
        resources = sum(each.size for each in body.kept.values() if each.is_resource)
        if offset + value.size > MAX_OWN_NUMBERS or resources > MAX_RESOURCES:
            return (
                f"A ruleset keeps {MAX_OWN_NUMBERS} numbers at most, and {MAX_RESOURCES} of them "
                "in resources. One that is per element, slot or card counts as four."
            )
    delattr(kind, name)
    return ""


def is_taken(name: str, value: object) -> bool:
    is_free = name == "income" and isinstance(value, OwnSetting)
    return (
        name != name.lower() or name.startswith(("_", "model_")) or (name in TAKEN and not is_free)
    )


def check_method(kind: Any, body: Body, written: Written, node: ast.FunctionDef) -> None:
    name, method = node.name, vars(kind).get(node.name)
    if name in INSTEAD_OF_METHOD:
        raise written.error(node, INSTEAD_OF_METHOD[name])
    is_twice = any(each.name == name for each in body.methods)
    if not isinstance(method, FunctionType) or is_twice or name in {*body.kept, *body.settings}:
        raise written.error(node, f'"{name}" is used twice, or has a decorator other than @move.')
    if not node.args.args:
        raise written.error(node, f"A method's first argument is self: def {name}(self).")
    replaced = getattr(kind.__base__, name, None)
    is_move = any(move.method == name for move in kind.MOVES)
    is_helper = name in vars(Actions) and name not in (*STEPS, "roll")
    is_new_move = "declared" in vars(method) and not is_move
    if replaced is not None and (not callable(replaced) or is_helper or is_new_move):
        raise written.error(
            node,
            f'The name "{name}" is taken. Choose another. A move can still be typed that way, with '
            f'@move(word="{name}").',
        )
    if replaced is not None and "declared" not in vars(method):
        wanted = list(signature(replaced).parameters)[1:]
        if len(wanted) != len(node.args.args) - 1:
            raise written.error(node, f"Write def {name}({', '.join(['self', *wanted])}).")


def check_uses(kind: Any, body: Body, written: Written, uses: Uses) -> None:
    """A misspelt name would otherwise be a method that nothing calls."""
    trees = [written.node, *(each.node for each in uses.functions.values())]
    called = {
        each.attr for tree in trees for each in ast.walk(tree) if isinstance(each, ast.Attribute)
    }
    refusals = {f"refuse_{move.method}": move for move in kind.MOVES if move.method}
    for node in body.methods:
        name = node.name
        if move := refusals.get(name):
            if len(node.args.args) != len(move.arguments) + 1:
                wanted = ", ".join(signature(getattr(kind, move.method)).parameters)
                raise written.error(node, f"It takes what its move takes: def {name}({wanted}).")
        elif not (
            name in called or hasattr(kind.__base__, name) or "declared" in vars(vars(kind)[name])
        ):
            known = [*refusals, *(each for each in dir(kind.__base__) if each[0] != "_")]
            raise written.error(
                node,
                f'Nothing calls "{name}".{if_misspelt(name, known)} '
                f"A move needs @move above it. The steps of a turn are {', '.join(STEPS)}.",
            )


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


def give_methods(
    kind: Any, body: Body, written: Written, uses: Uses, settings: type
) -> tuple[list[FunctionType], list[Passage], bool]:
    """All the functions, their passages of the rule book, and whether a built-in count changes."""
    context = Context(
        kind,
        body.kept,
        frozenset(declarations(settings).keys() - {"player_hp"}),
        frozenset(each.name for each in fields(kind)) - {"own"},
        frozenset(move.method for move in kind.MOVES),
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


def digest_of(
    kind: Any, base: Definition[Any], body: Body, uses: Uses, functions: list[Any]
) -> str:
    parts = [
        base.own.digest if base.own else base.name,
        sorted(body.settings),
        [each._replace(meaning="") for each in body.kept.values()],
        [
            (*each._replace(phrase="", arguments=()), [kind.name for kind in each.arguments])
            for each in kind.MOVES
        ],
        {name: value for name, value in uses.values.items() if isinstance(value, int | tuple)},
        {each.__name__: [vars(each)["shape"], repr(each.__defaults__)] for each in functions},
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
    inherited = base.own
    name.source = uses.source(written)
    own = OwnRules(
        source=name.source,
        digest=digest_of(kind, base, body, uses, functions),
        built_in=inherited.built_in if inherited else base.name or None,
        defaults=body.defaults,
        kept=tuple(body.kept.values()),
        changes_built_in_counts=changes or bool(inherited and inherited.changes_built_in_counts),
        uncompilable=why_uncompilable(functions) or (inherited.uncompilable if inherited else ""),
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
