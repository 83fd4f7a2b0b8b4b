"""Piles, shuffles and draws (C3)."""

from braziers.core import events, text_events
from braziers.core.counters import count_up
from braziers.core.elements import Element
from braziers.core.fight import Fight, Pile, emit
from braziers.core.program import UNSEEN, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import rare_rule, rule
from braziers.core.streams import Stream, below, random_words


@rule
def is_akasha(fight: Fight, card: int) -> bool:
    return fight.content.cards[card].element == Element.AKASHA


@rule
def card_marks(fight: Fight, card: int) -> int:
    """What text can ask of a card outside the slots."""
    return 0 if card == UNSEEN else fight.content.program.cards[card].marks


@rule
def has_marks(fight: Fight, card: int, marks: int) -> bool:
    return card_marks(fight, card) & marks == marks


@rule
def cards_in(fight: Fight, pile: Pile, marks: int) -> int:
    """How many cards of a pile have all of these marks."""
    return pile.size if marks == 0 else cards_of_kind(fight, pile, marks)


@rare_rule
def cards_of_kind(fight: Fight, pile: Pile, marks: int) -> int:
    cards = 0
    for index in range(pile.size):
        cards += has_marks(fight, pile.cards[index], marks)
    return cards


@rule
def add(pile: Pile, card: int) -> None:
    pile.cards[pile.size] = card
    pile.size += 1


@rule
def take_top(pile: Pile) -> int:
    pile.size -= 1
    return pile.cards[pile.size]


@rule
def holds(pile: Pile, card: int) -> bool:
    for index in range(pile.size):
        if pile.cards[index] == card:
            return True
    return False


@rule
def remove(pile: Pile, card: int) -> None:
    """Take out the oldest copy of a card that the pile holds. The rest keep their order."""
    found = 0
    while pile.cards[found] != card:
        found += 1
    pile.size -= 1
    for index in range(found, pile.size):
        pile.cards[index] = pile.cards[index + 1]


@rule
def shuffle_draw_pile(fight: Fight) -> None:
    if fight.stacked:
        return
    cards = fight.draw_pile.cards
    for index in range(1, fight.draw_pile.size):
        word, _ = random_words(fight.shuffle_key, Stream.SHUFFLE, fight.shuffles, index)
        other = below(word, index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    fight.shuffles += 1


@rule
def shuffle_in(fight: Fight, card: int) -> None:
    """At a random depth of the draw pile, or in a scenario at its bottom."""
    cards, place = fight.draw_pile.cards, 0
    if not fight.stacked:
        word, _ = random_words(fight.shuffle_key, Stream.SHUFFLE, fight.shuffles, 0)
        place = below(word, fight.draw_pile.size + 1)
        fight.shuffles += 1
    for index in range(fight.draw_pile.size, place, -1):
        cards[index] = cards[index - 1]
    cards[place] = card
    fight.draw_pile.size += 1
    if fight.memory.is_blind:
        turn_face_down(fight.draw_pile)


@rule
def hand_is_full(fight: Fight) -> bool:
    return fight.hand.size >= fight.rules.hand_limit


@rule
def piles_are_empty(fight: Fight) -> bool:
    return fight.draw_pile.size + fight.discard_pile.size == 0


@rule
def draw(fight: Fight, count: int) -> None:
    """One card at a time, until the hand is full or there is nothing left to draw."""
    for _ in range(count):
        if hand_is_full(fight) or piles_are_empty(fight):
            return
        if fight.draw_pile.size == 0:
            while fight.discard_pile.size > 0:
                add(fight.draw_pile, take_top(fight.discard_pile))
            shuffle_draw_pile(fight)
            if fight.memory.is_blind:
                turn_face_down(fight.draw_pile)
            emit(fight, events.Reshuffled(fight.draw_pile.size))
        card = take_top(fight.draw_pile)
        add(fight.hand, card)
        emit(fight, events.Drew(card))
        if fight.content.has_advanced_text:
            hear_draw(fight, card)


@rare_rule
def hear_draw(fight: Fight, card: int) -> None:
    announce(fight, Moment.DRAWN, card_marks(fight, card))


@rule
def deal(fight: Fight) -> None:
    for card in range(fight.content.card_count):
        for _ in range(fight.content.cards[card].copies):
            add(fight.draw_pile, card)
    shuffle_draw_pile(fight)
    if fight.content.has_advanced_text:
        raise_innate(fight)
    draw(fight, fight.rules.opening_hand)
    fight.queue.size = 0  # The opening deal is no draw, so no trigger hears it.


@rare_rule
def raise_innate(fight: Fight) -> None:
    cards, top = fight.draw_pile.cards, fight.draw_pile.size
    for index in range(fight.draw_pile.size - 1, -1, -1):
        if fight.content.program.cards[cards[index]].is_innate:
            top -= 1
            cards[index], cards[top] = cards[top], cards[index]


@rule
def exhaust(fight: Fight, card: int) -> None:
    add(fight.exhausted, card)
    emit(fight, events.Exhausted(card))
    announce(fight, Moment.EXHAUSTED, card_marks(fight, card))


@rule
def put(fight: Fight, card: int, pile: int) -> int:
    """Put a card on a pile, and give the pile. Past the hand's limit, it is the discard pile."""
    if pile == Thing.EXHAUSTED:
        exhaust(fight, card)
    elif pile == Thing.DRAW_PILE:
        add(fight.draw_pile, card)
    elif pile == Thing.HAND and not hand_is_full(fight):
        add(fight.hand, card)
    else:
        add(fight.discard_pile, card)
        return Thing.DISCARD_PILE
    return pile


@rule
def send(fight: Fight, card: int, pile: int) -> None:
    """The same, for a card that text has taken from somewhere else."""
    pile = put(fight, card, pile)
    if pile != Thing.EXHAUSTED:
        emit(fight, text_events.Sent(card, pile))


@rule
def retire(fight: Fight, card: int, pile: int) -> None:
    """A card has resolved and left its slot. The log takes a discard for granted."""
    if pile == Thing.DISCARD_PILE:
        add(fight.discard_pile, card)
    else:
        send(fight, card, pile)


@rare_rule
def hear_discard(fight: Fight, card: int) -> None:
    """A card has gone from your hand to the discard pile."""
    count_up(fight, Moment.DISCARDED, card_marks(fight, card), 1)
    announce(fight, Moment.DISCARDED, card_marks(fight, card))


@rule
def send_from_hand(fight: Fight, card: int, pile: int) -> None:
    remove(fight.hand, card)
    send(fight, card, pile)
    if pile == Thing.DISCARD_PILE:
        hear_discard(fight, card)


@rare_rule
def turn_face_down(pile: Pile) -> None:
    for index in range(pile.size):
        pile.cards[index] = UNSEEN


@rule
def blindfold(fight: Fight) -> None:
    """Make a concealed copy draw UNSEEN cards, so that no text acts on a guess at a card."""
    if fight.content.has_advanced_text:
        fight.memory.is_blind = True
        turn_face_down(fight.draw_pile)


@rule
def conceal(fight: Fight) -> None:
    """Take out all that a player cannot know: the keys, and the order of the draw pile."""
    fight.dice_key = fight.shuffle_key = fight.shuffles = 0
    fight.stacked = False
    cards = fight.draw_pile.cards
    for index in range(1, fight.draw_pile.size):
        while index > 0 and cards[index - 1] > cards[index]:
            cards[index - 1], cards[index] = cards[index], cards[index - 1]
            index -= 1
