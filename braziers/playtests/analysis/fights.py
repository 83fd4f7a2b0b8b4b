"""What the analysis keeps of one fight. A whole game is too large to keep a thousand of."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from braziers.advice.ratings import flattened
from braziers.compiler.legal_moves import pack
from braziers.compiler.records import Integers
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.errors import UnknownMove
from braziers.play.played import Played
from braziers.play.referee import Referee
from braziers.play.replay import Replay, has_seeded_luck, played_of, positions_in, scenario_in
from braziers.schema.moves import Argument
from braziers.schema.position import Outcome, outcome_of

UNNAMED = "(unnamed)"
"""The player of every replay that names none. They count as one player, since they may be."""


class PlayedMove(NamedTuple):
    """A move that was made, or made and taken back."""

    at: int
    """The moves that had been made before it."""
    turn: int
    words: str
    kind: str
    """Its verb, with any card or new move that it names: "place Gale"."""
    rolls: bool = False


@dataclass
class PlayedFight:
    where: str
    replay: Replay
    played: Played | None
    player: str
    outcome: Outcome | None
    turns: int
    hp: tuple[int, int]
    """The player's and the enemy's, at the end."""
    notes: dict[int, str]
    made: list[PlayedMove]
    undone: list[PlayedMove]
    moves: list[int]
    """The moves that were made, packed for the simulator."""
    positions: list[Integers]
    """The position before each move."""
    number: int
    """The number that its player saw. Plain replays have none, and count from 1 as they come."""
    attempt: int = 1
    """A player who starts afresh, or is in two playtests, has a number more than once."""
    row: int = 0
    """Its place among everyone's fights."""
    design: str = ""
    """Its design's label."""

    @property
    def is_puzzle(self) -> bool:
        return scenario_in(self.replay) is not None

    @property
    def counts(self) -> bool:
        """Whether it says how the design's fights go: it began at the deal, and it ended."""
        return self.outcome is not None and not self.is_puzzle

    @property
    def has_own_dice(self) -> bool:
        """Whether its seed alone gave all its luck."""
        return has_seeded_luck(self.replay)

    @property
    def started(self) -> float:
        return datetime.fromisoformat(self.played.started).timestamp() if self.played else 0

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def rating(self) -> int | None:
        return self.played.rating if self.played else None

    @property
    def seconds(self) -> list[float | None]:
        return list(self.played.seconds) if self.played else [None] * len(self.moves)

    def add_notes(self, notes: Mapping[int, str]) -> None:
        """Add the notes of another copy of this fight."""
        for at, note in notes.items():
            if note not in self.notes.get(at, ""):
                self.notes[at] = "\n\n".join(filter(None, [self.notes.get(at), note]))


def played_move(referee: Referee, fight: Fight, at: int, action: Action) -> PlayedMove:
    form = referee.notation.forms[action.verb]
    names = [
        referee.notation.write_argument(kind, value)
        for kind, value in zip(form.arguments[:1], action[1:], strict=False)
        if kind in (Argument.CARD, Argument.RULE)
    ]
    kind = " ".join([form.word, *names])
    return PlayedMove(at, fight.turn, referee.in_words(fight, action), kind, referee.rolls(action))


def undone_move(referee: Referee, fight: Fight, at: int, move: str) -> PlayedMove:
    with suppress(UnknownMove):
        return played_move(referee, fight, at, referee.notation.read(move))
    return PlayedMove(at, fight.turn, "An unknown move", "unknown")


def played_fight(where: str, replay: Replay) -> PlayedFight:
    """Raises `ReplayDiverged` unless it plays back as it was saved."""
    referee, played = Referee(replay.design), played_of(replay)
    taken_back: dict[int, list[str]] = {}
    for undo in played.undos if played else ():
        taken_back.setdefault(undo.at, []).append(undo.move)
    made, undone, moves, positions = [], [], [], []
    for at, (fight, action) in enumerate(positions_in(replay, referee)):
        undone += [undone_move(referee, fight, at, move) for move in taken_back.get(at, ())]
        if action:
            made.append(played_move(referee, fight, at, action))
            moves.append(pack(action))
            positions.append(flattened(referee.ruleset.name, fight))
    player, number = (played.player, played.fight) if played else (UNNAMED, 0)
    end = outcome_of(fight), fight.turn, (fight.player.hp, fight.enemy.hp)
    return PlayedFight(
        where, replay, played, player, *end, replay.notes, made, undone, moves, positions, number
    )
