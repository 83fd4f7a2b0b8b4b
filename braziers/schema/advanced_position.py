"""The part of a position that advanced text keeps: options, picks, what lasts, and counts.

Each thing that lasts, and each pick, is named by whose text it is in, and by its `part`: its place,
from 1, among those of its kind in the texts of that name.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from braziers.checks import caseless
from braziers.core.fight import Fight
from braziers.core.lasting import FOREVER
from braziers.core.program import Op, Program
from braziers.core.words import Names

Part = tuple[str, int]


def parts_named(program: Program, names: Names, sentences: Iterable[int]) -> list[Part]:
    seen: Counter[str] = Counter()
    parts = []
    for sentence in sentences:
        name = names.sources[program.sentences[sentence].source]
        seen[caseless(name)] += 1
        parts.append((name, seen[caseless(name)]))
    return parts


def lasting_parts(program: Program, names: Names) -> list[Part]:
    return parts_named(program, names, (each.sentence for each in program.lasting))


def pick_sentences(program: Program) -> dict[int, int]:
    """The sentence of each instruction that is a pick."""
    return {
        at: index
        for index, sentence in enumerate(program.sentences)
        for at in range(sentence.instructions.start, sentence.instructions.stop)
        if program.instructions[at].op == Op.PICK
    }


def pick_parts(program: Program, names: Names) -> dict[int, Part]:
    sentences = pick_sentences(program)
    return dict(zip(sentences, parts_named(program, names, sentences.values()), strict=True))


def lasting_in(fight: Fight, names: Names) -> list[dict[str, Any]]:
    lasting = fight.lasting
    parts = lasting_parts(fight.content.program, names) if lasting.size else []
    return [
        {
            "of": parts[lasting.which[at]][0],
            "part": parts[lasting.which[at]][1],
            "turns": None if last == FOREVER else last - fight.turn + 1,
            "from_next_turn": lasting.first_turn[at] > fight.turn,
            "copies": lasting.copies[at],
        }
        for at, last in enumerate(lasting.last_turn[: lasting.size])
    ]


def picks_in(fight: Fight, names: Names) -> list[dict[str, Any]]:
    picks = fight.picks
    parts = pick_parts(fight.content.program, names) if picks.size else {}
    return [
        {"of": parts[instruction][0], "part": parts[instruction][1], "cards": picks.cards[at]}
        for at, instruction in enumerate(picks.instructions[: picks.size])
    ]


def describe_advanced(fight: Fight, names: Names) -> dict[str, Any]:
    memory = fight.memory
    counts = zip(names.counters, memory.counters, strict=False)
    return {
        "options": [option or None for option in memory.options],
        "waited": list(memory.waited),
        "picks_owed": picks_in(fight, names),
        "picks_made": fight.picks.made,
        "lasting": lasting_in(fight, names),
        "so_far": {name: count for name, count in counts if count},
        "damage_taken": list(memory.damage_taken),
        "intent_repeats": memory.repeats,
    }
