"""Scenarios: a position, scripted dice, moves, and what should come of them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictStr

from braziers.checks import Flag, Model, between, checked, folded, refuse_newer, tidy
from braziers.core.dice import Roll
from braziers.core.fight import Fight
from braziers.design import Design
from braziers.design.content import Card, Cards
from braziers.design.design_file import RulesetName
from braziers.errors import BraziersError, DesignError, ScenarioError, advice, quoted
from braziers.files import REPLAY_FORMAT, parse_json, read_text
from braziers.limits import MAX_CARDS, MAX_COLUMNS, MAX_MOVES, MAX_NAME_LENGTH, PILE_CAPACITY
from braziers.play.referee import Referee
from braziers.play.script import Script
from braziers.schema.settings import ELEMENT_DIE, NUMBER_DIE

VERSION = 1
UNORDERED = ("hand", "exhausted", "legal_moves")
NOT_A_FIELD = ": this is not a field."


def as_roll(pair: object) -> Roll:
    if not isinstance(pair, (list, tuple)) or len(pair) != 2:
        raise ValueError(f"{quoted(pair)} is not a [number, element] pair.")
    return Roll(
        NUMBER_DIE.code(NUMBER_DIE.face(pair[0])), ELEMENT_DIE.code(ELEMENT_DIE.face(pair[1]))
    )


Order = Annotated[tuple[StrictStr, ...], Field(max_length=PILE_CAPACITY)]


class Plan(Model):
    """A scenario apart from its design."""

    name: StrictStr = ""
    start: dict[str, Any] | None = None
    dice: Annotated[
        tuple[Annotated[Roll, BeforeValidator(as_roll)], ...], Field(max_length=MAX_MOVES)
    ] = ()
    reshuffles: Annotated[tuple[Order, ...], Field(max_length=MAX_MOVES)] = ()
    moves: Annotated[tuple[StrictStr, ...], Field(max_length=MAX_MOVES)] = ()
    expect: dict[str, Any] = Field(default_factory=dict, max_length=MAX_COLUMNS)


class Scenario(Plan):
    version: Annotated[int, between(1, VERSION)] = 1
    ruleset: RulesetName
    rules: Any = None
    cards: Cards = ()
    default_cards: Flag = True
    enemy: Any = None


@dataclass(frozen=True)
class Result:
    name: str
    faults: list[str]
    """Empty if the scenario passed."""


def read_scenario(data: object) -> Scenario:
    if isinstance(data, Mapping) and data.get("format") == REPLAY_FORMAT:
        raise ScenarioError(
            "this is a replay, not a scenario. Open it with bz.Replay.load(path).game(), "
            "whose save_scenario writes one."
        )
    refuse_newer(data, VERSION, ScenarioError, "version")
    return checked(Scenario, data, ScenarioError)


def with_default_cards(ruleset: str, cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple({folded(card.name): card for card in (*Design(ruleset).cards, *cards)}.values())


def referee_of(scenario: Scenario) -> Referee:
    """Nothing is dealt, so copies that would not fit in a deck are dropped, not refused."""
    cards = scenario.cards
    if scenario.default_cards:
        cards = with_default_cards(scenario.ruleset, cards)
    if sum(card.copies for card in cards) > MAX_CARDS:
        cards = tuple(card.model_copy(update={"copies": 0}) for card in cards)
    design = Design(scenario.ruleset, rules=scenario.rules, cards=cards, enemy=scenario.enemy)
    with suppress(DesignError):  # A scenario's name can be empty or unprintable, unlike a design's.
        design = design.replace(name=tidy(scenario.name)[:MAX_NAME_LENGTH])
    return Referee(design)


def arranged(referee: Referee, position: Mapping[str, Any] | None) -> Fight:
    start = checked(referee.ruleset.start, position or {}, ScenarioError, "start")
    fight = referee.unopened()
    try:
        referee.ruleset.arrange(fight, start, referee.names)
    except ValueError as fault:
        raise ScenarioError(f"start: {fault}") from None
    return fight


def script_of(referee: Referee, plan: Plan) -> Script:
    try:
        orders = tuple(tuple(map(referee.names.card, order)) for order in plan.reshuffles)
    except ValueError as fault:
        raise ScenarioError(f"reshuffles: {fault}") from None
    return Script(plan.dice, orders)


def set_up(scenario: Scenario) -> tuple[Referee, Fight]:
    referee = referee_of(scenario)
    return referee, arranged(referee, scenario.start)


def ending(referee: Referee, fight: Fight) -> dict[str, Any]:
    """All that `expect` can name."""
    return referee.describe(fight) | {"legal_moves": referee.legal_moves(fight)}


def play_through(scenario: Scenario) -> dict[str, Any]:
    """The position that the scenario's moves lead to, with its legal moves."""
    referee, fight = set_up(scenario)
    script = script_of(referee, scenario)
    for number, move in enumerate(scenario.moves, start=1):
        try:
            action = referee.allowed(fight, move)
        except BraziersError as fault:
            raise ScenarioError(f"move {number}: {fault}") from None
        if referee.rolls(action) and not script.has_dice:
            raise ScenarioError(f"move {number}: Can't {move}: the scenario has run out of dice.")
        fight, script = script.after(referee, fight, action)
    return ending(referee, fight)


