"""How a fight opens, and what every turn's end and start have in common (C3, C7)."""

from braziers.core import events, text_events
from braziers.core.card_effects import exhaust_ethereal
from braziers.core.cards import deal, draw
from braziers.core.combat import capped_sum, end_fight
from braziers.core.counters import restart_turn_counters
from braziers.core.counts import will_skip
from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import Fight, Phase, emit, is_over
from braziers.core.hooks import card_in, forget_card_states
from braziers.core.intents import NO_INTENT, advance_intents
from braziers.core.lasting import copies_lasting, drop, spend
from braziers.core.pauses import pause, pause_for_text, reach
from braziers.core.picks import drop_impossible_picks
from braziers.core.program import (
    ENEMY,
    NO_CARD,
    NO_SENTENCE,
    NO_STATUS,
    SIDES,
    YOU,
    Mark,
    Moment,
    Thing,
)
from braziers.core.rule import rare_rule, rule
from braziers.core.sentences import perform, run_plain


@rule
def open_fight(fight: Fight, seed: int) -> None:
    fight.dice_key = fight.shuffle_key = seed
    fight.player.hp = fight.rules.player_hp
    fight.enemy.hp = fight.content.enemy_hp
    emit(fight, events.TurnStarted(fight.turn))
    fight.next_intent = NO_INTENT
    for turn in range(fight.turn, fight.turn + 2):
        advance_intents(fight, turn)
    deal(fight)


@rule
def begin_ending(fight: Fight) -> None:
    """`end` has been played. A status gained from here on does not hear the enemy act."""
    if fight.content.has_text:
        text = fight.text
        text.ending = True
        for place in range(SIDES * fight.content.program.status_count):
            if text.statuses[place] > 0:
                text.statuses_at_end[place % SIDES] |= 1 << (place // SIDES)


@rule
def close_turn(fight: Fight) -> None:
    """From the end of your turn, through the enemy's (C7), to the next turn's draw."""
    reach(fight, Moment.TURN_ENDS, 0)
    if fight.content.has_advanced_text and not is_over(fight):
        exhaust_ethereal(fight)
        pause_for_text(fight)
    if not is_over(fight):
        enemy_acts(fight)
    if is_over(fight):
        return
    fight.enemy.weak = max(0, fight.enemy.weak - 1)
    fight.player.block = 0
    reach(fight, Moment.ENEMY_ACTED, 0)
    if is_over(fight):
        return
    if fight.content.has_advanced_text:
        end_lasting(fight)
    if fight.turn >= fight.rules.turn_limit:
        end_fight(fight, Phase.TIMEOUT)
    else:
        next_turn(fight)


@rule
def enemy_acts(fight: Fight) -> None:
    fight.player.weak = max(0, fight.player.weak - 1)
    fight.enemy.block = 0
    if fight.content.has_advanced_text and will_skip(fight):
        skip_action(fight)
        return
    intent = fight.content.program.intents[fight.intent]
    run_plain(fight, intent.sentences, NO_SLOT, Mark.INTENT_ACTS)
    if fight.player.hp == 0 and not fight.text.checks_due:
        end_fight(fight, Phase.LOST)
    if fight.content.has_text:
        pause_for_text(fight)
    if intent.is_idle and not is_over(fight):
        emit(fight, events.EnemyWaited(fight.intent))


@rare_rule
def skip_action(fight: Fight) -> None:
    program = fight.content.program
    for index in range(
        program.first_listener[Moment.SKIP], program.first_listener[Moment.SKIP + 1]
    ):
        listener = program.listeners[index]
        if copies_lasting(fight, listener.lasting) > 0:
            emit(fight, text_events.Ran(listener.sentence))
            spend(fight, listener.lasting)
    emit(fight, text_events.ActionSkipped(fight.intent))


@rare_rule
def end_lasting(fight: Fight) -> None:
    """What lasted until this turn ends, oldest first. A gain that was for a time is lost again."""
    lasting, statuses, entry = fight.lasting, fight.text.statuses, 0
    while entry < lasting.size:
        if lasting.last_turn[entry] > fight.turn:
            entry += 1
            continue
        text = fight.content.program.lasting[lasting.which[entry]]
        if text.status != NO_STATUS:
            before = statuses[text.status]
            total = statuses[text.status] = capped_sum(before, -lasting.copies[entry])
            status, side = text.status // SIDES, text.status % SIDES
            fight.running = text.sentence
            emit(
                fight, text_events.Changed(total - before, Thing.STATUS, status, side, False, total)
            )
            fight.running = NO_SENTENCE
        drop(fight, entry)


@rule
def next_turn(fight: Fight) -> None:
    fight.turn += 1
    fight.phase = Phase.PLACE
    fight.rolls = fight.own_moves = 0
    if fight.content.has_text:
        text = fight.text
        text.spent &= ~fight.content.program.renewed
        text.ending = text.limit_met = False
        text.answered = text.statuses_at_end[0] = text.statuses_at_end[1] = 0
        if fight.content.has_advanced_text:
            remember_new_turn(fight)
    emit(fight, events.TurnStarted(fight.turn))
    advance_intents(fight, fight.turn + 1)
    draw(fight, fight.rules.draw_per_turn)


@rare_rule
def remember_new_turn(fight: Fight) -> None:
    restart_turn_counters(fight)
    fight.picks.made = fight.memory.damage_taken[YOU] = fight.memory.damage_taken[ENEMY] = 0
    for slot in range(SLOTS):
        fight.memory.waited[slot] += 1


@rule
def run_waiting(fight: Fight) -> None:
    """The `Next turn` sentences, oldest first, with one pause after them all."""
    text = fight.text
    if fight.content.has_text and text.waiting_count > 0:
        for index in range(text.waiting_count):
            perform(fight, text.waiting[index], NO_SLOT, 0)
        text.waiting_count = 0
        pause(fight)


@rule
def end_move(fight: Fight) -> None:
    """Every move ends with this, and so does the fight's opening."""
    forget_card_states(fight)
    if fight.content.has_advanced_text:
        tidy(fight)


@rare_rule
def tidy(fight: Fight) -> None:
    drop_impossible_picks(fight)
    for slot in range(SLOTS):
        if card_in(fight, slot) == NO_CARD:
            fight.memory.options[slot] = fight.memory.waited[slot] = 0
