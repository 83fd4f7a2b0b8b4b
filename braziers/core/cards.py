"""Piles, shuffles and draws (C3)."""

from braziers.core import events
from braziers.core.elements import Element
from braziers.core.fight import Fight, Pile, emit
from braziers.core.program import Moment
from braziers.core.queue import announce
from braziers.core.rule import rule
from braziers.core.streams import Stream, below, random_words


@rule
def is_akasha(fight: Fight, card: int) -> bool:
    return fight.content.cards[card].element == Element.AKASHA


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
            emit(fight, events.Reshuffled(fight.draw_pile.size))
        card = take_top(fight.draw_pile)
        add(fight.hand, card)
        emit(fight, events.Drew(card))


@rule
def deal(fight: Fight) -> None:
    for card in range(fight.content.card_count):
        for _ in range(fight.content.cards[card].copies):
            add(fight.draw_pile, card)
    shuffle_draw_pile(fight)
    draw(fight, fight.rules.opening_hand)


@rule
def exhaust(fight: Fight, card: int) -> None:
    add(fight.exhausted, card)
    emit(fight, events.Exhausted(card))
    announce(fight, Moment.EXHAUSTED, 0)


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
