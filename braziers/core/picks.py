"""The picks that you owe. They are made a card at a time, before any move but a prompt's answer."""

from braziers.core import text_events
from braziers.core.cards import (
    cards_in,
    hand_is_full,
    has_marks,
    holds,
    remove,
    send,
    send_from_hand,
)
from braziers.core.fight import Fight, Phase, Pile, emit, is_over
from braziers.core.moves import ALLOWED, Refusal
from braziers.core.program import Count, Thing
from braziers.core.rule import rare_rule, rule
from braziers.limits import MAX_PICKS


@rare_rule
def owe(fight: Fight, instruction: int, cards: int) -> None:
    picks, wanted = fight.picks, fight.content.program.instructions[instruction].target
    cards = min(cards, MAX_PICKS)
    if picks.size == MAX_PICKS:
        emit(fight, text_events.PickDropped(wanted.thing, cards, wanted.which))
        return
    picks.instructions[picks.size], picks.cards[picks.size] = instruction, cards
    picks.size += 1
    emit(fight, text_events.Owed(wanted.thing, cards, wanted.which))


@rule
def is_picking(fight: Fight) -> bool:
    if not fight.content.has_advanced_text:
        return False
    return fight.picks.size > 0 and fight.phase < Phase.CHOOSING


@rule
def due_pick(fight: Fight) -> Count:
    """Its `thing` is the pile that the card goes to, and `which` the marks that it must have."""
    return fight.content.program.instructions[fight.picks.instructions[0]].target


@rule
def picked_from(fight: Fight) -> Pile:
    return fight.discard_pile if due_pick(fight).thing == Thing.HAND else fight.hand


@rare_rule
def refuse_picking(fight: Fight, card: int) -> int:
    if not is_picking(fight):
        return Refusal.NO_PICK_OWED
    if holds(picked_from(fight), card) and has_marks(fight, card, due_pick(fight).which):
        return ALLOWED
    return Refusal.NO_CANDIDATE


@rule
def drop_oldest(fight: Fight) -> None:
    picks = fight.picks
    picks.size -= 1
    for at in range(picks.size):
        picks.instructions[at], picks.cards[at] = picks.instructions[at + 1], picks.cards[at + 1]


@rare_rule
def make_pick(fight: Fight, card: int) -> None:
    pile = due_pick(fight).thing
    emit(fight, text_events.PickMade(card))
    if pile == Thing.HAND:
        remove(fight.discard_pile, card)
        send(fight, card, pile)
    else:
        send_from_hand(fight, card, pile)
    fight.picks.made += 1
    fight.picks.cards[0] -= 1
    if fight.picks.cards[0] == 0:
        drop_oldest(fight)


@rule
def drop_impossible_picks(fight: Fight) -> None:
    """Those that are due and have no candidate, or no room in the hand, or are past the limit."""
    if is_over(fight):
        fight.picks.size = 0
    while is_picking(fight):
        due = due_pick(fight)
        has_room = due.thing != Thing.HAND or not hand_is_full(fight)
        has_candidate = cards_in(fight, picked_from(fight), due.which) > 0
        if has_room and has_candidate and fight.picks.made < MAX_PICKS:
            return
        emit(fight, text_events.PickDropped(due.thing, fight.picks.cards[0], due.which))
        drop_oldest(fight)
