"""What advanced text keeps in a fight, in a player's words: for the board and for a cell."""

from typing import NamedTuple

from braziers.core.fight import NO_CARD, Fight
from braziers.core.lasting import FOREVER
from braziers.core.picks import is_picking
from braziers.core.program import ENEMY, NO_STATUS, SIDES, YOU, Count, Moment, Program, Thing
from braziers.core.text_events import pick_words
from braziers.core.words import counted
from braziers.play.referee import Referee
from braziers.schema.advanced_position import pick_sentences

NEXT_USES: dict[int, str] = {Moment.SKIP: "skip", Moment.REROLL_PRICE: "next reroll"}
"""What ends a lasting effect that is spent by use, where that is not a hit."""


class Lasts(NamedTuple):
    side: int
    """The fighter beside whose statuses it is shown."""
    source: str
    does: str
    time: str
    """Such as "this turn" or "3 turns", which counts this one."""
    amount: str
    """Such as "×2" for copies, or "+2 Strength" for a gain. Empty for a single copy."""


class Owed(NamedTuple):
    source: str
    does: str
    """The sentence that it comes from."""
    asks: str
    """Such as "discard 2 Jal cards"."""
    is_from_discards: bool


def lasting(referee: Referee, fight: Fight) -> list[Lasts]:
    return [lasts(referee, fight, entry) for entry in range(fight.lasting.size)]


def lasts(referee: Referee, fight: Fight, entry: int) -> Lasts:
    names, program = referee.names, fight.content.program
    which, copies = fight.lasting.which[entry], fight.lasting.copies[entry]
    text = program.lasting[which]
    if text.status == NO_STATUS:
        side, amount = side_of(referee, which), f"×{copies}" if copies > 1 else ""
    else:
        side, amount = text.status % SIDES, f"{copies:+} {names.statuses[text.status // SIDES]}"
    source = names.sources[program.sentences[text.sentence].source]
    return Lasts(side, source, names.sentences[text.sentence], time_left(fight, entry), amount)


def time_left(fight: Fight, entry: int) -> str:
    first, last = fight.lasting.first_turn[entry], fight.lasting.last_turn[entry]
    if first > fight.turn:
        return "next turn" if first == last else "from next turn"
    if last == FOREVER:
        program, which = fight.content.program, fight.lasting.which[entry]
        if not program.lasting[which].is_spent_by_use:
            return "this fight"
        return NEXT_USES.get(moment_heard(program, which), "next hit")
    return "this turn" if last == fight.turn else counted(last - fight.turn + 1, "turn")


def moment_heard(program: Program, which: int) -> int:
    """When a lasting modifier or trigger works."""
    heard = (each.sentence for each in program.listeners if each.lasting == which)
    return next((program.sentences[sentence].moment for sentence in heard), Moment.PLAIN)


def side_of(referee: Referee, which: int) -> int:
    """Whose text started it. A skipped action is the enemy's, whoever caused it."""
    program, names = referee.content.program, referee.names
    if moment_heard(program, which) == Moment.SKIP:
        return ENEMY
    sources = [program.sentences[each.sentence].source for each in program.lasting]
    owners = [
        *[YOU] * len(names.cards),
        *[ENEMY] * len(names.intents),
        *[YOU] * names.house_rule_count,
        *[ENEMY] * (len(names.rules) - names.house_rule_count),
    ]
    source = sources[which]
    if source < len(owners):
        return owners[source]
    # A status is in the program twice, and yours comes first.
    return YOU if sources[:which].count(source) < sources.count(source) // SIDES else ENEMY


def owed_picks(referee: Referee, fight: Fight) -> list[Owed]:
    """Oldest first. It is empty unless the next move is a pick."""
    if not is_picking(fight):
        return []
    names, program, picks = referee.names, fight.content.program, fight.picks
    sentences, owed = pick_sentences(program), []
    for instruction, cards in zip(picks.instructions[: picks.size], picks.cards, strict=False):
        sentence, wanted = sentences[instruction], program.instructions[instruction].target
        owed.append(
            Owed(
                source=names.sources[program.sentences[sentence].source],
                does=names.sentences[sentence],
                asks=pick_words(wanted.thing, cards, wanted.which, names),
                is_from_discards=wanted.thing == Thing.HAND,
            )
        )
    return owed


def counts_so_far(referee: Referee, fight: Fight) -> list[tuple[str, int]]:
    """Each count of what has happened that the design's text reads."""
    counters = fight.content.program.counters
    counts = zip(counters, referee.names.counters, fight.memory.counters, strict=False)
    return [(name, count) for counter, name, count in counts if counter.moment != Moment.USED]


def counts_read(program: Program, card: int) -> list[Count]:
    """What the amounts and conditions in a card's text count."""
    counts: list[Count] = []
    text = program.cards[card].sentences
    for sentence in program.sentences[text.start : text.stop]:
        does, given = sentence.instructions, sentence.conditions
        counts += (each.per for each in program.instructions[does.start : does.stop])
        counts += (each.count for each in program.conditions[given.start : given.stop])
    return counts


def turns_waited(fight: Fight, card: int, slot: int) -> int | None:
    """None unless the slot has a card whose text counts them."""
    counts = [] if card == NO_CARD else counts_read(fight.content.program, card)
    return fight.memory.waited[slot] if any(each.thing == Thing.WAITED for each in counts) else None
