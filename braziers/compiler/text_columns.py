"""The columns that a design's text adds to a run, and the table of how often each sentence ran."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from braziers.compiler.columns import LIMIT_MET, Columns, columns_of
from braziers.core.program import ENEMY, YOU, Moment, Op, Program, Sentence, Thing
from braziers.design import Design
from braziers.design.encoding import encode

LOSSES = (Op.LOSE, Op.HALVE)
GAINS = (Op.GAIN, Op.GAIN_FOR_A_TIME)


class ReportedSentence(NamedTuple):
    """One of a program's sentences, as a run reports it."""

    home: str
    """The kind of thing whose text it is, such as "card"."""
    name: str
    source: int
    number: int
    text: str
    column: str
    """Where its damage goes. With none, that is the ruleset's column for the card that acts."""


def can_damage(program: Program, sentence: Sentence) -> bool:
    instructions = program.instructions[sentence.instructions.start : sentence.instructions.stop]
    return any(
        (each.op, each.target.side) == (Op.DEAL, YOU)
        or (each.op in LOSSES and (each.target.side, each.target.thing) == (ENEMY, Thing.HP))
        for each in instructions
    )


def statuses_given(program: Program) -> set[int]:
    """Those that some text gives to a fighter. No other is ever borne in a simulated fight."""
    gains = (
        each.target for each in program.instructions if each.op in GAINS and each.base + each.each
    )
    return {target.which for target in gains if target.thing == Thing.STATUS}


@lru_cache(maxsize=32)
def sentences_of(design: Design) -> tuple[ReportedSentence, ...]:
    """In the program's order."""
    content, names = encode(design)
    parts = {
        "card": design.cards,
        "intent": design.enemy.intents,
        "house rule": design.house_rules,
        "trait": design.enemy.traits,
        "status": design.all_statuses,
    }
    homes = [home for home, listed in parts.items() for _ in listed]
    given = {names.statuses[status] for status in statuses_given(content.program)}
    counted, is_plain = [], False
    for sentence, text in zip(content.program.sentences, names.sentences, strict=True):
        home, name = homes[sentence.source], names.sources[sentence.source]
        if sentence.moment not in (Moment.OTHERWISE, Moment.INSTEAD):
            is_plain = home == "card" and sentence.moment == Moment.PLAIN and not sentence.waits
        can_run = home != "status" or name in given
        has_column = can_run and not is_plain and can_damage(content.program, sentence)
        column = f"damage_{home.replace(' ', '_')}_{name}" if has_column else ""
        counted.append(ReportedSentence(home, name, sentence.source, sentence.number, text, column))
    return tuple(counted)


def source_name(name: str, home: str) -> str:
    """What a piece of text is called as a source of damage, such as "Poison (status)"."""
    return f"{name} ({home})"


def columns_for(design: Design) -> Columns:
    """The ruleset's own, and after them those of the design's text."""
    columns = columns_of(design.ruleset)
    sentences = sorted(sentences_of(design), key=lambda each: each.source)
    sources = {each.column: source_name(each.name, each.home) for each in sentences if each.column}
    meanings = columns.meanings | {LIMIT_MET: "Fights in which a turn met the event limit"}
    return replace(columns, meanings=meanings | sources, sources=(*columns.sources, *sources))


def damage_columns(design: Design) -> list[int]:
    """For `Tally.columns`."""
    places = {name: place for place, name in enumerate(columns_for(design).names)}
    return [places.get(each.column, 0) for each in sentences_of(design)]
