"""A designer's function as both the board and the compiler run it, and its plain mistakes.

`self.heat += 2` becomes a call that logs the gain, and `self.cost` reads the design's setting. Each
node keeps its line, so errors point at what the designer wrote.
"""

import ast
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from inspect import signature
from types import FunctionType
from typing import Any

from braziers.errors import did_you_mean, nearest
from braziers.frame import keeping
from braziers.frame.calls import name_called
from braziers.frame.keeping import Fall
from braziers.frame.named_rules import KEEPING_COUNTS, ON_A_CARD, ON_ONE_OF_FOUR
from braziers.frame.source import Written
from braziers.frame.trees import expression, function_from, shape_of
from braziers.schema.own import FIRST_CODE, Kept

HELPERS = {
    "_adjust": keeping.adjust,
    "_assign": keeping.assign,
    "_one_of_four": keeping.one_of_four,
    "_with_card": keeping.with_card,
    "_another_round": keeping.another_round,
}
NOT_ASSIGNED = {
    "hp": "Use self.deal, self.hurt or self.heal, which log it and can end the fight.",
    "block": "Use self.gain_block.",
    "weak": "Use self.weaken.",
    "card": "Use self.fire, self.discard, self.exhaust or self.slide_card.",
    "size": "Use self.draw_cards or self.discard_from_hand.",
    "number": "Use self.set_dice.",
    "element": "Use self.set_dice.",
    **dict.fromkeys(("turn", "phase", "rolls"), "The frame keeps that."),
}
OTHER_NAMES = {
    "hp": "player.hp",
    "player_hp": "player.hp",
    "enemy_hp": "enemy.hp",
    "block": "player.block",
    "dice": "number, self.element",
}
HIDDEN = ("dice_key", "shuffle_key", "shuffles")
WHOLE = "The rules hold whole numbers only."


@dataclass(frozen=True)
class Context:
    """The class whose code is being rewritten."""

    kind: Any
    kept: Mapping[str, Kept]
    settings: frozenset[str]
    fields: frozenset[str]
    falls: Mapping[str, Fall]
    acting: frozenset[str]
    scope: dict[str, Any]


