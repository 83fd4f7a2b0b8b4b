"""What a sentence starts, watched on the turns that follow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from braziers.play.text_preview.cues import Cue
from braziers.play.text_preview.plays import Play, Role, Stage
from braziers.play.text_preview.stages import supplied
from braziers.play.text_preview.subject import Subject
from braziers.play.text_preview.trials import (
    Line,
    Script,
    act,
    attempts,
    difference,
    first_run,
    heard_from,
    line,
    not_shown,
    occasion,
    played,
    readings,
)
from braziers.play.text_preview.words import in_words, outcome_of
from braziers.text import tree
from braziers.text.tree import Home

MOST_TURNS = 8
TURNS_IF_ENDLESS = 4


def aftermath(
    subject: Subject, script: Script, effects: Iterable[object], number: int, lead: Sequence[str]
) -> Iterator[Line]:
    """The script runs sentence `number`, which has these effects. Each line opens with `lead`."""
    for effect in effects:
        if isinstance(effect, tree.Lasts):
            yield lasting_line(subject, script, effect, number, lead) or not_shown(number)
        elif isinstance(effect, tree.Gain) and effect.duration:
            yield from wearing_off(subject, script, effect.duration, number, lead)


def turns_to_watch(duration: tree.Duration) -> int:
    """One more than it should last, to see it end."""
    if duration.turns is None:
        return TURNS_IF_ENDLESS
    return min(duration.turns + duration.from_next_turn + 1, MOST_TURNS)


def turns_in_words(turns: Sequence[int], duration: tree.Duration) -> str:
    """`turns` count from 0, the turn on which the text ran."""
    first, last = turns[0], turns[-1]
    start = {0: "that turn", 1: "next turn"}.get(first, f"{first} turns later")
    if last >= turns_to_watch(duration) - 1:
        return f"from {start} on" if duration.turns is None else f"for {len(turns)} turns or more"
    if last == first:
        return "once" if duration.turns is None else start
    return f"{start} and the next" + (f" {last - first}" if last > first + 1 else "")


def wearing_off(
    subject: Subject, script: Script, duration: tree.Duration, number: int, lead: Sequence[str]
) -> Iterator[Line]:
    play = played(subject, script, *[Play.end] * turns_to_watch(duration))
    if play and (lost := heard_from(play, number, Role.WEARS_OFF)):
        turns = lost[0].turn - next(each.turn for each in play.heard if each.sentence == number)
        ends = {0: "as that turn ends", 1: "as the next turn ends"}
        outcome = outcome_of([each for each in lost if each.turn == lost[0].turn], subject.names)
        yield line([*lead, ends.get(turns, f"after {turns + 1} turns")], in_words(outcome))


def lasting_line(
    subject: Subject, script: Script, lasts: tree.Lasts, number: int, lead: Sequence[str]
) -> Line | None:
    """The cue comes on each turn after the script's, and on that one too if it can."""
    passive, watched, runs_once = lasts.passive, turns_to_watch(lasts.duration), script.turn is act

    def turns_of(stage: Stage, cue: Cue, without: int | None = None) -> Play | None:
        def first(play: Play) -> None:
            """Of a turn's cues, only the enemy's attack comes after a card has resolved."""
            can_follow = not runs_once or (cue.is_attack and subject.home is Home.CARD)
            play.follow_up = cue.deed if can_follow else None
            script.turn(play)

        def later(play: Play) -> None:
            with play.unheard():
                play.set_levels()
            cue.played(play)

        again = script._replace(stage=stage, turn=first)
        return played(subject, again, *[later] * (watched - 1), without=without)

    for stage, cue in attempts(subject, supplied(script.stage, passive, subject), passive):
        play = turns_of(stage, cue)
        if not play or not (heard := heard_from(play, number, Role.LASTS)):
            continue
        if isinstance(passive, tree.Triggered):
            runs = {turn: first_run(list(run)) for turn, run in groupby(heard, lambda it: it.turn)}
            by_turn = {turn: in_words(outcome_of(it, subject.names)) for turn, it in runs.items()}
        else:
            control = turns_of(stage, cue, without=number)
            by_turn = {turn: difference(play, control, turn) for turn in range(watched)}
        if turns := [turn for turn, said in by_turn.items() if said]:
            cued = occasion(subject, passive, cue)
            # A trigger may start it again on any turn, so that play cannot show how long it lasts.
            when = [turns_in_words(turns, lasts.duration), cued] if runs_once else [f"then {cued}"]
            read = readings(play, getattr(passive, "conditions", ()), passive, heard)
            return line([*lead, *when, *read], by_turn[turns[0]])
    return None
