"""From a class's moves: their verbs, their notation, and the methods that `core/playing.py` calls.

Those are written as straight-line source, so that every verb is a constant to the compiler.
"""

import linecache
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from hashlib import sha256
from inspect import signature
from typing import Any, NamedTuple

from braziers.core import moves as shared
from braziers.core.elements import BOTH_DICE
from braziers.core.fight import Fight, Phase, emit
from braziers.core.moves import Action, Refusal, Verb
from braziers.core.words import mid_sentence
from braziers.errors import RulesError
from braziers.frame.events import Made
from braziers.frame.wording import card_name, element_name, slot_name
from braziers.limits import MAX_OWN_MOVES, MAX_OWN_VERBS
from braziers.schema.moves import Argument, MoveForm

KINDS = {
    "slot": Argument.SLOT,
    "element": Argument.WELL,
    "well": Argument.WELL,
    "card": Argument.CARD,
    "status": Argument.STATUS,
}
"""By the last word of an argument's name."""
NAMERS: dict[Argument, Callable[[int], str]] = {
    Argument.SLOT: slot_name,
    Argument.WELL: element_name,
    Argument.CARD: card_name,
}
PHASES = {"before": (Phase.PLACE, Refusal.ROLLED), "after": (Phase.ROLLED, Refusal.NOT_ROLLED)}
NEEDED = ("place", "roll", "end", "skip")


class DeclaredMove(NamedTuple):
    word: str
    phrase: str
    arguments: tuple[Argument, ...] = ()
    method: str = ""
    when: str | None = None
    rolls: int = 0
    unordered: bool = False
    is_own: bool = False
    """A designer's move is logged for them, and limited."""
    is_removed: bool = False


FRAME_MOVES = (
    DeclaredMove("place", "Place {} in {}", (Argument.CARD, Argument.SLOT)),
    DeclaredMove("roll", "Roll", method="roll", rolls=BOTH_DICE),
    DeclaredMove("end", "End the turn"),
    DeclaredMove("use", "Use {}", (Argument.RULE,)),
    DeclaredMove("use with", "Use {} with {}", (Argument.RULE, Argument.CARD)),
    DeclaredMove("pick", "Pick {}", (Argument.PICKED,)),
)
"""In the order of `Verb`. A move's code is its place in its class's MOVES."""


def arguments_of(method: Any, is_own: bool) -> tuple[Argument, ...]:
    names = list(signature(method).parameters)[1:]
    kinds = tuple(KINDS.get(name.rpartition("_")[2], Argument.RULE) for name in names)
    if is_own and (not NAMERS.keys() >= set(kinds) or len(kinds) > 2 or Argument.CARD in kinds[1:]):
        raise RulesError(
            f'The move "{method.__name__}" takes ({", ".join(names)}). A move takes two arguments '
            "at most, whose names end in slot, element or card, as in (self, slot, to_slot). "
            "A card, which is one in your hand, comes first."
        )
    return kinds


def declared_move(method: Any, is_own: bool) -> DeclaredMove:
    given, arguments = vars(method)["declared"], arguments_of(method, is_own)
    between = " and " if given.unordered else " to "
    if len(set(arguments)) > 1:
        between = " with "
    usual = f"{given.word.capitalize()} {between.join('{}' for _ in arguments)}".strip()
    phrase = given.phrase or usual
    rest = phrase.replace("{}", "")
    if is_own and (phrase.count("{}") != len(arguments) or "{" in rest or "}" in rest):
        raise RulesError(
            f'The phrase "{phrase}" needs one {{}} for each argument of "{method.__name__}", and '
            f'no other braces, as in "{usual}".'
        )
    if given.unordered and arguments not in ((Argument.SLOT,) * 2, (Argument.WELL,) * 2):
        raise RulesError(
            f'"{method.__name__}" is unordered, which takes two slots or two elements.'
        )
    rules = given.when, given.rolls, given.unordered
    return DeclaredMove(given.word, phrase, arguments, method.__name__, *rules, is_own)


def replacing(old: DeclaredMove, new: DeclaredMove, has_phrase: bool) -> DeclaredMove:
    """What `@move` does not say again stays as it was."""
    if old.arguments == new.arguments:
        phrase = new.phrase if has_phrase else old.phrase
        new = new._replace(phrase=phrase, unordered=new.unordered or old.unordered)
    rolls = new.rolls or (0 if new.when == "before" else old.rolls)
    return new._replace(word=old.word, when=new.when or old.when, rolls=rolls)