def comparable(value: Any) -> Any:
    """Names match in any letter case and spacing, and true is not 1."""

    def plain(entry: Any) -> Any:
        return folded(entry) if isinstance(entry, str) else (isinstance(entry, bool), entry)

    return list(map(plain, value)) if isinstance(value, list) else plain(value)


def differences(field: str, expected: Any, got: Any) -> Iterator[str]:
    """A line for each expected field that differs, looking inside slots and wells."""
    if isinstance(got, Mapping) and isinstance(expected, Mapping):
        for key, value in expected.items():
            inner = f"{field}.{key}" if field else key
            if folded(key) in got:
                yield from differences(inner, value, got[folded(key)])
            else:
                yield f"{inner}{NOT_A_FIELD} {advice(key, got)}"
    elif folded(field) == "slots" and isinstance(expected, list) and len(expected) == len(got):
        for number, (wanted, slot) in enumerate(zip(expected, got, strict=True), start=1):
            yield from differences(f"slots[{number}]", {} if wanted is None else wanted, slot)
    elif not matches(folded(field), comparable(expected), comparable(got)):
        shown = [json.dumps(value, ensure_ascii=False) for value in (expected, got)]
        yield f"{field}: expected {shown[0]}, got {shown[1]}"


def matches(field: str, expected: Any, got: Any) -> bool:
    if field in UNORDERED and isinstance(expected, list):
        return Counter(map(repr, expected)) == Counter(map(repr, got))
    return bool(expected == got)


def name_in(data: object) -> str:
    """Found before the scenario is checked, so that a complaint about it can name it."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((name for key, name in pairs if folded(key) == "name" and type(name) is str), "")


def run(text: str, where: str) -> Result:
    """Play one scenario written as JSON. Whatever is wrong with it fails that scenario alone."""
    name = where
    try:
        data = parse_json(text, ScenarioError, "scenario")
        name = name_in(data) or where
        scenario = read_scenario(data)
        return Result(name, list(differences("", scenario.expect, play_through(scenario))))
    except BraziersError as fault:
        return Result(name, [str(fault)])


def run_file(path: Path) -> list[Result]:
    """A `.jsonl` file has a scenario on each line that is not empty; any other file has one."""
    try:
        text = read_text(path, ScenarioError)
    except ScenarioError as fault:
        return [Result(path.name, [str(fault)])]
    if not text.strip():
        return [Result(path.name, ["the file holds no scenario."])]
    if path.suffix.lower() != ".jsonl":
        return [run(text, path.name)]
    lines = enumerate(text.split("\n"), start=1)
    return [run(line, f"{path.name}, line {number}") for number, line in lines if line.strip()]
