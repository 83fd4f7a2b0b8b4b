"""Scenarios: a position, scripted dice, moves, and what should come of them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, StrictStr

from braziers.checks import caseless, folded, folded_keys, tidy
from braziers.core.dice import Roll
from braziers.core.fight import Fight
from braziers.design import Design
from braziers.design.content import Card, Cards, Enemy
from braziers.design.design import from_version_2, unwarned, with_parts
from braziers.design.files.reading import RulesetName
from braziers.design.parts import uses_text
from braziers.design.texts import statuses_in_use
from braziers.errors import BraziersError, DesignError, ScenarioError, quoted, raised_as
from braziers.files import parse_json, read_text
from braziers.limits import MAX_CARDS, MAX_COLUMNS, MAX_MOVES, MAX_NAME_LENGTH, PILE_CAPACITY
from braziers.models import Entries, Flag, Model, between, checked, refuse_newer
from braziers.play.expectations import unmet
from braziers.play.formats import REPLAY_FORMAT
from braziers.play.referee import Referee
from braziers.play.scripted_chance import ScriptedChance
from braziers.play.upgrades import upgraded_expect
from braziers.schema.settings import ELEMENT_DIE, NUMBER_DIE
from braziers.schema.text_start import Place

VERSION = 3
"""Version 3 added keys to a position, and reads some text differently."""


def as_roll(pair: object) -> Roll:
    if not isinstance(pair, (list, tuple)) or len(pair) != 2:
        raise ValueError(f"{quoted(pair)} is not a [number, element] pair.")
    return Roll(
        NUMBER_DIE.code(NUMBER_DIE.face(pair[0])), ELEMENT_DIE.code(ELEMENT_DIE.face(pair[1]))
    )


Order = Annotated[Entries[StrictStr], Field(max_length=PILE_CAPACITY)]
ONE_A_MOVE = Field(max_length=MAX_MOVES)


class PuzzleFields(Model):
    """A scenario apart from its design."""

    name: StrictStr = ""
    start: dict[str, Any] | None = None
    dice: Annotated[Entries[Annotated[Roll, BeforeValidator(as_roll)]], ONE_A_MOVE] = ()
    reshuffles: Annotated[Entries[Order], ONE_A_MOVE] = ()
    shuffles_in: Annotated[Entries[Order], ONE_A_MOVE] = ()
    picks: Annotated[Entries[Place], ONE_A_MOVE] = ()
    moves: Annotated[Entries[StrictStr], ONE_A_MOVE] = ()
    expect: dict[str, Any] = Field(default_factory=dict, max_length=MAX_COLUMNS)


class Scenario(PuzzleFields):
    version: Annotated[int, between(1, VERSION)] = VERSION
    ruleset: RulesetName
    rules: Any = None
    cards: Cards = ()
    default_cards: Flag = True
    enemy: Any = None
    statuses: Any = None
    house_rules: Any = None


class ScenarioResult(NamedTuple):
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


def statuses_named(position: Mapping[str, Any] | None) -> list[str]:
    borne = (folded_keys(position or {}).get(key) for key in ("player_statuses", "enemy_statuses"))
    return [str(name) for each in borne if isinstance(each, Mapping) for name in each]


def with_default_cards(ruleset: str, cards: Sequence[Card]) -> tuple[Card, ...]:
    by_name = {caseless(card.name): card for card in (*Design(ruleset).cards, *cards)}
    return tuple(by_name.values())


def referee_of(scenario: Scenario) -> Referee:
    """Nothing is dealt, so copies that would not fit in a deck are dropped, not refused."""
    cards = scenario.cards
    if scenario.default_cards:
        cards = with_default_cards(scenario.ruleset, cards)
    if sum(card.copies for card in cards) > MAX_CARDS:
        cards = tuple(card.model_copy(update={"copies": 0}) for card in cards)
    parts = {key: getattr(scenario, key) for key in ("rules", "enemy", "statuses", "house_rules")}
    if scenario.version <= 2:
        design, _ = from_version_2(scenario.ruleset, cards=cards, **parts)
    else:
        design = unwarned(scenario.ruleset, cards=cards, **parts)
    if borne := statuses_named(scenario.start):
        design = with_parts(design, statuses=statuses_in_use(design, also=borne))
    with suppress(DesignError):  # A scenario's name can be empty or unprintable, unlike a design's.
        design = with_parts(design, name=tidy(scenario.name)[:MAX_NAME_LENGTH])
    return Referee(design)


def arranged(referee: Referee, position: Mapping[str, Any] | None) -> Fight:
    model, arrange = referee.ruleset.starts()
    start = checked(model, position or {}, ScenarioError, "start")
    fight = referee.unopened()
    with raised_as(ScenarioError, "start: "):
        arrange(fight, start, referee.names)
    # A start is in the middle of a fight, so any text that can run is taken to have run. A check
    # that it leaves overdue, as with the enemy at half HP and no Shunya, is made at the next pause.
    has_run = uses_text(referee.design) or any(fight.text.statuses)
    fight.text.has_run = fight.text.checks_due = has_run
    return fight


def opening(referee: Referee, fields: PuzzleFields) -> tuple[Fight, ScriptedChance]:
    fight = arranged(referee, fields.start)

    def orders(key: str) -> tuple[tuple[int, ...], ...]:
        with raised_as(ScenarioError, f"{key}: "):
            return tuple(tuple(map(referee.names.card, order)) for order in getattr(fields, key))

    picks = picks_of(referee.design.enemy, fields.picks)
    return fight, ScriptedChance(fields.dice, orders("reshuffles"), picks, orders("shuffles_in"))


def picks_of(enemy: Enemy, places: Sequence[int]) -> tuple[int, ...]:
    for place in places:
        if enemy.order != "random":
            raise ScenarioError('picks: the enemy\'s order is not "random", so luck picks nothing.')
        if place > len(enemy.intents) or enemy.intents[place - 1].once:
            raise ScenarioError(f"picks: the enemy has no intent {place} to pick at random.")
    return tuple(place - 1 for place in places)


def play_through(scenario: Scenario) -> list[str]:
    """What the scenario expects and does not get."""
    referee = referee_of(scenario)
    fight, chance = start = opening(referee, scenario)
    expect = upgraded_expect(referee, start, scenario.moves, scenario.expect)
    for number, move in enumerate(scenario.moves, start=1):
        with raised_as(ScenarioError, f"move {number}: "):
            action = referee.allowed(fight, move)
        if referee.rolls(action) and not chance.has_dice:
            raise ScenarioError(f"move {number}: Can't {move}: the scenario has run out of dice.")
        fight, chance = chance.after(referee, fight, action)
    return unmet(expect, referee, fight)


def name_in(data: object) -> str:
    """Found before the scenario is checked, so that an error can name it."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((name for key, name in pairs if folded(key) == "name" and type(name) is str), "")


def run(text: str, where: str) -> ScenarioResult:
    """Play one scenario written as JSON. Whatever is wrong with it fails that scenario alone."""
    name = where
    try:
        data = parse_json(text, ScenarioError, "scenario")
        name = name_in(data) or where
        return ScenarioResult(name, play_through(read_scenario(data)))
    except BraziersError as fault:
        return ScenarioResult(name, [str(fault)])


def run_file(path: Path) -> list[ScenarioResult]:
    """A `.jsonl` file has a scenario on each line that is not empty; any other file has one."""
    try:
        text = read_text(path, ScenarioError)
        if not text.strip():
            raise ScenarioError("the file holds no scenario.")
    except ScenarioError as fault:
        return [ScenarioResult(path.name, [str(fault)])]
    if path.suffix.lower() != ".jsonl":
        return [run(text, path.name)]
    lines = enumerate(text.split("\n"), start=1)
    return [run(line, f"{path.name}, line {number}") for number, line in lines if line.strip()]
