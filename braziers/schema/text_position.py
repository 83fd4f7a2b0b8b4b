"""The part of a position that comes with text: statuses, what is spent, and the intents."""

from typing import Any

from braziers.core.fight import Fight
from braziers.core.program import ENEMY, SIDES, YOU
from braziers.core.rule import has_bit
from braziers.core.words import Names


def statuses_of(fight: Fight, side: int, names: Names) -> dict[str, int]:
    """The statuses that a fighter has any of."""
    amounts = zip(names.statuses, fight.text.statuses[side::SIDES], strict=False)
    return {name: amount for name, amount in amounts if amount}


def chosen(names: tuple[str, ...], bits: int) -> dict[int, str]:
    """The names whose bits are set, by index."""
    return {index: name for index, name in enumerate(names) if has_bit(bits, index)}


def describe_text(fight: Fight, names: Names) -> dict[str, Any]:
    text, sentences = fight.text, fight.content.program.sentences
    waiting = (sentences[index] for index in text.waiting[: text.waiting_count])
    return {
        "player_statuses": statuses_of(fight, YOU, names),
        "enemy_statuses": statuses_of(fight, ENEMY, names),
        "used": [
            *chosen(names.rules, text.spent).values(),
            *chosen(names.intents, text.picked).values(),
        ],
        "intent": fight.intent + 1,
        "next_intent": fight.next_intent + 1,
        "waiting": [[names.sources[each.source], each.number] for each in waiting],
    }
