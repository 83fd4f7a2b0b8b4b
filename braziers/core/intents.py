"""The enemy's pattern: which intent comes next, and how hard it hits (C6)."""

from braziers.core import text_events
from braziers.core.combat import weakened
from braziers.core.counts import conditions_hold
from braziers.core.elements import NO_SLOT
from braziers.core.fight import Fight, emit
from braziers.core.rule import has_bit, rule
from braziers.core.streams import Stream, below, random_words

NO_INTENT = -1


@rule
def intent_on(fight: Fight, turn: int) -> int:
    """For this turn or the next. No later intent has been picked."""
    return fight.intent if turn == fight.turn else fight.next_intent


@rule
def growth_on(fight: Fight, turn: int) -> int:
    return (turn - 1) // fight.content.intent_count * fight.content.growth


@rule
def attack_on(fight: Fight, turn: int) -> int:
    """The total of an intent's unconditional hits, as they are written, each with its growth."""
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
    else:  # What `pick_intent` comes to for a plain loop.
        fight.next_intent = last + 1 if last + 1 < fight.content.intent_count else 0


@rule
def ready_intents(fight: Fight, turn: int) -> int:
    """A bit for each intent whose `when` holds. In a `when`, the turn is the one picked for."""
    now = fight.turn
    fight.turn = turn
    ready = 0
    for intent in range(fight.content.intent_count):
        if conditions_hold(fight, fight.content.program.intents[intent].when, NO_SLOT, 0):
            ready |= 1 << intent
    fight.turn = now
    return ready


@rule
def pick_intent(fight: Fight, turn: int) -> None:
    """A `once` intent that is ready comes first. If no other is ready, all the others count."""
    pattern, last = fight.content.program.pattern, fight.next_intent
    ready = ready_intents(fight, turn)
    due = ready & pattern.once & ~fight.text.picked
    others = ready & ~pattern.once
    if others == 0:
        others = ((1 << fight.content.intent_count) - 1) & ~pattern.once
    if due:
        fight.next_intent = first_after(fight, NO_INTENT, due)
        fight.text.picked |= 1 << fight.next_intent
    elif pattern.is_random:
        if last != NO_INTENT and has_run_enough(fight, last) and others != 1 << last:
            others &= ~(1 << last)
        fight.next_intent = by_weight(fight, turn, others)
        emit(fight, text_events.Picked(fight.next_intent))
    else:
        fight.next_intent = first_after(fight, last, others)
    if fight.content.has_advanced_text:
        fight.memory.repeats = fight.memory.repeats + 1 if fight.next_intent == last else 0


@rule
def has_run_enough(fight: Fight, last: int) -> bool:
    """Whether the last intent picked has been picked as many times running as it may be."""
    return 0 < fight.content.program.intents[last].most_running <= fight.memory.repeats + 1


@rule
def first_after(fight: Fight, intent: int, among: int) -> int:
    while True:
        intent = (intent + 1) % fight.content.intent_count
        if has_bit(among, intent):
            return intent


@rule
def by_weight(fight: Fight, turn: int, among: int) -> int:
    """A weighted random pick. It uses the dice's key, so it is concealed with the dice."""
    picked, total = NO_INTENT, 0
    for intent in range(fight.content.intent_count):
        if has_bit(among, intent):
            weight = fight.content.program.intents[intent].weight
            total += weight
            word, _ = random_words(fight.dice_key, Stream.PATTERN, turn, intent)
            if below(word, total) < weight:  # Reservoir sampling.
                picked = intent
    return picked
