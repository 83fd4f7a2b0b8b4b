"""What is always so of a text: its cost, its triggers, modifiers and new move, and its `when`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from braziers.core.events import Exhausted
from braziers.core.intents import ready_intents
from braziers.core.program import YOU
from braziers.core.rule import has_bit
from braziers.core.text_events import Used
from braziers.play.text_preview.cues import nothing
from braziers.play.text_preview.lasting import aftermath
from braziers.play.text_preview.plays import Play, Role, Stage
from braziers.play.text_preview.stages import counted_by, stages_for, supplied
from braziers.play.text_preview.subject import OWN_INTENT, Subject
from braziers.play.text_preview.trials import (
    Line,
    Live,
    Script,
    at_once,
    attempts,
    difference,
    first_run,
    heard_from,
    line,
    negated,
    not_shown,
    occasion,
    played,
    readings,
)
from braziers.play.text_preview.words import NOTHING, Outcome, in_words, joined, outcome_of
from braziers.text import tree
from braziers.text.tree import Common, Count, within


def cost_line(subject: Subject, stage: Stage, sentence: tree.Costs | tree.Unplayable) -> Line:
    play = played(subject, Script(stage, Play.place_own, with_own=False))
    if not play:
        is_meant = isinstance(sentence, tree.Unplayable)
        said = "it cannot be placed." if is_meant else "it could not be paid for in this play."
        return Line("To place", said, is_shown=is_meant)
    paid = heard_from(play, subject.number_of(sentence), Role.STANDS)
    return line(["to place"], in_words(outcome_of(paid, subject.names)))


def ethereal_line(subject: Subject, stage: Stage) -> Line:
    play = played(subject, Script(replace(stage, is_in_hand=True), Play.end))
    events = (
        [each.event for each in play.heard if isinstance(each.event, Exhausted)] if play else []
    )
    is_gone = Exhausted(subject.source) in events
    return line(["left in your hand"], "it is exhausted" if is_gone else NOTHING)


def live_lines(subject: Subject, plain: Stage, sentence: Live) -> Iterator[Line]:
    number, otherwise = subject.number_of(sentence), getattr(sentence, "otherwise", ())
    stage = replace(plain, is_in_hand=getattr(sentence, "live", None) is tree.Live.IN_HAND)
    yield from branch_lines(subject, stage, sentence, hold=True) or [not_shown(number)]
    if otherwise:
        yield from branch_lines(subject, stage, sentence, hold=False) or [not_shown(number + 1)]


def branch_lines(subject: Subject, plain: Stage, sentence: Live, hold: bool) -> list[Line]:
    """For the sentence if `hold`, and else for its `Otherwise`. It is empty if no play ran it."""
    number, conditions = (
        subject.number_of(sentence) + (not hold),
        getattr(sentence, "conditions", ()),
    )
    effects = getattr(sentence, "effects" if hold else "otherwise", ())
    reader = at_once(effects) if effects else sentence
    with_own = not tree.is_of_its_arrival(getattr(sentence, "trigger", None))  # Its cue brings it.
    once = getattr(sentence, "once", None)
    for stage, cue in attempts(subject, supplied(plain, reader, subject), sentence, hold):
        script = Script(stage, cue.played, with_own)
        play = played(subject, script)
        if not play or not (heard := first_run(heard_from(play, number, Role.STANDS))):
            continue
        given_up = [each for each in play.heard if isinstance(each.event, Used)]
        outcome = outcome_of([*given_up, *heard], subject.names)
        if effects:
            does = in_words(outcome)
        elif not (does := difference(play, played(subject, script, without=number))):
            continue
        when = [
            once.value if once else "",
            "in your hand" if stage.is_in_hand else "",
            occasion(subject, sentence, cue),
            "" if hold or negated(conditions) else "otherwise",
            *readings(play, conditions if hold else negated(conditions), reader, heard),
        ]
        if outcome == Outcome() and at_once(effects) != effects:
            return list(aftermath(subject, script, effects, number, when))
        return [line(when, does), *aftermath(subject, script, effects, number, ())]
    return []


def is_ready(play: Play) -> bool:
    return has_bit(ready_intents(play.fight, play.fight.turn), OWN_INTENT)


def when_lines(
    subject: Subject, stage: Stage, conditions: Sequence[tree.Condition]
) -> Iterator[Line]:
    """The nearest position at which it holds, and the nearest at which each condition fails."""

    def first(stages: Iterable[Stage], hold: bool) -> Play | None:
        plays = filter(None, (played(subject, Script(each, nothing)) for each in stages))
        return next((play for play in plays if is_ready(play) == hold), None)

    def in_short(said: Iterable[str]) -> str:
        return ", ".join(filter(None, said))

    if not (holds := first(stages_for(subject, stage, conditions), True)):
        yield Line("Holds", "in no position that was tried.", is_shown=False)
        return
    of_hp = [each for each in conditions if (it := counted_by(each)) and it.thing is Common.HP]
    others = [each for each in conditions if each not in of_hp]
    fighters = dict.fromkeys(filter(None, map(counted_by, of_hp)))
    ranges = [hp_ranges(holds, count, conditions) for count in fighters]
    yield line(["holds"], in_short([*readings(holds, others), *ranges]))
    fails = ((first(stages_for(subject, holds.stage, [it], False), False), it) for it in others)
    if said := [in_short(readings(play, negated([it]))) for play, it in fails if play]:
        yield line(["fails"], joined(list(dict.fromkeys(said)), "or"))


def hp_ranges(play: Play, count: Count, conditions: Sequence[tree.Condition]) -> str:
    """One fighter's HP is tried on each side of every threshold, and then put back."""
    before, encoded = play.level(count), play.encoder.count(count.who, count.thing)
    parts = tuple(conditions)
    compared: list[tree.Condition] = [*within(parts, tree.Has), *within(parts, tree.HasShareOfHp)]
    bounds = map(play.encoder.condition, compared)
    edges = {hp + step for each in bounds for hp in (each.least, each.most) for step in (-1, 0, 1)}

    def holds_at(hp: int) -> bool:
        play.set_level(count, hp)
        return is_ready(play)

    tried = sorted(hp for hp in {1, encoded.which, *edges} if 1 <= hp <= encoded.which)
    runs = [list(run) for holds, run in groupby(tried, holds_at) if holds]
    play.set_level(count, before)
    spans = [f"{run[0]:,} to {run[-1]:,}" if len(run) > 1 else f"{run[0]:,}" for run in runs]
    return f"with {'you' if encoded.side == YOU else 'the enemy'} at {joined(spans, 'or')} HP"
