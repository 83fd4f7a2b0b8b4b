"""Reading what a designer's class declares, and refusing its plain mistakes."""

import ast
from dataclasses import dataclass, field
from inspect import signature
from types import FunctionType
from typing import Any

from braziers.errors import if_misspelt
from braziers.frame.actions import Actions
from braziers.frame.calls import name_called
from braziers.frame.declarations import OwnSetting
from braziers.frame.named_rules import NAMED, OF_THE_FRAME, STEPS
from braziers.frame.source import Uses, Written
from braziers.frame.trees import is_docstring
from braziers.limits import MAX_OWN_NUMBERS, MAX_RESOURCES
from braziers.schema.own import Kept
from braziers.schema.ruleset import Definition

TAKEN = frozenset(
    {"card", "cards", "count", "dice", "end", "fight", "house_rules", "income", "index", "luck"}
    | {"name", "options", "outcome", "own", "place", "statuses", "turns", "used", "waited"}
    | {"waiting", "shunya", "hp", "block", "weak", "damage", "decisions", "items", "keys", "values"}
    | {"enemy_hp", "enemy_block", "enemy_weak", "player_block", "player_weak", "get"}
    | {"cards_placed", "cards_fired", "idle_turns", "most_of", "read_built_in", "change_built_in"}
)
"""Names that a position, a table or a design already has a use for."""
INSTEAD_OF_METHOD = {
    "place": "For what placing a card does, write after_place(self, card, slot).",
    "end": "For what ending the turn does, write end_turn(self).",
    **dict.fromkeys(
        ("refuse_roll", "refuse_end"), "Rolling and ending are always allowed, so that turns end."
    ),
    "__init__": "Declare state with a start, or write start_turn(self).",
}
LOWER_CASE = "Write its name in lower case."


@dataclass
class Body:
    """What a class declares, with what it inherits from a designer's class."""

    kept: dict[str, Kept]
    defaults: dict[str, Any]
    settings: dict[str, OwnSetting] = field(default_factory=dict)
    methods: list[ast.FunctionDef] = field(default_factory=list)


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
        return f'The name "{name}" is taken. Choose another.' if name.islower() else LOWER_CASE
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
    if any(ast.unparse(each) in ("property", "staticmethod") for each in node.decorator_list):
        raise written.error(
            node, f"Leave out the decorator. Make it a plain method, and call it as self.{name}()."
        )
    if not isinstance(method, FunctionType) or is_twice or name in {*body.kept, *body.settings}:
        raise written.error(node, f'"{name}" is used twice, or has a decorator other than @move.')
    if not node.args.args:
        raise written.error(node, f"A method's first argument is self: def {name}(self).")
    replaced = getattr(kind.__base__, name, None)
    is_move = any(move.method == name for move in kind.MOVES)
    is_frames = hasattr(Actions, name) or name in ("most_of", "read_built_in", "change_built_in")
    is_new_move = "declared" in vars(method) and not is_move
    if (is_frames and name not in OF_THE_FRAME) or (
        replaced is not None
        and (not callable(replaced) or is_new_move or is_by_accident(kind, written, node))
    ):
        raise written.error(
            node,
            f'The name "{name}" is taken. Choose another. A move can still be typed that way, with '
            f'@move(word="{name}").',
        )
    if replaced is not None and "declared" not in vars(method):
        wanted = list(signature(replaced).parameters)[1:]
        if len(wanted) != len(node.args.args) - 1:
            raise written.error(node, f"Write def {name}({', '.join(['self', *wanted])}).")


def is_by_accident(kind: Any, written: Written, node: ast.FunctionDef) -> bool:
    """A helper of the designer's has the name of a built-in rule that the manual leaves out."""
    name, replaced = node.name, getattr(kind.__base__, node.name)
    is_known = name in NAMED or any(name.removeprefix("refuse_") == it.method for it in kind.MOVES)
    return (
        not is_known
        and replaced.__module__.startswith("braziers.")
        and name in map(name_called, ast.walk(written.node))
        and "super" not in map(name_called, ast.walk(node))
    )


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
