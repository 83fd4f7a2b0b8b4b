"""A review in words. The board and a cell both show what is written here."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from braziers.advice.verdicts import Verdict
from braziers.core.words import mid_sentence
from braziers.play.history import Player, Step
from braziers.play.luck_words import luck_of
from braziers.play.notation import Move
from braziers.schema.position import Outcome, outcome_of
from braziers.stats.wording import listed

LISTED = 4
NOTABLE_LUCK = 0.05
NOTABLE_TURN = 0.01
MOST_PLACES = 3
ENDINGS = {Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.TIMEOUT: "Timed out"}
HEADINGS = ("Turn", "Move", "Win chance", "The choice", "Dice and draws")
METHOD = (
    "A win chance is the learner's from that position. A choice is measured against the move "
    "it would have made, and counts as 0 if it can't be told from noise."
)


class Moment(NamedTuple):
    number: int
    text: str


class Section(NamedTuple):
    title: str
    moments: list[Moment]
    otherwise: str
    """What to say if there are none."""


class Row(NamedTuple):
    """One move, as the chart's tooltip and a cell's table give it."""

    turn: int
    played: str
    chance: str
    by_choice: str
    by_luck: str


class ReviewWords(NamedTuple):
    summary: str
    totals: str = ""
    sections: tuple[Section, ...] = ()
    rows: tuple[Row, ...] = ()


def places_for(*chances: float) -> int:
    """The fewest decimals at which only a certainty reads as 0% or 100%."""
    for places in range(MOST_PLACES):
        if all(each in (0, 1) or 0 < round(100 * each, places) < 100 for each in chances):
            return places
    return MOST_PLACES


def percent(chance: float) -> str:
    return f"{100 * chance:.{places_for(chance)}f}%"


def as_shown(start: float, changes: Sequence[float], end: float) -> tuple[str, list[str], str]:
    """Two chances and the changes between them, in points, rounded so that they still add up."""
    places = places_for(start, end)
    levels = list(accumulate(changes, initial=start))
    shown = [round(100 * (end if level == levels[-1] else level), places) for level in levels]
    steps = [after - before for before, after in pairwise(shown)]
    points = [f"{step:+.{places}f}".replace("-", "−") if step else "0" for step in steps]
    return f"{shown[0]:g}%", points, f"{shown[-1]:g}%"


def whose(player: Player) -> str:
    return "your" if player is Player.YOU else f"{player}'s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class ReviewedMove:
    """One move of a review, with the positions on either side of it."""

    def __init__(self, verdict: Verdict, before: Step, after: Step) -> None:
        self.verdict, self._before = verdict, before
        self.player, self.luck_of = after.player, luck_of(after)
        self.swing = verdict.after.value - verdict.before.value
        self.is_roll = after.referee.rolls(after.action)

    def phrase(self, move: Move) -> str:
        """To follow "chose to"."""
        return mid_sentence(self._before.in_words(move))

    def turning_point(self) -> str:
        verdict, deeds = self.verdict, []
        if verdict.choice or not self.luck_of:
            rather = f" rather than {self.phrase(verdict.best)}" if verdict.best else ""
            deeds.append(f"chose to {self.phrase(verdict.move)}{rather}")
        if self.luck_of:
            deeds.append(self.luck_of)
        deed = ", then ".join(deeds)
        start, _, end = as_shown(verdict.before.value, [self.swing], verdict.after.value)
        went = f"{'rose' if self.swing > 0 else 'fell'} from {start} to {end}"
        chance = "your chance" if self.player is Player.YOU else "the chance of winning"
        return f"{self.player} {deed}, and {chance} {went}."

    def mistake(self) -> Moment:
        verdict = self.verdict
        assert verdict.best is not None
        size = percent(verdict.cost).removesuffix("%")
        points = "point" if size == "1" else "points"
        better = f"Better, by {size} {points}: {self.phrase(verdict.best)}"
        chosen = f"{self.player} chose to {self.phrase(verdict.move)}"
        return Moment(verdict.number, f"Turn {verdict.turn}: {chosen}. {better}.")

    def luck(self) -> Moment:
        verdict = self.verdict
        chosen = verdict.before.value + verdict.choice
        start, _, end = as_shown(chosen, [verdict.luck], verdict.after.value)
        text = f"Turn {verdict.turn}: {self.player} {self.luck_of} ({start} to {end})."
        return Moment(verdict.number, text)

    def row(self) -> Row:
        verdict = self.verdict
        changes = [verdict.choice, verdict.luck]
        start, (choice, luck), end = as_shown(verdict.before.value, changes, verdict.after.value)
        played = capital(self.luck_of if self.is_roll else self.phrase(verdict.move))
        if self.luck_of and not self.is_roll:
            played += f" ({self.luck_of})"
        return Row(verdict.turn, played, f"{start} to {end}", choice, luck)


def summary(moves: Sequence[ReviewedMove], last: Step) -> str:
    """How it ended, and the move that did most to bring that about."""
    outcome, turn = outcome_of(last.fight), last.fight.turn
    ending = f"{ENDINGS[outcome] if outcome else 'Unfinished'} on turn {turn}"

    def weight(move: ReviewedMove) -> float:
        if outcome is None:
            return abs(move.swing)
        return move.swing if outcome == Outcome.WON else -move.swing

    move = max(moves, key=weight)
    if weight(move) < NOTABLE_TURN:
        return f"{ending}: no move or roll made much difference."
    if move.verdict.turn != turn:
        ending += f". The turning point was turn {move.verdict.turn}"
    return f"{ending}: {move.turning_point()}"


def totals(moves: Sequence[ReviewedMove]) -> str:
    parts = {"Dice and draws made": sum(move.verdict.luck for move in moves)}
    for move in moves:
        label = f"{whose(move.player)} choices"
        parts[label] = parts.get(label, 0) + move.verdict.choice
    first, last = moves[0].verdict.before.value, moves[-1].verdict.after.value
    start, points, end = as_shown(first, list(parts.values()), last)
    points[0] += " point of that" if points[0] in ("+1", "−1") else " points of that"
    shares = listed([f"{label} {size}" for label, size in zip(parts, points, strict=True)])
    return f"The win chance went from {start} to {end}. {shares}."


def in_words(steps: Sequence[Step], verdicts: Sequence[Verdict]) -> ReviewWords:
    moves = [ReviewedMove(each, steps[each.number - 1], steps[each.number]) for each in verdicts]
    if not moves:
        return ReviewWords("No move has been made.")
    costly = sorted(moves, key=lambda move: -move.verdict.cost)[:LISTED]
    lucky = sorted(moves, key=lambda move: -abs(move.verdict.luck))[:LISTED]
    sections = (
        Section(
            "Where there was a better move",
            [move.mistake() for move in costly if move.verdict.best],
            "No move was measurably worse than another.",
        ),
        Section(
            "The largest swings of luck",
            [move.luck() for move in lucky if abs(move.verdict.luck) >= NOTABLE_LUCK],
            "No roll or draw made much difference.",
        ),
    )
    rows = tuple(move.row() for move in moves)
    return ReviewWords(summary(moves, steps[-1]), totals(moves), sections, rows)
