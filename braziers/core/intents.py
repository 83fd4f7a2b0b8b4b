"""The enemy's pattern: which intent comes next, and how hard it hits (C6)."""

from braziers.core import text_events
from braziers.core.combat import weakened
from braziers.core.counts import all_hold
from braziers.core.elements import NO_SLOT
from braziers.core.fight import Fight, emit
from braziers.core.rule import rule
from braziers.core.streams import Stream, below, random_words

NO_INTENT = -1


@rule
def intent_on(fight: Fight, turn: int) -> int:
    """Only this turn's and the next's have been picked."""
    return fight.intent if turn == fight.turn else fight.next_intent


@rule
def growth_on(fight: Fight, turn: int) -> int:
    return (turn - 1) // fight.content.intent_count * fight.content.growth


@rule
def attack_on(fight: Fight, turn: int) -> int:
    """An intent's sure hits as they are written, each with its growth. A harmless one stays so."""
    intent = fight.content.program.intents[intent_on(fight, turn)]
    return intent.damage + intent.hits * growth_on(fight, turn)


@rule
def enemy_damage(fight: Fight) -> int:
    """This turn's attack, after the enemy's Weak."""
    return weakened(fight, fight.enemy, attack_on(fight, fight.turn))


@rule
def advance_intents(fight: Fight, turn: int) -> None:
    """The next intent becomes this turn's, and one is picked for the turn given."""
    last = fight.intent = fight.next_intent
    if fight.content.has_text:
        pick_intent(fight, turn)
    else:
        fight.next_intent = last + 1 if last + 1 < fight.content.intent_count else 0


@rule
def pick_intent(fight: Fight, turn: int) -> None:
    program, last = fight.content.program, fight.next_intent
    now, fight.turn, ready = fight.turn, turn, 0  # In a `when`, it is the turn picked for.
    for intent in range(fight.content.intent_count):
        ready |= all_hold(fight, program.intents[intent].when, NO_SLOT, 0) << intent
    fight.turn = now
    once, every = program.pattern.once, (1 << fight.content.intent_count) - 1
    due, others = ready & once & ~fight.text.picked, ready & ~once or every & ~once
    if due:
        fight.next_intent = first_after(fight, NO_INTENT, due)
        fight.text.picked |= 1 << fight.next_intent
    elif program.pattern.is_random:
        barred = 0 if last == NO_INTENT else program.pattern.unrepeated & 1 << last
        fight.next_intent = by_weight(fight, turn, others & ~barred or others)
        emit(fight, text_events.Picked(fight.next_intent))
    else:
        fight.next_intent = first_after(fight, last, others)


@rule
def first_after(fight: Fight, intent: int, among: int) -> int:
    while True:
        intent = (intent + 1) % fight.content.intent_count
        if among >> intent & 1:
            return intent


@rule
def by_weight(fight: Fight, turn: int, among: int) -> int:
    """It has the dice's key, so whatever hides the dice to come hides it too."""
    picked, total = NO_INTENT, 0
    for intent in range(fight.content.intent_count):
        if among >> intent & 1:
            weight = fight.content.program.intents[intent].weight
            total += weight
            word, _ = random_words(fight.dice_key, Stream.PATTERN, turn, intent)
            if below(word, total) < weight:  # Each in turn takes its share from those before it.
                picked = intent
    return picked
