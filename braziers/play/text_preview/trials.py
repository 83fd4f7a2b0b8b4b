"""Playing a script, and saying what the text read and what came of it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from braziers.core.elements import SLOTS
from braziers.core.fight import is_over
from braziers.core.text_events import Ran
from braziers.errors import IllegalMove
from braziers.play.text_preview.cues import Cue, Deed, cues_for, using
from braziers.play.text_preview.plays import Heard, Play, Role, Stage
from braziers.play.text_preview.stages import counted_by, counts_used, stages_for
from braziers.play.text_preview.subject import Subject
from braziers.play.text_preview.words import (
    Level,
    Outcome,
    difference_in_words,
    joined,
    levels_in_words,
    outcome_of,
)
from braziers.text import tree
from braziers.text.printing import Printer
from braziers.text.tree import Count, Home, Who, within
from braziers.text.words import capitalised

MOST_PLAYS = 80
"""For one sentence."""
Live = tree.Passive | tree.NewMove


class Line(NamedTuple):
    when: str
    does: str
    heading: str = ""
    is_shown: bool = True
    """False if the line only says that no play showed the sentence at work."""

    def __str__(self) -> str:
        return f"{self.when}: {self.does}"


def line(when: Iterable[str], does: str) -> Line:
    return Line(capitalised(", ".join(filter(None, when))), f"{does}.")


def not_shown(number: int) -> Line:
    return Line(f"Sentence {number}", "no staged play showed what it does.", is_shown=False)


class Script(NamedTuple):
    """A stage, and the turn that runs a sentence on it."""

    stage: Stage
    turn: Deed
    with_own: bool = True
    """A card whose text is tried begins in its slot, or in the hand if the stage says so."""


def played(
    subject: Subject, script: Script, *later: Deed, without: int | None = None
) -> Play | None:
    """None if the stage does not allow it."""
    play = Play(subject, script.stage, without)
    with suppress(IllegalMove):
        play.set_up(script.with_own)
        play.begin()
        for turn in (script.turn, *later):
            if not is_over(play.fight):
                turn(play)
        return play
    return None


def act(play: Play) -> None:
    """The turn on which a card resolves, or an intent acts."""
    if play.subject.home is Home.CARD:
        play.resolve(play.stage.slot)
    else:
        play.end()


def attempts(
    subject: Subject, stage: Stage, sentence: Live, hold: bool = True
) -> Iterator[tuple[Stage, Cue]]:
    """Ways that a sentence may be set off. The last have the card in another slot."""

    def cues(stage: Stage) -> Iterable[Cue]:
        if isinstance(sentence, tree.NewMove):
            return [Cue(using(sentence))]
        found = list(cues_for(subject, stage, sentence))
        return [*found, *(cue.after_the_roll() for cue in found if stage.names_dice)]

    conditions = getattr(sentence, "conditions", ())
    starts = (stage, replace(stage, slot=(stage.slot + 1) % SLOTS))
    stages = (each for start in starts for each in stages_for(subject, start, conditions, hold))
    return islice(((each, cue) for each in stages for cue in cues(each)), MOST_PLAYS)


def heard_from(play: Play | None, number: int, role: Role) -> list[Heard]:
    return [it for it in play.heard if (it.sentence, it.role) == (number, role)] if play else []


def first_run(heard: Sequence[Heard]) -> Sequence[Heard]:
    """A cue may set a trigger off several times."""
    starts = [at for at, each in enumerate(heard) if isinstance(each.event, Ran)]
    return heard[: starts[1]] if len(starts) > 1 else heard


def difference(play: Play | None, control: Play | None, turn: int = 0) -> str:
    """What the cue did on one turn with a modifier, that it did not do without it."""

    def of_cue(each: Play) -> Outcome:
        cued = (it for it in each.heard if (it.turn, it.role) == (turn, Role.OTHER))
        return outcome_of(cued, each.subject.names)

    return difference_in_words(of_cue(play), of_cue(control)) if play and control else ""


def occasion(subject: Subject, sentence: Live, cue: Cue) -> str:
    if isinstance(sentence, tree.Triggered):
        return Printer(subject.referee.ruleset.vocabulary).trigger(sentence.trigger)
    return "when you use it" if isinstance(sentence, tree.NewMove) else cue.words


def at_once(effects: Iterable[tree.Node]) -> tuple[tree.Node, ...]:
    """What a sentence starts has a line of its own."""
    return tuple(each for each in effects if not isinstance(each, tree.Lasts))


def negated(conditions: Sequence[tree.Condition]) -> tuple[tree.Condition, ...]:
    """What is known once they have failed. Of several, only the numbers that they compare."""
    match conditions:
        case [tree.Not(opposite)]:
            return (opposite,)
        case [tree.AnyOf(alternatives)]:
            return tuple(each for one in alternatives for each in negated([one]))
        case [only]:
            return (tree.Not(only),)
    return tuple(filter(counted_by, conditions))


def readings(
    play: Play, held: Sequence[tree.Condition], reader: object = (), at: Sequence[Heard] = ()
) -> list[str]:
    """The conditions that held, and each count in them or in `reader`, as `at` or the play began.

    A condition about a number is given by that number, so a percentage of HP is given as HP.
    """
    subject = play.subject
    compared = filter(None, map(counted_by, within(tuple(held), tree.Node)))
    counts = [*compared, *(count for count, _ in counts_used(reader))]
    if subject.home is Home.STATUS:
        counts.insert(0, Count(Who.BEARER, tree.Status(subject.entry.name)))
    fight = at[0].fight if at else play.start
    levels = [Level(play.encoder.side(it.who), it.thing, play.level(it, fight)) for it in counts]
    printer = Printer(subject.referee.ruleset.vocabulary)
    worded = [printer.condition(each) for each in dict.fromkeys(held) if not is_of_numbers(each)]
    return [f"if {joined(worded)}" if worded else "", *levels_in_words(levels)]


def is_of_numbers(condition: tree.Condition) -> bool:
    if isinstance(condition, tree.AnyOf):
        return all(map(is_of_numbers, condition.conditions))
    return counted_by(condition) is not None
