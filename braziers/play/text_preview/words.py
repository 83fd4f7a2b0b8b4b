"""What a play's events came to, and what its text read, as data and then in words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from braziers.core import events, text_events
from braziers.core.elements import SLOTS
from braziers.core.program import ENEMY, NO_CARD, YOU, Thing
from braziers.core.words import Event, Names, counted, mid_sentence
from braziers.frame.events import Gained, Lost
from braziers.play.text_preview.plays import Heard
from braziers.text import tree
from braziers.text.printing import name_of
from braziers.text.tree import Common
from braziers.text.words import capitalised, in_singular

NOTHING = "nothing happens"
PILES: dict[int, str] = {Thing.HAND: "your hand", Thing.DRAW_PILE: "your draw pile"}
SENT: dict[int, tuple[str, str]] = {
    Thing.HAND: ("take back", "card"),
    Thing.DRAW_PILE: ("put back", "card"),
    Thing.DISCARD_PILE: ("discard", "card"),
}
UNTOLD = (text_events.Deferred, text_events.Started, text_events.Used, events.TurnStarted)
"""A line's opening says these, or another line does."""
OWN_WORDS: dict[tree.Thing, Callable[[int], str]] = {
    Common.TURNS: lambda turn: f"on turn {turn}",
    Common.WAITED: lambda turns: f"after waiting {counted(turns, 'turn')}",
    Common.TIMES_RESOLVED: lambda times: f"after resolving {counted(times, 'time')}",
}
"""For the counts that are not something to have."""
STEPS = {1: "the next slot", SLOTS - 1: "the previous slot"}


class Change(NamedTuple):
    """Such as: the enemy, lose, HP. Its amount is kept beside it."""

    side: int
    verb: str
    noun: str


class Outcome(NamedTuple):
    changes: tuple[Change, ...] = ()
    amounts: tuple[int, ...] = ()
    hits: int = 0
    others: tuple[str, ...] = ()
    """The log's own lines, for events that are no gain or loss."""

    @property
    def shape(self) -> "Outcome":
        return self._replace(amounts=())


def changes_in(heard: Heard, names: Names) -> Iterator[tuple[Change, int]]:
    match heard.event:
        case events.EnemyHurt(damage=damage, blocked=blocked):
            if blocked:
                yield Change(ENEMY, "lose", "Block"), blocked
            yield Change(ENEMY, "lose", "HP"), damage
        case events.Attacked(damage=damage, blocked=blocked):
            if blocked:
                yield Change(YOU, "lose", "Block"), blocked
            yield Change(YOU, "lose", "HP"), damage
        case text_events.LostHp(damage=damage, side=side, is_price=is_price):
            yield Change(side, "pay" if is_price else "lose", "HP"), damage
        case events.GainedBlock(amount=amount):
            yield Change(YOU, "gain", "Block"), amount
        case events.EnemyGainedBlock(amount=amount):
            yield Change(ENEMY, "gain", "Block"), amount
        case events.GotWeak(amount=amount):
            yield Change(YOU, "gain", "Weak"), amount
        case events.GaveWeak(amount=amount):
            yield Change(ENEMY, "gain", "Weak"), amount
        case events.Drew():
            yield Change(YOU, "draw", "card"), 1
        case text_events.Sent(pile=pile):
            yield Change(YOU, *SENT[pile]), 1
        case text_events.Used(card=card, exhausts=exhausts) if card != NO_CARD:
            yield Change(YOU, "exhaust" if exhausts else "discard", "card"), 1
        case events.Exhausted():
            yield Change(YOU, "exhaust", "card"), 1
        case text_events.Added(card=card, pile=pile):
            where = PILES.get(pile, "your discard pile")
            yield Change(YOU, "add", f"{names.cards[card]} to {where}"), 1
        case text_events.Changed(change=change) as event if change:
            if change > 0:
                verb = "heal" if event.thing == Thing.HP else "gain"
            else:
                verb = "pay" if event.is_price else "lose"
            yield Change(event.side, verb, names.thing(event.thing, event.which)), abs(change)
        case Gained(amount=amount, code=code):
            yield Change(YOU, "gain", names.counts[code]), amount
        case Lost(amount=amount, code=code, is_overflow=0):
            yield Change(YOU, "lose", names.counts[code]), amount
        case _:
            yield from ((Change(YOU, "pay", name), fall) for name, fall in heard.spent.items())


def outcome_of(heard: Iterable[Heard], names: Names) -> Outcome:
    totals: dict[Change, int] = {}
    others, hits = defaultdict[type, list[str]](list), 0
    for each in heard:
        changes = list(changes_in(each, names))
        for change, amount in changes:
            totals[change] = totals.get(change, 0) + amount
        hits += isinstance(each.event, events.EnemyHurt | events.Attacked)
        if not changes and (words := own_words(each.event, names)):
            others[type(each.event)].append(words)
    lines = (line for alike in others.values() for line in shortened(alike))
    return Outcome(tuple(totals), tuple(totals.values()), hits, tuple(lines))


