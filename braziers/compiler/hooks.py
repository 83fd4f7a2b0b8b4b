"""What kernels call without knowing the ruleset, and what each call means under one.

Some hooks are the ruleset's own rules. The others are written out from its declarations, as
straight-line source, so that every verb and column is a constant to the compiler.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from braziers.compiler import legal_moves
from braziers.compiler.columns import IDLE_TURNS, columns_of
from braziers.compiler.workspace import Menu
from braziers.core import events
from braziers.core.dice import Roll
from braziers.core.elements import SLOTS
from braziers.core.fight import NO_CARD, Fight
from braziers.core.moves import Action
from braziers.schema.counts import Count
from braziers.schema.moves import Argument
from braziers.schema.ruleset import Ruleset


@dataclass(frozen=True)
class Hook:
    name: str


def hook(name: str) -> Any:
    return Hook(name)


begin: Callable[[Fight, int], None] = hook("begin")
refusal: Callable[[Fight, Action], int] = hook("refusal")
play: Callable[[Fight, Action, Roll], None] = hook("play")
score: Callable[[Fight, Action], float] = hook("score")
list_legal: Callable[[Fight, Menu], None] = hook("list_legal")
rolls_dice: Callable[[int], bool] = hook("rolls_dice")
is_forbidden: Callable[[Fight, Action, int], bool] = hook("is_forbidden")
read_gauges: Callable[[Fight, int], None] = hook("read_gauges")

COLUMNS: int = hook("COLUMNS")
COUNTERS: int = hook("COUNTERS")
MEASURES: int = hook("MEASURES")
MILESTONES: int = hook("MILESTONES")


def bindings(ruleset: Ruleset[Any, Any]) -> dict[str, Any]:

    columns = columns_of(ruleset.name)
    mechanics = ruleset.simulation.mechanics
    rolling = " or ".join(f"verb == {form.verb:d}" for form in ruleset.moves if form.rolls)
    return {
        "begin": ruleset.begin,
        "refusal": ruleset.refusal,
        "play": ruleset.play,
        "score": ruleset.simulation.score,
        "list_legal": written(
            "list_legal(fight, menu: Menu)", listing(ruleset), **vars(legal_moves)
        ),
        "rolls_dice": written("rolls_dice(verb: int)", [f"return {rolling}"]),
        "is_forbidden": written(
            "is_forbidden(fight, action: Action, forbidden: int)",
            forbidding(ruleset),
            **{f"test_{bit}": mechanic.test for bit, mechanic in enumerate(mechanics)},
        ),
        "read_gauges": written(
            "read_gauges(fight, turn: int)",
            [
                f"fight.tally.turns[turn].measures[{columns.measures.index(name)}] = {name}(fight)"
                for name in columns.gauges
            ],
            **{gauge.column: gauge.read for gauge in ruleset.gauges},
        ),
        "COLUMNS": len(columns.names),
        "COUNTERS": len(columns.counters),
        "MEASURES": len(columns.measures),
        "MILESTONES": len(columns.milestones),
    }


def written(header: str, body: Iterable[str], /, **names: Any) -> Any:
    """A function from its source. No user's text ever reaches this."""
    scope = {"Action": Action, "Menu": Menu, **names, "__name__": __name__}
    exec("\n    ".join([f"def {header}:", "pass", *body]), scope)
    return scope[header.partition("(")[0]]


def listing(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    """The same moves in the same order as `Referee.legal_actions`."""
    yield "size = 0"
    for form in ruleset.moves:
        firsts, seconds = (SLOTS if place < len(form.arguments) else 1 for place in range(2))
        if Argument.CARD in form.arguments:
            yield f"size = offer_cards(fight, menu, size, {form.verb:d}, {seconds})"
        else:
            shape = f"{form.verb:d}, {firsts}, {seconds}, {form.unordered:d}"
            yield f"size = offer_all(fight, menu, size, {shape})"
    yield "menu.size = size"


def forbidding(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    for bit, mechanic in enumerate(ruleset.simulation.mechanics):
        verbs = " or ".join(f"action.verb == {verb:d}" for verb in mechanic.verbs)
        test = f" and test_{bit}(fight, action)" if mechanic.test else ""
        yield f"if forbidden & {1 << bit} and ({verbs}){test}: return True"
    yield "return False"


def tallier(ruleset: Ruleset[Any, Any], event: type) -> Any:
    """What `emit` does with one kind of event."""
    return written("emit(fight, event)", tallying(ruleset, event), read_gauges=read_gauges)


def tallying(ruleset: Ruleset[Any, Any], event: type) -> Iterator[str]:
    columns, simulation = columns_of(ruleset.name), ruleset.simulation

    def when(each: Count, statement: str) -> Iterator[str]:
        if each.event is event:
            guard = f"if event.{each.where[0]} == {each.where[1]:d}: " if each.where else ""
            yield guard + statement

    def cell(column: str) -> str:
        return f"fight.tally.row[{columns.names.index(column)}]"

    def first_time(column: str) -> str:
        return f"{cell(column)} = {cell(column)} or fight.turn"

    for index, counter in enumerate((simulation.income, *ruleset.counters)):
        measure = f"fight.tally.turns[fight.turn].measures[{index}]"
        yield from when(counter, f"{measure} += event.{counter.field}")
    for count in columns.counts:
        amount = f"event.{count.field}" if count.field else "1"
        yield from when(count, f"{cell(count.column)} += {amount}")
    for source in simulation.sources:
        column = columns.names.index(source.column)
        card = "event.card" if event is ruleset.card_acts else NO_CARD
        yield from when(source, f"fight.tally.source = {column}; fight.tally.card = {card}")
    for milestone in simulation.milestones:
        yield from when(milestone, first_time(milestone.column))

    if event is events.TurnStarted:
        yield "read_gauges(fight, fight.turn - 1)"
    elif event is events.Drew:
        yield "fight.tally.cards[event.card].drawn += 1"
    elif event is events.ShunyaArrived:
        yield first_time("shunya_arrived")
    elif event is events.EnemyHurt:
        yield "fight.tally.row[fight.tally.source] += event.damage"
        yield f"if fight.tally.card != {NO_CARD}:"
        yield "    fight.tally.cards[fight.tally.card].damage += event.damage"
    elif event is simulation.card_placed or event is ruleset.card_acts:
        deed = "placed" if event is simulation.card_placed else "fired"
        yield f"fight.tally.cards[event.card].{deed}[event.slot] += 1"
        yield f"if event.card == fight.content.shunya: {first_time(f'shunya_{deed}')}"
    if event is ruleset.card_acts:
        yield f"fight.tally.row[{IDLE_TURNS}] -= fight.tally.active_turn != fight.turn"
        yield "fight.tally.active_turn = fight.turn"
