"""Chance that is settled in advance: a scenario's dice, shuffles and random intents."""

from dataclasses import dataclass, replace
from typing import Self

from braziers.core.dice import Roll, next_roll
from braziers.core.events import Reshuffled
from braziers.core.fight import Fight, Pile
from braziers.core.moves import Action
from braziers.core.text_events import Added, Picked
from braziers.core.words import Event
from braziers.play.referee import Referee, Watcher


@dataclass(frozen=True)
class ScriptedChance:
    """What is scripted, and how much of it has been used. Past its end, dice follow the seed."""

    dice: tuple[Roll, ...] = ()
    reshuffles: tuple[tuple[int, ...], ...] = ()
    picks: tuple[int, ...] = ()
    shuffles_in: tuple[tuple[int, ...], ...] = ()
    rolled: int = 0
    reshuffled: int = 0
    picked: int = 0
    shuffled_in: int = 0

    @property
    def has_dice(self) -> bool:
        return self.rolled < len(self.dice)

    def with_fresh_dice(self, fight: Fight, seed: int) -> tuple[Fight, Self]:
        """From here on, the dice and the random intents follow a new seed."""
        fight = fight.copy()
        fight.dice_key = seed
        return fight, replace(self, dice=(), picks=())

    def after(
        self, referee: Referee, fight: Fight, action: Action, watcher: Watcher | None = None
    ) -> tuple[Fight, Self]:
        """The fight after an allowed move, and what is scripted from there on."""
        if not (self.dice or self.reshuffles or self.picks or self.shuffles_in):
            return referee.after(fight, action, next_roll(fight), watcher), self
        scripted = self.has_dice and referee.rolls(action)
        reshuffled, picked, shuffled_in = self.reshuffled, self.picked, self.shuffled_in

        def hear(event: Event, now: Fight) -> None:
            nonlocal reshuffled, picked, shuffled_in
            if isinstance(event, Reshuffled) and reshuffled < len(self.reshuffles):
                put_on_top(now.draw_pile, self.reshuffles[reshuffled])
                reshuffled += 1
            elif is_shuffle_in(event) and shuffled_in < len(self.shuffles_in):
                put_on_top(now.draw_pile, self.shuffles_in[shuffled_in])
                shuffled_in += 1
            elif isinstance(event, Picked) and picked < len(self.picks):
                now.next_intent = self.picks[picked]
                event, picked = Picked(now.next_intent), picked + 1
            if watcher:
                watcher(event, now)

        roll = self.dice[self.rolled] if scripted else next_roll(fight)
        after = referee.after(fight, action, roll, hear)
        rolled = self.rolled + 1 if scripted else self.rolled
        return after, replace(
            self, rolled=rolled, reshuffled=reshuffled, picked=picked, shuffled_in=shuffled_in
        )


UNSCRIPTED = ScriptedChance()


def is_shuffle_in(event: Event) -> bool:
    return isinstance(event, Added) and bool(event.is_shuffled)


def put_on_top(pile: Pile, order: tuple[int, ...]) -> None:
    """Those of these cards that the pile holds go on top, the first of them uppermost."""
    rest, top = pile.listed()[::-1], []
    for card in order:
        if card in rest:
            rest.remove(card)
            top.append(card)
    pile.cards[: pile.size] = (top + rest)[::-1]
