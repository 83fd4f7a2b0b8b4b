"""Setting up the part of a scenario's position that `text_position.py` describes."""

from typing import Annotated

from pydantic import Field

from braziers.checks import folded
from braziers.core.fight import Fight
from braziers.core.program import ENEMY, SIDES, YOU
from braziers.core.words import Names, index_of
from braziers.errors import quoted
from braziers.limits import (
    MAX_HOUSE_RULES,
    MAX_INTENTS,
    MAX_SENTENCES,
    MAX_TRAITS,
    MAX_WAITING,
    STATUS_CAPACITY,
)
from braziers.models import Amount, Model, Name, between
from braziers.schema.text_position import chosen

Statuses = Annotated[dict[Name, Amount], Field(max_length=STATUS_CAPACITY)]
Place = Annotated[int, between(1, MAX_INTENTS)]
Waiting = tuple[Name, Annotated[int, between(1, MAX_SENTENCES)]]
MAX_SPENT = MAX_HOUSE_RULES + MAX_TRAITS + MAX_INTENTS


class TextStart(Model):
    player_statuses: Statuses = Field(default_factory=dict)
    enemy_statuses: Statuses = Field(default_factory=dict)
    used: Annotated[tuple[Name, ...], Field(max_length=MAX_SPENT)] = ()
    intent: Place | None = None
    next_intent: Place | None = None
    waiting: Annotated[tuple[Waiting, ...], Field(max_length=MAX_WAITING)] = ()
    """Each is a card or an intent, and the number of its `Next turn` sentence."""


def arrange_text(fight: Fight, start: TextStart, names: Names) -> None:
    """The fight's turn is already set."""
    text, program = fight.text, fight.content.program
    for side, statuses in ((YOU, start.player_statuses), (ENEMY, start.enemy_statuses)):
        for name, amount in statuses.items():
            if amount:
                text.statuses[SIDES * index_of(name, names.statuses, "a status") + side] = amount
    rules, intents = chosen(names.rules, program.onces), chosen(names.intents, program.pattern.once)
    for name in start.used:
        at = index_of(name, (*rules.values(), *intents.values()), "something that is used up")
        if at < len(rules):
            text.spent |= 1 << list(rules)[at]
        else:
            text.picked |= 1 << list(intents)[at - len(rules)]
    fight.intent = intent_at(fight, "intent", start.intent, fight.turn)
    fight.next_intent = intent_at(fight, "next_intent", start.next_intent, fight.turn + 1)
    text.waiting_count = len(start.waiting)
    text.waiting[: text.waiting_count] = (waiting_at(fight, *each, names) for each in start.waiting)


def intent_at(fight: Fight, key: str, place: int | None, turn: int) -> int:
    """The index of the intent at a place. By default, the one that a plain loop has (C6)."""
    count = fight.content.intent_count
    if place is not None and place > count:
        raise ValueError(f"{key} is {place}, and the enemy's last is {count}.")
    return (turn - 1) % count if place is None else place - 1


def waiting_at(fight: Fight, name: str, number: int, names: Names) -> int:
    for index, sentence in enumerate(fight.content.program.sentences):
        is_named = folded(names.sources[sentence.source]) == folded(name)
        if sentence.waits and is_named and sentence.number == number:
            return index
    raise ValueError(f'sentence {number} of {quoted(name)} is not a "Next turn" sentence.')