class Rewriter(ast.NodeTransformer):
    def __init__(self, context: Context, written: Written, node: ast.FunctionDef) -> None:
        self.context, self.written = context, written
        first = node.args.args[0].arg if node.args.args else ""
        self.me = first if node is not written.node or first in ("self", "fight") else ""
        self.name, self.fall = node.name, context.falls[node.name]
        self.changes_built_in_counts = self.calls_super = False

    def own_name(self, node: ast.AST) -> str:
        """NAME, if this is `self.NAME`."""
        if not isinstance(node, ast.Attribute) or not isinstance(node.value, ast.Name):
            return ""
        return node.attr if node.value.id == self.me else ""

    def made(self, template: str, like: Any, *parts: Any) -> Any:
        """`me` in the template is the fight."""
        return expression(template, like, *parts, me=self.me)

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        name, context = self.own_name(node), self.context
        is_stored = not isinstance(node.ctx, ast.Load)
        if kept := context.kept.get(name):
            if is_stored and (kept.per or kept.is_resource):
                which = f"self.{name}[{kept.per}]" if kept.per else f"self.{name}"
                raise self.written.error(node, f"Change one number at a time, as in {which} = 0.")
            # Four numbers are a tuple, since a slice would be a copy here and a view when compiled.
            numbers = ", ".join(f"me.own[{kept.offset + at}]" for at in range(kept.size))
            return self.stored_like(node, self.made(numbers, node))
        if name in context.settings or self.own_name(node.value) == "rules":
            if is_stored:
                raise self.written.error(
                    node, "A setting stays as it is during a fight. Declare state for what changes."
                )
            if node.attr not in context.settings | {"player_hp"}:
                raise self.written.error(node, self.unknown(node.attr))
            return self.made(f"me.rules.{node.attr}", node)
        if is_stored and node.attr in NOT_ASSIGNED:
            raise self.written.error(
                node, f"That cannot be set directly. {NOT_ASSIGNED[node.attr]}"
            )
        if name in HIDDEN or (node.attr == "cards" and self.own_name(node.value) == "draw_pile"):
            raise self.written.error(
                node, "That is hidden from the player, so no rule reads it. Use self.draw_cards."
            )
        if name and name not in context.fields:
            is_method = callable(getattr(context.kind, name, None))
            raise self.written.error(
                node, f"Call it, as in self.{name}()." if is_method else self.unknown(name)
            )
        return self.generic_visit(node)

    def unknown(self, name: str) -> str:
        if name in OTHER_NAMES:
            return f"Write self.{OTHER_NAMES[name]}."
        context = self.context
        known = [*context.kept, *context.settings, *dir(context.kind)]
        near = nearest(name, (each for each in known if not each.startswith("_")))
        way_out = did_you_mean(near) if near else "Declare it with setting, resource or state."
        return f'The ruleset has no "{name}". {way_out}'

    def stored_like(self, node: Any, new: Any) -> Any:
        new.ctx = node.ctx
        return new

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        name = self.own_name(node.value)
        kept = self.context.kept.get(name)
        if kept and not kept.per:
            raise self.written.error(node, f"{name} is one number. Leave out the brackets.")
        if isinstance(node.slice, ast.Slice) or not (kept or name in ("slots", "wells")):
            return self.generic_visit(node)
        if kept and kept.is_resource and not isinstance(node.ctx, ast.Load):
            raise self.written.error(node, "Change a resource on a line of its own.")
        where = (
            f"me.own[{kept.offset} + _one_of_four(_0)]" if kept else f"me.{name}[_one_of_four(_0)]"
        )
        return self.stored_like(node, self.made(where, node, self.visit(node.slice)))

    def code_of(self, target: ast.expr, is_sum: bool) -> Any:
        """The code of the resource that is assigned to, if it is one."""
        is_indexed = isinstance(target, ast.Subscript)
        name = self.own_name(target.value if isinstance(target, ast.Subscript) else target)
        kept, counts = self.context.kept.get(name), dict(self.context.kind.COUNTS)
        is_plain = self.name in KEEPING_COUNTS or (self.name == "refill_energy" and not is_sum)
        if kept and kept.is_resource and is_indexed == bool(kept.per):
            code = FIRST_CODE + kept.offset
        elif not is_plain and name in counts and is_indexed == (name == "wells"):
            code = counts[name]
            self.changes_built_in_counts |= self.fall != Fall.PRICE
        else:
            return None
        if isinstance(target, ast.Subscript):
            return self.made(f"{code:d} + _one_of_four(_0)", target, self.visit(target.slice))
        return self.made(f"{code:d}", target)

    def changed(self, helper: str, node: ast.stmt, code: Any, value: Any) -> ast.stmt:
        call = self.made(f"{helper}(me, _0, _1, {self.fall:d})", node, code, value)
        return ast.copy_location(ast.Expr(call), node)

    def visit_Assign(self, node: ast.Assign) -> Any:
        if len(node.targets) == 1 and (code := self.code_of(node.targets[0], is_sum=False)):
            return self.changed("_assign", node, code, self.visit(node.value))
        return self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        self.refuse_division(node)
        is_sum, before = isinstance(node.op, ast.Add | ast.Sub), deepcopy(node.target)
        if not (code := self.code_of(node.target, is_sum)):
            return self.generic_visit(node)
        if is_sum:
            sign = "-" if isinstance(node.op, ast.Sub) else ""
            change = self.made(f"{sign}_0", node, self.visit(node.value))
            return self.changed("_adjust", node, code, change)
        before.ctx = ast.Load()
        level = ast.copy_location(ast.BinOp(before, node.op, node.value), node)
        return self.changed("_assign", node, code, self.visit(level))

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.visit(ast.copy_location(plain, node))

    def refuse_division(self, node: ast.BinOp | ast.AugAssign) -> None:
        if isinstance(node.op, ast.Div):
            raise self.written.error(node, f"{WHOLE} Write // for /, which rounds down.")

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        self.refuse_division(node)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> Any:
        """A flag is kept as a number, which is never True itself."""
        equal = {ast.Is: ast.Eq, ast.IsNot: ast.NotEq}
        for at, right in enumerate(node.comparators):
            if isinstance(right, ast.Constant) and isinstance(right.value, bool):
                node.ops[at] = equal.get(type(node.ops[at]), type(node.ops[at]))()
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> Any:
        called = name_called(node.value)
        if called in ("log", "print"):
            self.check_said(node.value)
        elif called and self.me and any(each.per == "card" for each in self.context.kept.values()):
            forget = ast.Expr(self.made("me.forget_card_states()", node))
            return [self.generic_visit(node), ast.copy_location(forget, node)]
        return self.generic_visit(node)

    def check_said(self, call: Any) -> None:
        """Simulations leave out all that is only said."""
        for each in ast.walk(call):
            if (name := name_called(each)) in self.context.acting:
                raise self.written.error(
                    call, f"{name} changes the fight. Call it on a line of its own, before this."
                )
        tones = [*call.args[1:], *(each.value for each in call.keywords if each.arg == "tone")]
        if name_called(call) == "log" and not all(map(is_tone, tones)):
            raise self.written.error(
                call, 'Give the line as one f-string. A tone after it is "good" or "bad".'
            )

    def visit_Constant(self, node: ast.Constant) -> Any:
        if isinstance(node.value, float):
            percent = round(100 * node.value)
            raise self.written.error(
                node, f"{WHOLE} For x * {node.value}, write x * {percent} // 100."
            )
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        name, kind = self.own_name(node.func), self.context.kind
        is_super = (
            isinstance(node.func, ast.Attribute) and ast.unparse(node.func.value) == "super()"
        )
        if isinstance(node.func, ast.Attribute) and is_super:
            name, kind, self.calls_super = node.func.attr, kind.__base__, True
        if not name:
            return self.generic_visit(node)
        if not callable(method := getattr(kind, name, None)):
            is_value = name in (*self.context.kept, *self.context.settings, *self.context.fields)
            raise self.written.error(
                node,
                f"{name} is not a method. Leave out the ()." if is_value else self.unknown(name),
            )
        try:
            bound = signature(method).bind(
                None, *node.args, **{str(k.arg): k.value for k in node.keywords}
            )
        except TypeError:
            wanted = ", ".join(list(signature(method).parameters)[1:])
            raise self.written.error(node, f"Call it as self.{name}({wanted}).") from None
        bound.apply_defaults()
        given = [
            self.visit(each) if isinstance(each, ast.AST) else self.made(repr(each), node)
            for each in bound.args[1:]
        ]
        if name == "resolve" and not is_super and self.name not in ("end_turn", "resolve"):
            raise self.written.error(node, "Its choices belong to the turn's end. Use self.fire.")
        listed = ", ".join(
            self.guarded(name, argument, f"_{at}")
            for at, argument in enumerate(list(bound.arguments)[1:])
        )
        if is_super:
            self.context.scope[f"_super_{name}"] = method
        template = f"_super_{name}(me, {listed})" if is_super else f"me.{name}({listed})"
        return self.made(template, node, *given)

    def guarded(self, rule: str, argument: str, given: str) -> str:
        """The built-in rules trust their slots and wells."""
        built_in = next(each for each in self.context.kind.__mro__ if "COUNTS" in vars(each))
        if not (
            rule in ON_ONE_OF_FOUR and hasattr(built_in, rule) and argument in ("slot", "well")
        ):
            return given
        return f"_with_card(me, {given})" if rule in ON_A_CARD else f"_one_of_four({given})"

    def visit_While(self, node: ast.While) -> Any:
        self.generic_visit(node)
        rounds = f"_rounds_{node.col_offset}"

        def counted(value: str) -> ast.stmt:
            target = ast.Name(rounds, ast.Store())
            return ast.copy_location(ast.Assign([target], self.made(value, node)), node)

        node.body.insert(0, counted(f"_another_round({rounds})"))
        return [counted("0"), node]


