"""What a ruleset's methods can ask of the fight, and do to it.

A slot may be BLANK or empty, as the number die's often is. Nothing then happens.
"""

from braziers.core import text_events
from braziers.core.cards import cards_in, draw, holds, retire, send, send_from_hand
from braziers.core.combat import gain_block, hit
from braziers.core.effects import CardFace
from braziers.core.elements import BLANK, SLOTS, Element
from braziers.core.fight import NO_CARD, Fight, Phase, emit, is_over
from braziers.core.hooks import forget_card_states, marks_at, move_card, take_card
from braziers.core.instructions import change_thing
from braziers.core.intents import enemy_damage
from braziers.core.pauses import pause
from braziers.core.program import ENEMY, YOU, Mark, Moment, Thing
from braziers.core.queue import announce
from braziers.core.rule import method_named, rule
from braziers.core.sentences import run_card
from braziers.core.settings import PERCENT
from braziers.core.slots import swap_memories
from braziers.core.words import Tone
from braziers.frame import events

take_effect = method_named("take_effect")


@rule
def card_at(fight: Fight, slot: int) -> int:
    if not BLANK <= slot < SLOTS:
        raise IndexError("a slot is 0, 1, 2, 3 or BLANK")
    card: int = NO_CARD if slot == BLANK else fight.slots[slot].card
    return card


@rule
def is_decided(fight: Fight) -> bool:
    """After a deadly `deal` or `hurt`, the fight ends only when the designer's method returns."""
    return is_over(fight) or fight.player.hp <= 0 or fight.enemy.hp <= 0


@rule
def is_playable(fight: Fight, slot: int) -> bool:
    return card_at(fight, slot) != NO_CARD and not is_decided(fight)


@rule
def take_out(fight: Fight, slot: int, pile: int) -> None:
    if is_playable(fight, slot):
        send(fight, take_card(fight, slot), pile)
        forget_card_states(fight)


class Actions(Fight):
    __slots__ = ()

    # What a rule can ask.

    def card_in(self, slot: int) -> int:
        """The card in a slot, or NO_CARD."""
        return card_at(self, slot)

    def has_card(self, slot: int) -> bool:
        return card_at(self, slot) != NO_CARD

    def element_of(self, slot: int) -> int:
        """The element of the card in a slot, or BLANK if there is none."""
        card = card_at(self, slot)
        return BLANK if card == NO_CARD else self.content.cards[card].element

    def face_of(self, card: int) -> CardFace:
        """A card's `element`, `damage`, `block`, `weak` and `draw`."""
        if not 0 <= card < self.content.card_count:
            raise IndexError("face_of takes a card, such as card_in(slot) of a slot that has one")
        return self.content.cards[card]

    def cards_in_hand(self, element: int) -> int:
        """How many cards of an element you hold."""
        is_element = 0 <= element <= Element.AKASHA
        return cards_in(self, self.hand, Mark.ELEMENT << element) if is_element else 0

    def attack(self) -> int:
        """The damage that the enemy intends this turn."""
        return enemy_damage(self)

    def is_over(self) -> bool:
        return is_decided(self)

    # What a rule can do.

    def fire(self, slot: int, percent: int = PERCENT, bonus: int = 0) -> None:
        """The card takes effect and leaves. Its damage and Block are scaled, then get `bonus`."""
        if is_playable(self, slot):
            self.memory.extra_percent, self.memory.bonus = percent - PERCENT, bonus
            take_effect(self, slot)
            self.memory.extra_percent = self.memory.bonus = 0

    def discard(self, slot: int) -> None:
        take_out(self, slot, Thing.DISCARD_PILE)

    def exhaust(self, slot: int) -> None:
        take_out(self, slot, Thing.EXHAUSTED)

    def slide_card(self, source: int, target: int) -> None:
        """Move a card to another slot, if that is empty."""
        if is_playable(self, source) and target != BLANK and card_at(self, target) == NO_CARD:
            emit(self, text_events.Moved(card_at(self, source), source, target))
            swap_memories(self, source, target)
            move_card(self, source, target, False)

    def discard_from_hand(self, card: int) -> None:
        if holds(self.hand, card):
            send_from_hand(self, card, Thing.DISCARD_PILE)

    def draw_cards(self, count: int) -> None:
        if not is_decided(self):
            draw(self, count)

    def deal(self, damage: int) -> None:
        """One hit on the enemy. Your Weak and its Block count."""
        if damage > 0 and not is_decided(self):
            emit(self, events.Dealing(damage))
            hit(self, YOU, damage, 0, 0)
            self.text.checks_due = True

    def hurt(self, amount: int) -> None:
        """You lose HP, whatever your Block."""
        if amount > 0 and not is_decided(self):
            change_thing(self, Thing.HP, YOU, 0, -amount, False)
            self.text.checks_due = True

    def heal(self, amount: int) -> None:
        """Up to your starting HP."""
        if amount > 0 and not is_decided(self):
            change_thing(self, Thing.HP, YOU, self.rules.player_hp, amount, False)

    def gain_block(self, amount: int) -> None:
        if amount > 0 and not is_decided(self):
            gain_block(self, amount)

    def weaken(self, turns: int) -> None:
        """The enemy gets Weak."""
        if turns > 0 and not is_decided(self):
            change_thing(self, Thing.WEAK, ENEMY, 0, turns, False)

    def set_dice(self, number: int, element: int) -> None:
        """Turn the dice to these faces, once they are rolled. This is not a roll."""
        if not (BLANK <= number < SLOTS and BLANK <= element < SLOTS):
            raise IndexError("a die's face is 0, 1, 2, 3 or BLANK")
        if self.phase == Phase.ROLLED:
            self.number, self.element = number, element
            emit(self, text_events.DieChanged(number, element))

    def log(self, text: str, tone: Tone = "note") -> None:
        """Write a line in the log. `tone` may be "good" or "bad"."""
        emit(self, events.Said(str(text), tone))

    # What the shared rules call, unless a ruleset has its own.

    def put_card(self, card: int, slot: int) -> None:
        self.slots[slot].card = card
        emit(self, events.Placed(card, slot))

    def take_effect(self, slot: int) -> None:
        card = card_at(self, slot)
        marks = marks_at(self, card, slot)
        emit(self, events.Fired(card, slot))
        now_in, fate = run_card(self, card, slot, marks | Mark.CARD_ACTS)
        if fate != Thing.PLACED:
            retire(self, take_card(self, now_in), fate)
            forget_card_states(self)
        announce(self, Moment.RESOLVED, marks)
        pause(self)

    def end_turn(self) -> None:
        if self.rolls > 0 and is_playable(self, self.number):
            take_effect(self, self.number)

    def roll(self) -> None:
        """What the turn's first roll costs: by default, nothing."""
