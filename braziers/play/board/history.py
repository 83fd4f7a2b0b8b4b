"""A fight so far, as the page shows it: the log, the move just played, and the summary."""

import json
import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Any

from braziers.core.events import EnemyHurt, Rolled, ShunyaArrived
from braziers.core.text_events import Chose
from braziers.core.words import LogLine, mid_sentence
from braziers.errors import UnknownMove
from braziers.play.board.data import Data
from braziers.play.game import Game, timeline_of
from braziers.play.history import Player, Step
from braziers.play.notes import Notes

if TYPE_CHECKING:
    from braziers.play.expectations import Mismatch

LOG_MOVES = 500
"""The page shows the log of this many moves. `Game.log` has it all."""


def is_roll(step: Step) -> bool:
    return any(isinstance(entry.event, Rolled) for entry in step.record.entries)


def move_in_words(step: Step, move: str) -> str:
    """A move from this position, in words. A puzzle's solution may hold an unknown move."""
    try:
        return step.in_words(move)
    except UnknownMove:
        return move


def undo_notice(undone: Sequence[Step]) -> str:
    if any(step.fresh_seed is not None for step in undone):
        return "Undo went back past the fresh dice, so the earlier dice return. Redo restores them."
    return ""


def third_person(verb: str) -> str:
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "sh", "ch", "x", "z", "o")) else f"{verb}s"


def log_lines(step: Step) -> list[LogLine]:
    """A step's log. A bot's move is attributed to the bot, but its effects still happen to you."""

    def by_bot(line: LogLine) -> LogLine:
        text = re.sub(r"^You (\w+)", lambda verb: f"The bot {third_person(verb[1])}", line.text)
        return line._replace(text=re.sub(r"to yourself\.$", "to you.", text))

    if step.player is not Player.BOT:
        return list(step.record.lines)
    return [
        by_bot(line) if line.tone == "move" or isinstance(entry.event, Chose) else line
        for entry, line in zip(step.record.entries, step.record.lines, strict=True)
    ]


def log(steps: Sequence[Step], notes: Notes) -> list[Data]:
    entries = []
    for step in steps[-LOG_MOVES:]:
        lines: list[tuple[str, str]] = [(line.text, line.tone) for line in log_lines(step)]
        if step.fresh_seed is not None:
            lines.append((f"Fresh dice from here on (dice seed {step.fresh_seed}).", "shunya"))
        if note := notes.get(step.record.move):
            lines.append((note, "pinned"))
        move, rolls = step.record.move, is_roll(step)
        heading = next((index for index, (_, tone) in enumerate(lines) if tone == "move"), 0)
        entries += [
            {"move": move, "entry": index, "text": text, "tone": tone, "rolls": rolls}
            | ({"leads": True} if index < heading else {})
            for index, (text, tone) in enumerate(lines)
        ]
    if len(steps) > LOG_MOVES:
        cut = f"This log shows the last {LOG_MOVES} moves. game.log has them all."
        entries.insert(0, entries[0] | {"text": cut, "tone": "turn"})
    return entries


def pins(steps: Sequence[Step], notes: Notes) -> list[Data]:
    """A mark for each turn in which a move with a note was made."""
    turns = groupby(sorted(notes), key=lambda move: steps[max(0, move - 1)].fight.turn)
    return [
        {"turn": turn, "text": " | ".join(notes[move] for move in moves)} for turn, moves in turns
    ]


def puzzle(game: Game) -> Data | None:
    """A scenario that expects nothing but its own start is a position to play, with no goal."""
    if game.puzzle is None:
        return None
    start = timeline_of(game).steps[0]
    wanted = [goal(each) for each in game.puzzle._mismatches(start.referee, start.fight)]
    solution = [move_in_words(start, move) for move in game.puzzle.moves]
    return {"goal": wanted, "solved": bool(wanted) and game.solved, "solution": solution}


def goal(mismatch: "Mismatch") -> str:
    """What is expected, in words: the field `slots[1].card` gives `slot 1 card "Gale"`."""
    parts = re.split(r"[\W_]+", mismatch.field.replace("slots[", "slot "))
    words = ["HP" if part == "hp" else part for part in parts if part]
    return " ".join([*words, json.dumps(mismatch.expected, ensure_ascii=False)])


def just_played(shown: Sequence[Step], steps: Sequence[Step]) -> Data | None:
    """What the moves just made or undone give the page to animate and to announce."""
    shared = min(len(shown), len(steps))
    if not shared or len(shown) == len(steps):
        return None
    if shown[shared - 1] is not steps[shared - 1]:  # Another line of play.
        return None
    if len(shown) > shared:
        undone = (
            move_in_words(last, str(step.move)) for last, step in pairwise(shown[shared - 1 :])
        )
        return {"said": f"Undone: {', '.join(map(mid_sentence, undone))}."}
    before, since = shown[-1], steps[shared:]
    acts: Any = before.referee.ruleset.card_acts
    events = [entry.event for step in since for entry in step.record.entries]
    return {
        "rolled": any(isinstance(event, Rolled) for event in events),
        "shunya": any(isinstance(event, ShunyaArrived) for event in events),
        "acted": sorted({event.slot for event in events if isinstance(event, acts)}),
        "dealt": before.fight.enemy.hp - since[-1].fight.enemy.hp,
        "taken": before.fight.player.hp - since[-1].fight.player.hp,
        "said": " ".join(line.text for line in log_lines(since[-1])),
    }


def summary(steps: Sequence[Step]) -> Data:
    acts = steps[0].referee.ruleset.card_acts
    events = [entry.event for step in steps for entry in step.record.entries]
    hits = [event.damage for event in events if isinstance(event, EnemyHurt)]
    return {
        "moves": len(steps) - 1,
        "cards": sum(type(event) is acts for event in events),
        "rolls": sum(isinstance(event, Rolled) for event in events),
        "bestHit": max(hits, default=0),
    }
