"""A fight as a sequence of steps, and the log and per-turn table that are read from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from braziers.core.events import TurnStarted
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.core.words import Event, LogLine
from braziers.play.notation import Move
from braziers.play.referee import Referee
from braziers.play.scripted_chance import UNSCRIPTED, ScriptedChance
from braziers.schema.position import check_of

if TYPE_CHECKING:
    from braziers.play.puzzle import Puzzle


class Player(StrEnum):
    """Who made a move, as a sentence names them. A replay does not say."""

    YOU = "you"
    BOT = "the bot"
    UNKNOWN = "the player"


@dataclass(frozen=True)
class LogEntry:
    """One thing that happened."""

    move: int
    """How many moves had been made, counting the one that caused this. 0 is the opening."""
    turn: int
    event: Event
    """A named tuple of the numbers involved. Cards are indexes into `design.cards`."""
    text: str
    source: str | None = None
    """The name of the card, intent, status, house rule or trait whose effect this is."""

    @property
    def kind(self) -> str:
        """The event's type, such as "Rolled"."""
        return type(self.event).__name__

    def __str__(self) -> str:
        return self.text


@dataclass
class MoveRecord:
    """What one move did: its events, and its part in the rows of the per-turn table."""

    referee: Referee
    move: int
    entries: list[LogEntry] = field(default_factory=list)
    lines: list[LogLine] = field(default_factory=list)
    counts: list[tuple[int, str, int]] = field(default_factory=list)
    """Turn, column and the amount to add."""
    levels: dict[int, dict[str, int]] = field(default_factory=dict)
    """The gauges of each turn that the move touched, as it left them."""

    def hear(self, event: Event, fight: Fight) -> None:
        line = self.referee.line(event, fight)
        if line.text:
            source = self.referee.source(fight)
            self.lines.append(line)
            self.entries.append(LogEntry(self.move, fight.turn, event, line.text, source))
        for counter in self.referee.ruleset.counters:
            if amount := counter.read(event):
                self.counts.append((fight.turn, counter.column, amount))
        if isinstance(event, TurnStarted):
            self.read_gauges(fight.turn - 1, fight)

    def read_gauges(self, turn: int, fight: Fight) -> None:
        self.levels[turn] = {each.column: each.read(fight) for each in self.referee.ruleset.gauges}


@dataclass(frozen=True)
class Step:
    """A position in a fight and the move that led to it. Neither changes once it is made."""

    move: Move | None
    fight: Fight
    record: MoveRecord
    fresh_seed: int | None = None
    """The seed that the dice follow from here on, if they were made fresh here."""
    chance: ScriptedChance = UNSCRIPTED
    puzzle: "Puzzle | None" = None
    """On the first step of a game that was opened from a scenario."""
    player: Player = Player.UNKNOWN

    @property
    def referee(self) -> Referee:
        return self.record.referee

    @property
    def action(self) -> Action:
        return self.referee.notation.read(self.move)

    def in_words(self, move: str) -> str:
        """A move from this position, as a player says it."""
        return self.referee.in_words(self.fight, self.referee.notation.read(move))

    @cached_property
    def check(self) -> str:
        return check_of(self.referee.describe(self.fight))

    def with_fresh_dice(self, seed: int) -> "Step":
        fight, chance = self.chance.with_fresh_dice(self.fight, seed)
        return replace(self, fight=fight, fresh_seed=seed, chance=chance)


def first_step(referee: Referee, seed: int, puzzle: "Puzzle | None" = None) -> Step:
    record, chance = MoveRecord(referee, 0), UNSCRIPTED
    if puzzle is None:
        fight = referee.opening(seed, record.hear)
    else:
        fight, chance = puzzle._opening(referee)
        fight.dice_key = seed
        record.hear(TurnStarted(fight.turn), fight)
    record.read_gauges(fight.turn, fight)
    return Step(None, fight, record, chance=chance, puzzle=puzzle)


def next_step(last: Step, move: str, player: Player = Player.UNKNOWN) -> Step:
    referee = last.referee
    action = referee.allowed(last.fight, move)
    record = MoveRecord(referee, last.record.move + 1)
    fight, chance = last.chance.after(referee, last.fight, action, record.hear)
    record.read_gauges(fight.turn, fight)
    return Step(referee.notation.write(action), fight, record, chance=chance, player=player)


def turn_rows(records: Sequence[MoveRecord]) -> list[dict[str, int]]:
    """One row a turn, from turn 0: the levels before the fight began."""
    ruleset = records[0].referee.ruleset
    rows: dict[int, dict[str, int]] = {}
    for record in records:
        for turn, levels in record.levels.items():
            blank = {"turn": turn} | {counter.column: 0 for counter in ruleset.counters}
            rows.setdefault(turn, blank).update(levels)
        for turn, column, amount in record.counts:
            rows[turn][column] += amount
    return list(rows.values())


def at_event(steps: Sequence[Step], move: int, entry: int) -> tuple[Fight, list[MoveRecord]]:
    """The fight just after one event of a move, and the records up to then.

    The opening, a turn's heading and a move's last event stand for the whole move.
    """
    step, records = steps[move], [step.record for step in steps[: move + 1]]
    entries = step.record.entries
    if step.move is None or entry >= len(entries) - 1 or entries[entry].kind == "TurnStarted":
        return step.fight, records
    referee, before = step.referee, steps[move - 1]
    part, seen = MoveRecord(referee, move), []

    def hear(event: Event, fight: Fight) -> None:
        if len(part.entries) <= entry:
            part.hear(event, fight)
            seen.append(fight.copy())

    before.chance.after(referee, before.fight, step.action, hear)
    part.read_gauges(seen[-1].turn, seen[-1])
    return seen[-1], [*records[:-1], part]
