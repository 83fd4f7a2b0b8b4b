"""What each hook, and `emit`, means under one ruleset.

Some hooks are the ruleset's own rules. The others are generated from its declarations, as
straight-line source, so that every verb and column is a constant to the compiler.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from braziers.compiler import advanced_moves, legal_moves
from braziers.compiler.columns import IDLE_TURNS, columns_of
from braziers.compiler.hooks import read_gauges, separate
from braziers.compiler.kernel_types import CompiledFight
from braziers.compiler.legal_moves import MOVES_IN_A_WORD, pack
from braziers.core import events, text_events
from braziers.core.elements import BOTH_DICE, SLOTS
from braziers.core.moves import Action
from braziers.core.program import ENEMY, NO_SENTENCE
from braziers.core.rule import rare_rule
from braziers.schema.counts import Count
from braziers.schema.moves import Argument, MoveForm
from braziers.schema.ruleset import Definition

TEXT_COUNTS: dict[object, str] = {
    (Argument.STATUS,): "status_count",
    (Argument.RULE,): "move_count",
}
"""The first arguments of the moves that only text makes, which are a ruleset's last."""


def hooks_for(ruleset: Definition[Any]) -> dict[str, Any]:
    columns = columns_of(ruleset.name)
    mechanics = ruleset.simulation.mechanics
    # The learner has a feature for the roll and for one reroll. It tries each result of any other.
    both = (form for form in ruleset.moves if form.rolls == BOTH_DICE)
    plain = [form for form in both if Argument.CARD not in form.arguments][:2]
    others = [form for form in ruleset.moves if form.rolls and form not in plain]
    rolling = " or ".join(f"verb == {form.verb:d}" for form in plain)
    return {
        "begin": ruleset.begin,
        "refusal": ruleset.refusal,
        "play": ruleset.play,
        "score": ruleset.simulation.score,
        "list_legal": move_lister(ruleset),
        "rolls_dice": define("rolls_dice(verb: int)", [f"return {rolling}"]),
        "dice_of_new_move": define(
            "dice_of_new_move(fight, action)",
            [
                *(f"if action.verb == {form.verb:d}: return {form.rolls}" for form in others),
                f"if not {is_use(ruleset)}: return 0",
                "return fight.content.program.moves[action.first].rerolled",
            ],
        ),
        "is_forbidden": define(
            "is_forbidden(fight, action, forbidden: int)",
            forbidding_source(ruleset),
            **{f"test_{bit}": mechanic.test for bit, mechanic in enumerate(mechanics)},
        ),
        "read_gauges": define(
            "read_gauges(fight, turn: int)",
            gauging_source(ruleset),
            **{gauge.column: gauge.read for gauge in ruleset.gauges},
        ),
        "COLUMNS": len(columns.names),
        "COUNTERS": len(columns.counters),
        "MEASURES": len(columns.measures),
        "MILESTONES": len(columns.milestones),
    }


def gauging_source(ruleset: Definition[Any]) -> Iterator[str]:
    columns = columns_of(ruleset.name)
    for gauge in ruleset.gauges:
        name = gauge.column
        yield f"fight.tally.turns[turn].measures[{columns.measures.index(name)}] = {name}(fight)"
        if gauge.at_the_end:
            yield f"fight.tally.row[{columns.names.index(name)}] = {name}(fight)"


def is_use(ruleset: Definition[Any]) -> str:
    """The test of whether `action` is one of a design's new moves."""
    uses = (form.verb for form in ruleset.moves if Argument.RULE in form.arguments)
    return f"({' or '.join(f'action.verb == {verb:d}' for verb in uses)})"


def define(header: str, body: Iterable[str], /, **names: Any) -> Any:
    """A function from its source. No user's text ever reaches this."""
    scope = {**names, "__name__": __name__}
    exec("\n    ".join([f"def {header}:", "pass", *body]), scope)
    return scope[header.partition("(")[0]]


def move_lister(ruleset: Definition[Any]) -> Any:
    """Lists the same moves in the same order as `Referee.legal_actions`.

    Moves that name no card are gathered as the bits of a word, which takes few branches.
    """
    lines = [
        "if fight.content.has_advanced_text: return list_advanced(fight, choices)",
        "size = bits = 0",
    ]
    tables: dict[str, Any] = {}
    gathered: list[int] = []

    def write_gathered() -> None:
        if gathered:
            name = f"table_{len(tables)}"
            tables[name] = np.resize(gathered, MOVES_IN_A_WORD + 2)
            lines.append(f"size = add_moves(choices, size, bits, {name}); bits = 0")
            gathered.clear()

    of_text = [form for form in ruleset.moves if form.arguments[:1] in TEXT_COUNTS]
    for form in ruleset.moves:
        if form in of_text or Argument.PICKED in form.arguments:
            continue
        firsts, seconds = shape_of(form)
        if Argument.CARD in form.arguments:
            write_gathered()
            lines.append(f"size = add_cards(fight, choices, size, {form.verb:d}, {seconds})")
            continue
        if len(gathered) + firsts * seconds > MOVES_IN_A_WORD:
            write_gathered()
        shape = f"{form.verb:d}, {firsts}, {seconds}, {form.unordered:d}"
        lines.append(f"bits |= allowed_moves(fight, {shape}) << {len(gathered)}")
        gathered += [pack(Action(form.verb, *each)) for each in np.ndindex(firsts, seconds)]
    write_gathered()
    lines.append("if fight.content.has_text:")
    for form in of_text:
        add = "add_each_with_cards" if Argument.CARD in form.arguments else "add_each"
        count = f"fight.content.program.{TEXT_COUNTS[form.arguments[:1]]}"
        lines.append(f"    size = {add}(fight, choices, size, {form.verb:d}, {count})")
    header = "list_legal(fight, choices: MoveList)"
    names = vars(legal_moves) | tables | {"list_advanced": advanced_lister(ruleset)}
    return separate(define(header, [*lines, "choices.size = size"], **names))