def own_words(event: Event, names: Names) -> str:
    """A line of the log that has neither a tone nor a tag is arithmetic, and is left out."""
    if isinstance(event, text_events.Moved):
        step = (event.target - event.source) % SLOTS
        return f"It moves to {STEPS.get(step, f'slot {event.target + 1}')}"
    line = event.words(names)
    is_told = not isinstance(event, UNTOLD) and (line.tag or line.tone != "note")
    return line.text.removesuffix(".") if is_told else ""


def shortened(alike: Sequence[str]) -> Sequence[str]:
    """The lines of events of one kind."""
    return alike if len(alike) <= 2 else [f"{alike[0]}, and so for {len(alike) - 1} more"]


def joined(parts: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def in_words(*alike: Outcome) -> str:
    """Of several outcomes with one shape, an amount that differs is listed: "2, 4 or 12 HP"."""
    first = alike[0]

    def amount(at: int) -> str:
        amounts = [f"{each.amounts[at]:,}" for each in alike]
        said = amounts[0] if len(set(amounts)) == 1 else joined(amounts, "or")
        change = first.changes[at]
        noun = "cards" if change.noun == "card" and said != "1" else change.noun
        is_hit = first.hits > 1 and (change.verb, change.noun) == ("lose", "HP")
        is_only = sum(each[1:] == change[1:] for each in first.changes) == 1
        return f"{said} {noun}{f' in {first.hits} hits' if is_hit and is_only else ''}"

    clauses = []
    for side in dict.fromkeys(change.side for change in first.changes):
        places = [at for at, change in enumerate(first.changes) if change.side == side]
        deeds = [
            f"{verb}{'' if side == YOU else 's'} {joined(list(map(amount, run)))}"
            for verb, run in groupby(places, lambda at: first.changes[at].verb)
        ]
        clauses.append(f"{'you' if side == YOU else 'the enemy'} {joined(deeds)}")
    sentences = [*filter(None, [", and ".join(clauses)]), *first.others] or [NOTHING]
    is_common = sentences[0].startswith(("You ", "The ", "It "))
    opening = mid_sentence(sentences[0]) if is_common else sentences[0]
    return ". ".join([opening, *map(capitalised, sentences[1:])])


def difference_in_words(outcome: Outcome, control: Outcome) -> str:
    """What is otherwise than in the control, which is the same play without the text."""
    now, before = (
        dict(zip(each.changes, each.amounts, strict=True)) for each in (outcome, control)
    )
    said = [
        f"{in_words(Outcome((change,), (now.get(change, 0),)))}, not {before.get(change, 0):,}"
        for change in before | now
        if now.get(change, 0) != before.get(change, 0)
    ]
    if said:
        return ", and ".join(said)
    gained = tuple(line for line in outcome.others if line not in control.others)
    return in_words(Outcome(others=gained)) if gained else ""


class Level(NamedTuple):
    side: int
    thing: tree.Thing
    amount: int

    def __str__(self) -> str:
        who = "you" if self.side == YOU else "the enemy"
        if self.thing is Common.HP:
            return f"{who} at {self.amount:,} HP"
        if self.thing is Common.MISSING_HP:
            return f"{who} missing {self.amount:,} HP"
        name = name_of(self.thing)
        if isinstance(self.thing, tree.SoFar) and tree.each_has(self.thing):
            return f"{self.amount:,} {name} by {who}"
        if tree.each_has(self.thing):
            return f"{self.amount:,} {name} on {who}"
        return f"{self.amount:,} {in_singular(name) if self.amount == 1 else name}"


def levels_in_words(levels: Iterable[Level]) -> list[str]:
    """Such as ["on turn 3", "with 3 Poison on the enemy and 2 cards in hand"]."""
    distinct = list(dict.fromkeys(levels))
    own = [OWN_WORDS[each.thing](each.amount) for each in distinct if each.thing in OWN_WORDS]
    others = [str(each) for each in distinct if each.thing not in OWN_WORDS]
    return [*own, f"with {joined(others)}"] if others else own


def amounts_in_words(first: Outcome, others: Sequence[Outcome]) -> str:
    """Only the amounts that are not those of the first: "2, 4 or 12 HP instead"."""
    said = [
        f"{joined([f'{each.amounts[at]:,}' for each in others], 'or')} {change.noun}"
        for at, change in enumerate(first.changes)
        if any(each.amounts[at] != first.amounts[at] for each in others)
    ]
    return f"{', and '.join(said)} instead" if said else ""
