"""The lines of a preview. Each says when, and what a play showed to happen then."""

from collections.abc import Iterator
from functools import lru_cache

from braziers.design import Design
from braziers.design.card_parts import WHILE_WAITING, part_of
from braziers.errors import BraziersError
from braziers.play.text_preview import standing
from braziers.play.text_preview.acting import acting_lines
from braziers.play.text_preview.plays import Stage
from braziers.play.text_preview.stages import plain_stage
from braziers.play.text_preview.subject import Entry, Subject, subject_of, text_of
from braziers.play.text_preview.trials import Line
from braziers.text import tree
from braziers.text.tree import Home


def preview(design: Design, home: Home, entry: Entry) -> tuple[Line, ...]:
    """For one of a design's texts. It is empty if the entry has none."""
    if not text_of(design, home, entry).sentences:
        return ()
    try:
        return lines_of(subject_of(design, home, entry))
    except BraziersError:  # Such as a design whose limits leave no room for the stand-ins.
        return (Line("This text", "it could not be played on its own.", is_shown=False),)


@lru_cache(maxsize=256)
def lines_of(subject: Subject) -> tuple[Line, ...]:
    """Those under a heading come last."""
    stages = (plain_stage(subject, owner) for owner in subject.owners)
    lines = dict.fromkeys(each for stage in stages for each in lines_on(subject, stage))
    return tuple(sorted(lines, key=lambda each: each.heading))


def lines_on(subject: Subject, stage: Stage) -> Iterator[Line]:
    sentences = subject.text.sentences
    # All of a card's costs are paid by the first sentence that has one.
    if cost := next((it for it in sentences if isinstance(it, tree.Costs | tree.Unplayable)), None):
        is_unplayable = tree.Unplayable() in sentences
        yield standing.cost_line(subject, stage, tree.Unplayable() if is_unplayable else cost)
    if subject.home in (Home.CARD, Home.INTENT) and tree.Unplayable() not in sentences:
        yield from acting_lines(subject, stage)
    for sentence in sentences:
        match sentence:
            case tree.When(conditions):
                yield from standing.when_lines(subject, stage, conditions)
            case tree.Ethereal():
                yield standing.ethereal_line(subject, stage)
            case tree.NewMove() | tree.Passive():
                heading = WHILE_WAITING if works_while_waiting(subject, sentence) else ""
                for each in standing.live_lines(subject, stage, sentence):
                    yield each._replace(heading=heading)


def works_while_waiting(subject: Subject, sentence: tree.Sentence) -> bool:
    return subject.home is Home.CARD and part_of(sentence) == "waiting"