def shape_of(form: MoveForm) -> tuple[int, int]:
    """How many values each of two arguments can have, if they are slots or wells."""
    return SLOTS if form.arguments else 1, SLOTS if form.arguments[1:] else 1


def advanced_lister(ruleset: Definition[Any]) -> Any:
    lines = ["choices.size = 0"]
    for form in ruleset.moves:
        start, (slots, seconds) = f"fight, choices, {form.verb:d}", shape_of(form)
        count = TEXT_COUNTS.get(form.arguments[:1])
        firsts = f"fight.content.program.{count}" if count else slots
        if form.takes_option:
            lines.append(f"try_placings({start}, {seconds})")
        elif Argument.PICKED in form.arguments:
            lines.append(f"try_picks({start})")
        elif form.arguments[:1] == (Argument.CARD,):
            lines.append(f"try_cards({start}, {seconds})")
        elif Argument.CARD in form.arguments:
            lines.append(f"try_each_with_cards({start}, {firsts})")
        else:
            lines.append(f"try_each({start}, {firsts}, {seconds}, {form.unordered:d})")
    header = "list_advanced(fight, choices: MoveList)"
    return rare_rule(define(header, lines, **vars(advanced_moves)))


def forbidding_source(ruleset: Definition[Any]) -> Iterator[str]:
    for bit, mechanic in enumerate(ruleset.simulation.mechanics):
        verbs = " or ".join(f"action.verb == {verb:d}" for verb in mechanic.verbs)
        test = f" and test_{bit}(fight, action)" if mechanic.test else ""
        yield f"if forbidden & {1 << bit} and ({verbs}){test}: return True"
    place = f"{len(ruleset.simulation.mechanics)} + action.first"
    yield f"return {is_use(ruleset)} and (forbidden >> ({place})) & 1 == 1"


def credit_damage(fight: CompiledFight, damage: int) -> None:
    """Damage to the enemy goes to one column, and to a card only if its own text dealt it."""
    tally, column = fight.tally, 0
    if fight.running != NO_SENTENCE:
        column = tally.columns[fight.running]
        source = fight.content.program.sentences[fight.running].source
        if source < fight.content.card_count:
            tally.cards[source].damage += damage
    tally.row[column or tally.source] += damage


def emit_for(ruleset: Definition[Any], event: type) -> Any:
    """What `emit` does with one kind of event, or None if it does nothing."""
    if not (body := list(emit_source(ruleset, event))):
        return None
    return define("emit(fight, event)", body, read_gauges=read_gauges, credit_damage=credit_damage)


def emit_source(ruleset: Definition[Any], event: type) -> Iterator[str]:
    columns, simulation = columns_of(ruleset.name), ruleset.simulation

    def when(each: Count, statement: str) -> Iterator[str]:
        if each.event is event:
            guard = f"if event.{each.where[0]} == {each.where[1]:d}: " if each.where else ""
            yield guard + statement

    def amount_of(count: Count) -> str:
        return f"event.{count.field}" if count.field else "1"

    def cell(column: str) -> str:
        return f"fight.tally.row[{columns.names.index(column)}]"

    def first_time(column: str) -> str:
        return f"{cell(column)} = {cell(column)} or fight.turn"

    for index, counter in enumerate((simulation.income, *ruleset.counters)):
        measure = f"fight.tally.turns[fight.turn].measures[{index}]"
        yield from when(counter, f"{measure} += {amount_of(counter)}")
    for count in columns.counts:
        yield from when(count, f"{cell(count.column)} += {amount_of(count)}")
    for source in simulation.sources:
        column = columns.names.index(source.column)
        yield from when(source, f"fight.tally.source = {column}")
    for milestone in simulation.milestones:
        yield from when(milestone, first_time(milestone.column))

    if event is events.TurnStarted:
        yield "read_gauges(fight, fight.turn - 1)"
    elif event is events.Drew:
        yield "fight.tally.cards[event.card].drawn += 1"
    elif event is events.ShunyaArrived:
        yield first_time("shunya_arrived")
    elif event is events.EnemyHurt:
        yield "credit_damage(fight, event.damage)"
    elif event is text_events.LostHp:
        yield f"if event.side == {ENEMY}: credit_damage(fight, event.damage)"
    elif event is text_events.Ran:
        yield "fight.tally.ran[event.sentence] += 1"
    elif event is text_events.Modified:
        yield "fight.tally.ran[fight.running] += event.change != 0"
    elif event is text_events.LimitMet:
        yield f"fight.tally.row[{len(columns.names)}] = 1"
    elif event is simulation.card_placed or event is ruleset.card_acts:
        field = "placed" if event is simulation.card_placed else "fired"
        yield f"fight.tally.cards[event.card].{field}[event.slot] += 1"
        yield f"if event.card == fight.content.shunya: {first_time(f'shunya_{field}')}"
    if event is ruleset.card_acts:
        yield f"fight.tally.row[{IDLE_TURNS}] -= fight.tally.active_turn != fight.turn"
        yield "fight.tally.active_turn = fight.turn"