def is_tone(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return is_tone(node.body) and is_tone(node.orelse)
    return isinstance(node, ast.Constant) and node.value in ("good", "bad", "note")


def check_fight_is_named(context: Context, written: Written, node: ast.AST, me: str) -> None:
    """Under another name, the fight's resources and settings would not be recognised."""
    for parent in ast.walk(node):
        for child in ast.iter_child_nodes(parent):
            if not isinstance(child, ast.Name) or child.id != me or hasattr(parent, "attr"):
                continue
            if isinstance(parent, ast.Call) and isinstance(parent.func, ast.Name):
                code = getattr(context.scope.get(parent.func.id), "__code__", None)
                is_first = child in parent.args[:1]
                if code is None or (is_first and code.co_varnames[:1] in (("self",), ("fight",))):
                    continue
            raise written.error(
                child,
                f"{me} can be handed only to a function whose first argument is named fight. "
                "To run a rule that you replace, call it on super().",
            )


def rewritten(
    context: Context, written: Written, node: ast.FunctionDef, original: FunctionType
) -> tuple[FunctionType, Rewriter]:
    given = node.args
    if given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs:
        raise written.error(node, "Give each argument a plain name, with no * or /.")
    rewriter, tree = Rewriter(context, written, node), deepcopy(node)
    check_fight_is_named(context, written, node, rewriter.me)
    tree.decorator_list, tree.returns, tree.args.defaults = [], None, []
    for argument in tree.args.args:
        argument.annotation = None
    function = function_from(rewriter.visit(tree), written.file, context.scope)
    function.__defaults__ = original.__defaults__
    vars(function).update(vars(original), is_method=True, tree=tree, shape=shape_of(tree))
    vars(function).update(written=written, me=rewriter.me)
    return function, rewriter
