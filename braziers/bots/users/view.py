"""What a user's bot is shown. One table of readers serves it in Python and compiled."""

from collections import namedtuple
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from functools import cache, lru_cache
from typing import Any

from braziers.core.effects import CardFace
from braziers.core.elements import BLANK
from braziers.core.intents import attack_on
from braziers.core.moves import Action
from braziers.core.program import ENEMY, SIDES, YOU
from braziers.core.streams import WORD_BITS, Stream, random_words
from braziers.design import Design
from braziers.errors import did_you_mean, nearest
from braziers.play.notation import Move
from braziers.play.referee import Referee
from braziers.rulesets import ruleset_named
from braziers.schema.moves import MoveForm
from braziers.schema.ruleset import Definition


def statuses_of(side: int) -> Callable[[Any], Any]:
    return lambda fight: fight.text.statuses[side::SIDES][: fight.content.program.status_count]


COMMON: dict[str, Callable[[Any], Any]] = {
    "turn": lambda fight: fight.turn,
    "rolls": lambda fight: fight.rolls,
    "number": lambda fight: fight.number if fight.rolls else BLANK,
    "element": lambda fight: fight.element if fight.rolls else BLANK,
    "player_hp": lambda fight: fight.player.hp,
    "player_block": lambda fight: fight.player.block,
    "player_weak": lambda fight: fight.player.weak,
    "enemy_hp": lambda fight: fight.enemy.hp,
    "enemy_block": lambda fight: fight.enemy.block,
    "enemy_weak": lambda fight: fight.enemy.weak,
    "attack": lambda fight: attack_on(fight, fight.turn),
    "next_attack": lambda fight: attack_on(fight, fight.turn + 1),
    "intent": lambda fight: fight.intent,
    "next_intent": lambda fight: fight.next_intent,
    "player_statuses": statuses_of(YOU),
    "enemy_statuses": statuses_of(ENEMY),
    "used": lambda fight: fight.text.spent,
    "waiting": lambda fight: fight.text.waiting_count,
    "options": lambda fight: fight.memory.options,
    "waited": lambda fight: fight.memory.waited,
    "picks": lambda fight: fight.picks.cards[: fight.picks.size],
    "lasting": lambda fight: fight.lasting.which[: fight.lasting.size],
    "so_far": lambda fight: fight.memory.counters[: fight.content.program.counter_count],
    "hand": lambda fight: fight.hand.cards[: fight.hand.size],
    "draw_pile": lambda fight: fight.draw_pile.cards[: fight.draw_pile.size],
    "discard_pile": lambda fight: fight.discard_pile.cards[: fight.discard_pile.size],
    "exhausted": lambda fight: fight.exhausted.cards[: fight.exhausted.size],
    "cards": lambda fight: fight.content.cards[: fight.content.card_count],
    "shunya": lambda fight: fight.content.shunya,
    "rules": lambda fight: fight.rules,
}

UNNAMED = -1
ARGUMENTS = ("card", "slot", "to_slot", "well", "to_well", "status", "rule", "option")


def readers(ruleset: str) -> dict[str, Callable[[Any], Any]]:
    return COMMON | dict(ruleset_named(ruleset).simulation.view)


@cache
def view_type(ruleset: str) -> Any:
    return namedtuple("View", [*readers(ruleset), "luck"])


@dataclass(frozen=True, slots=True)
class NamedCard(CardFace):
    """A card as a plain Python bot sees it."""

    name: str


@lru_cache(maxsize=8)
def named(cards: tuple[CardFace, ...], names: tuple[str, ...]) -> tuple[NamedCard, ...]:
    pairs = zip(cards, names, strict=True)
    return tuple(NamedCard(**asdict(card), name=name) for card, name in pairs)


def attribute_advice(attribute: str, ruleset: str) -> str:
    """Advice for a bot that asked for something that is not there."""
    fight = Referee(Design(ruleset)).unopened()
    records = {
        "view.cards[card]": NamedCard,
        "view.slots[slot]": readers(ruleset)["slots"](fight)[0],
        "view.rules": fight.rules,
    }
    holders = {"view": view_type(ruleset)._fields, "move": ("verb", *ARGUMENTS)} | {
        holder: [field.name for field in fields(record)] for holder, record in records.items()
    }
    # The rules' player_hp is where the fight began, which is seldom what a bot means.
    holders["view.rules"] = [name for name in holders["view.rules"] if name not in holders["view"]]
    near = nearest(attribute, [name for names in holders.values() for name in names])
    paths = [f"{holder}.{name}" for name in near for holder in holders if name in holders[holder]]
    return did_you_mean(paths) if paths else f"The view has: {', '.join(holders['view'])}."


def luck(bot_key: int, decisions: int) -> float:
    """A bot's own random number for this move, from 0 up to 1."""
    word, _ = random_words(bot_key, Stream.BOT, decisions, 0)
    return word / (1 << WORD_BITS)


def argument_names(form: MoveForm) -> list[str]:
    """A move that names two of a kind goes from the first to the second."""
    names: list[str] = []
    for kind in form.arguments:
        name = kind.placeholder.lower()
        names.append(f"to_{name}" if name in names else name)
    return names


def verb_of(form: MoveForm, ruleset: Definition[Any]) -> str:
    """Its first word, so "give weak" and "give Poison" have the same one.

    A designer's move has all its words, since nothing else tells "keep number" from "keep element".
    """
    return form.word if ruleset.state.MOVES[form.verb].is_own else form.word.split()[0]


class Choice(Move):
    """A move with its arguments as numbers, which count from 0."""

    card = slot = to_slot = well = to_well = status = rule = option = UNNAMED

    verb: str = ""

    @classmethod
    def of(cls, referee: Referee, action: Action) -> "Choice":
        choice, form = cls(referee.notation.write(action)), referee.notation.forms[action.verb]
        choice.verb = verb_of(form, referee.ruleset)
        vars(choice).update(zip(argument_names(form), action[1:], strict=False))
        choice.option = action.option - 1
        return choice
