"""Expectimax over the real rules, for designs that are small enough to visit every position.

It sees only what a player does. A position holds no key and no order of the draw pile: each roll
and each drawn card is a chance node.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple
from unittest.mock import patch

from braziers.core import cards, text_events
from braziers.core.dice import NO_ROLL, Roll
from braziers.core.fight import Phase
from braziers.core.moves import ALLOWED
from braziers.core.picks import is_picking, picked_from
from braziers.core.program import NO_CARD, Thing
from braziers.play.referee import Referee
from tests.solved.positions import DICE, HP, conversions


class Unsolvable(Exception):
    """The design has something that the solver does not model."""


class TooLarge(Unsolvable):
    """It has more positions than were allowed."""


class Chances(NamedTuple):
    """Of winning: with the best play, and with every legal move as likely as any other."""

    best: float
    random: float


WON, LOST = Chances(1.0, 1.0), Chances(0.0, 0.0)


class Draws:
    """Stands in for `take_top`. A move is played once for each way that its draws can go."""

    def __init__(self, draw_pile):
        self.draw_pile, self.take_top = draw_pile, cards.take_top
        self.untried = []
        self.follow(())

    def follow(self, script):
        """Draw these cards first. Past them, draw any and note the others in `untried`."""
        self.script, self.drawn, self.chance = script, (), 1.0

    def __call__(self, pile):
        if pile is self.draw_pile:
            held = pile.listed()
            if len(self.drawn) < len(self.script):
                card = self.script[len(self.drawn)]
            else:
                card, *others = set(held)
                self.untried += [(*self.drawn, other) for other in others]
            self.drawn += (card,)
            self.chance *= held.count(card) / len(held)
            cards.remove(pile, card)
            cards.add(pile, card)
        return self.take_top(pile)


def refuse_known_order(event):
    is_put = isinstance(event, text_events.Sent) or (
        isinstance(event, text_events.Added) and not event.is_shuffled
    )
    if is_put and event.pile == Thing.DRAW_PILE:
        raise Unsolvable("A card is put on top of the draw pile, whose order is then partly known.")


def rolls_of(rules):
    ways = Counter(
        Roll(*faces)
        for faces in product(
            *(die.faces[: die.sides] for die in (rules.number_die, rules.element_die))
        )
    )
    return [(roll, count / ways.total()) for roll, count in ways.items()]


class Solver:
    """It remembers every position that it has solved, at about 1 kB each."""

    def __init__(self, design, most_positions=4_000_000):
        self.referee, self.most_positions = Referee(design), most_positions
        content = self.referee.content
        if content.program.pattern.is_random:
            raise Unsolvable("The enemy picks its intents at random.")
        if any(card.is_innate for card in content.program.cards):
            raise Unsolvable("A card is Innate, so the draw pile's order is partly known.")
        self.solved = {}
        self._fight = self.referee.unopened()
        self._fight.stacked = True  # `Draws` does the shuffles' work.
        if content.has_text:
            self._fight.listener = refuse_known_order
        self._position_of, self._restore = conversions(self._fight)
        self._unopened = self._position_of(self._fight)
        self._draws = Draws(self._fight.draw_pile)
        self._rolls = rolls_of(self.referee.settings)
        # Without text, no refusal reads the dice or HP, and no reroll reads the dice it replaces.
        self._unread_by_refusals = 0 if content.has_text else len(DICE + HP)
        self._unread_by_rolls = 0 if content.has_text else len(DICE)
        # If so, a lost position is still lost with less HP for you, or with more for the enemy.
        self._hp_only_ends_fights = not content.has_text and content.shunya == NO_CARD
        self._candidates, self._legal, self._rolled, self._lost = {}, {}, {}, {}

    def chances(self):
        """Before the cards are dealt."""
        with patch.object(cards, "take_top", self._draws):
            return self._mean(self._outcomes(self._unopened, self.referee.ruleset.begin, 0))

    def moves(self, fight):
        """The chances after each legal `Action`, in an interpreted fight that is not over."""
        position = self._position_of(fight)
        with patch.object(cards, "take_top", self._draws):
            return {
                action: self._after(position, action, rolls)
                for action, rolls in self._legal_moves(position)
            }

    def _outcomes(self, position, rule, *arguments, chance=1.0):
        """Each position that a rule can lead to, or WON, with its chance. Defeats are left out."""
        fight, draws, outcomes = self._fight, self._draws, []
        draws.untried = [()]
        while draws.untried:
            draws.follow(draws.untried.pop())
            self._restore(fight, position)
            rule(fight, *arguments)
            if fight.phase <= Phase.WON:
                reached = WON if fight.phase == Phase.WON else self._position_of(fight)
                outcomes.append((reached, chance * draws.chance))
        return outcomes

    def _mean(self, outcomes):
        best = random = 0.0
        for position, chance in outcomes:
            chances = WON if position is WON else self.solved.get(position) or self._solve(position)
            best += chance * chances.best
            random += chance * chances.random
        return Chances(best, random)

    def _solve(self, position):
        if len(self.solved) >= self.most_positions:
            raise TooLarge(f"It has more than {self.most_positions:,} positions.")
        yours, enemys = position[len(DICE) : len(DICE + HP)]
        rest = position[: len(DICE)] + position[len(DICE + HP) :]
        if any(yours <= lost[0] and enemys >= lost[1] for lost in self._lost.get(rest, ())):
            return LOST
        moves = [self._after(position, *move) for move in self._legal_moves(position)]
        best, random = zip(*moves, strict=True)
        chances = self.solved[position] = Chances(max(best), sum(random) / len(random))
        if chances == LOST and self._hp_only_ends_fights:
            self._lost.setdefault(rest, []).append((yours, enemys))
        return chances

    def _after(self, position, action, rolls):
        play = self.referee.ruleset.play
        if not rolls:
            return self._mean(self._outcomes(position, play, action, NO_ROLL))
        key = action, position[self._unread_by_rolls :]
        if key not in self._rolled:
            self._rolled[key] = self._mean(
                outcome
                for roll, chance in self._rolls
                for outcome in self._outcomes(position, play, action, roll, chance=chance)
            )
        return self._rolled[key]

    def _legal_moves(self, position):
        """Each legal action, and whether it rolls."""
        key = position[self._unread_by_refusals :]
        moves = self._legal.get(key)
        if moves is None:
            fight, refusal = self._fight, self.referee.ruleset.refusal
            self._restore(fight, position)
            moves = [move for move in self._written(fight) if refusal(fight, move[0]) == ALLOWED]
            self._legal[key] = moves
        return moves

    def _written(self, fight):
        """The referee's candidates, which depend only on the cards at hand."""
        picked = picked_from(fight).listed() if is_picking(fight) else ()
        key = frozenset(fight.hand.listed()), frozenset(picked)
        if key not in self._candidates:
            actions = self.referee.candidates(fight)
            self._candidates[key] = [(action, self.referee.rolls(action)) for action in actions]
        return self._candidates[key]