def moves_of(kind: Any, is_own: bool) -> tuple[DeclaredMove, ...]:
    moves = list(kind.MOVES)
    for name, member in vars(kind).items():
        at = next((at for at, each in enumerate(moves) if each.method == name), None)
        if member is None and at is not None:
            if moves[at].word in NEEDED:
                raise RulesError(f'A fight cannot go on without the move "{name}".')
            moves[at] = moves[at]._replace(is_removed=True)
        elif "declared" in getattr(member, "__dict__", ()):
            new = declared_move(member, is_own)
            if at is not None and at >= len(FRAME_MOVES):
                moves[at] = replacing(moves[at], new, bool(vars(member)["declared"].phrase))
            elif (
                any(each.word == new.word for each in moves)
                or not new.word.replace(" ", "_").isidentifier()
            ):
                raise RulesError(f'"{new.word}" cannot be a new move: choose another name for it.')
            else:
                moves.append(new)
    if sum(each.is_own for each in moves) > MAX_OWN_VERBS:
        raise RulesError(f"A ruleset declares {MAX_OWN_VERBS} moves of its own at most.")
    return tuple(moves)


def forms_of(moves: Iterable[DeclaredMove], verbs: Iterable[IntEnum]) -> tuple[MoveForm, ...]:
    """The moves that only text makes come last, as the compiled list of moves has them."""
    forms = [
        MoveForm(
            verb,
            each.phrase,
            each.arguments,
            each.rolls,
            each.unordered,
            joined_by="with" if verb == Verb.USE_WITH else "",
            takes_option=verb == Verb.PLACE,
        )
        for each, verb in zip(moves, verbs, strict=True)
        if not each.is_removed
    ]

    def place(form: MoveForm) -> tuple[bool, bool]:
        return shared.is_of_text(form.verb), Argument.STATUS in form.arguments

    return tuple(sorted(forms, key=place))


def call(method: str, move: DeclaredMove) -> str:
    return f"self.{method}({', '.join(('action.first', 'action.second')[: len(move.arguments)])})"


def refusing(kind: Any) -> Iterator[str]:
    for verb, move in enumerate(kind.MOVES):
        if verb < len(FRAME_MOVES) or move.is_removed:
            continue
        yield f"if action.verb == {verb}:"
        timing = "pass"
        if move.when:
            phase, reason = PHASES[move.when]
            timing = f"if self.phase != Phase.{phase.name}: return Refusal.{reason.name}"
        if move.is_own:
            yield f"    {timing}"
            yield "    if self.own_moves >= MAX_OWN_MOVES: return Refusal.TOO_MANY"
        if Argument.CARD in move.arguments:
            yield "    if not is_in_hand(self, action.first): return Refusal.NOT_IN_HAND"
        if move.is_own and move.unordered:
            yield "    if action.first == action.second: return Refusal.BY_A_RULE"
        method = f"refuse_{move.method}"
        if hasattr(kind, method):
            yield f"    if reason := {call(method, move)}: return reason"
        yield f"    {timing}"  # Last for a built-in move, which orders its own reasons.
        yield "    return 0"
    yield "return Refusal.BY_A_RULE"


def making(kind: Any) -> Iterator[str]:
    for verb, move in enumerate(kind.MOVES):
        if move.method and not move.is_removed:
            yield f"if action.verb == {verb}:"
            if move.is_own:
                yield "    self.own_moves += 1"
                yield f"    emit(self, Made({verb}))"
                yield "    self.log(as_made(self, action), 'move')"
            yield f"    {call(move.method, move)}"


def as_made(fight: Any, action: Action) -> str:
    move = fight.MOVES[action.verb]
    namers = NAMERS | ({Argument.SLOT: element_name} if fight.definition.slot_elements else {})
    named = (namers[kind](value) for kind, value in zip(move.arguments, action[1:], strict=False))
    return f"You {mid_sentence(move.phrase.format(*named))}"


def write_method(kind: type, header: str, body: Iterable[str], **names: object) -> None:
    """Give a class a method, from source that holds no text of a user's but checked names."""
    source = "\n    ".join([f"def {header}:", "pass", *body]) + "\n"
    file = f"<written {sha256(source.encode()).hexdigest()[:12]}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    scope: dict[str, Any] = {**names, "__name__": __name__, "Action": Action, "Fight": Fight}
    exec(compile(source, file, "exec"), scope)
    method = scope[header.partition("(")[0]]
    vars(method)["is_method"] = True
    setattr(kind, method.__name__, method)


def declare_moves(kind: Any, is_own: bool) -> None:
    kind.MOVES = moves_of(kind, is_own)
    names = [move.word.upper().replace(" ", "_") for move in kind.MOVES]
    make_enum: Any = IntEnum
    kind.Verb = make_enum("Verb", names, start=0)
    kind.FORMS = forms_of(kind.MOVES, kind.Verb)
    used = {"Phase": Phase, "Refusal": Refusal, "MAX_OWN_MOVES": MAX_OWN_MOVES}
    used |= {"is_in_hand": shared.is_in_hand, "emit": emit, "Made": Made, "as_made": as_made}
    write_method(kind, "refuse_declared(self, action: Action)", refusing(kind), **used)
    write_method(kind, "make_declared(self, action: Action)", making(kind), **used)
    rolling = (
        f"if verb == {form.verb:d}: return {form.rolls}" for form in kind.FORMS if form.rolls
    )
    write_method(kind, "dice_rolled_by(self, verb: int)", [*rolling, "return 0"])
