"""Checking a ruleset by random play: `braziers.rules.check`."""

import random
from collections import Counter
from dataclasses import dataclass
from typing import Any

from braziers.bots.bot import Bot
from braziers.bots.random import quick_word
from braziers.checks import bounded
from braziers.compiler.legal_moves import unpack
from braziers.core.dice import next_roll
from braziers.core.events import Drew, Reshuffled
from braziers.core.fight import Fight, is_over
from braziers.core.moves import Action, Verb, is_of_text
from braziers.core.streams import below
from braziers.core.text_events import Added, Picked
from braziers.core.words import Event, counted
from braziers.design import Design, load
from braziers.errors import RulesError
from braziers.limits import MAX_MOVES, MAX_OWN_MOVES, MAX_SEED
from braziers.play.referee import Referee
from braziers.schema.rulebook import listed
from braziers.sim.fight_loop import fight_keys
from braziers.sim.job import Job, Runner
from braziers.sim.loading import load_kernels
from braziers.sim.options import RunOptions

MOST_FIGHTS = 100_000
CLOSELY_CHECKED = 25
"""In this many of the fights, each position is also tried with other hidden cards and dice."""


@dataclass(frozen=True, repr=False)
class Checked:
    """A ruleset passed. `moves` says how often each kind of move was made."""

    title: str
    fights: int
    wins: int
    moves: dict[str, int]
    is_compiled: bool

    def __repr__(self) -> str:
        never = [f'"{word}"' for word, count in self.moves.items() if not count]
        found = ["every turn ends", "nothing hidden is read"]
        found += ["compiled play equals the board's"] * self.is_compiled
        said = (
            f"{self.title} passed {counted(self.fights, 'random fight')}, of which {self.wins} "
            f"{'was' if self.wins == 1 else 'were'} won: {listed(found)}."
        )
        return f"{said} Never made, and so not checked: {listed(never)}." if never else said


def with_other_secrets(fight: Fight, chance: random.Random) -> Fight:
    twin, pile = fight.copy(), fight.draw_pile.listed()
    twin.dice_key, twin.shuffle_key = chance.getrandbits(62), chance.getrandbits(62)
    twin.draw_pile.cards[: len(pile)] = chance.sample(pile, len(pile))
    return twin


class Checker:
    def __init__(self, design: Design, seed: int) -> None:
        self.referee, self.seed, self.chance = Referee(design), seed, random.Random(seed)
        self.made: Counter[int] = Counter()
        self.played: list[Action] = []

    def play(self, index: int) -> Fight:
        """As the compiled bot `random` plays that fight."""
        referee, (seed, key) = self.referee, fight_keys(self.seed, index)
        self.played = []
        try:
            fight = referee.opening(seed)
            while not is_over(fight):
                before = referee.describe(fight) if index < CLOSELY_CHECKED else None
                legal = referee.legal_actions(fight)
                if not legal or len(self.played) >= MAX_MOVES:
                    raise RulesError("The turn never ends." if legal else "No move is allowed.")
                action = legal[below(quick_word(key, len(self.played)), len(legal))]
                self.played.append(action)
                if before is not None:
                    if referee.describe(fight) != before:
                        raise RulesError("A refuse_ method changed the fight. It may only read it.")
                    self.check_hidden(fight, legal, action)
                    self.check_ending(fight, action)
                self.made[action.verb] += 1
                referee.ruleset.play(fight, action, next_roll(fight))
        except RulesError as fault:
            raise RulesError(f"{fault}\n{self.how_to_see(seed)}") from None
        return fight

    def how_to_see(self, seed: int) -> str:
        moves = ", ".join(f'"{self.referee.notation.write(each)}"' for each in self.played)
        return f"To see it, make game = bz.Game(design, seed={seed}), and call game.play({moves})."

    def seen(self, fight: Fight, action: Action, roll: Any) -> tuple[list[Event], Any]:
        """What a move does before it turns up anything new, and its position if it never does."""
        events: list[Event] = []
        after = self.referee.after(fight, action, roll, lambda event, _: events.append(event))
        for at, event in enumerate(events):
            if isinstance(event, Drew | Reshuffled | Picked | Added):
                return events[:at], None
        return events, self.referee.describe(after) | {"draw_pile": None}

    def check_hidden(self, fight: Fight, legal: list[Action], action: Action) -> None:
        twin, roll = with_other_secrets(fight, self.chance), next_roll(fight)
        if self.referee.legal_actions(twin) != legal:
            what = "Which moves are allowed"
        elif self.seen(twin, action, roll) != self.seen(fight, action, roll):
            what = f'What "{self.referee.notation.write(action)}" does'
        else:
            return
        raise RulesError(
            f"{what} depends on the order of the draw pile or on dice still to come, which are "
            "hidden from the player. Read only what is on the table."
        )

    def check_ending(self, fight: Fight, action: Action) -> None:
        """A move that can be made for ever would be made for ever by a bot."""
        referee, again = self.referee, fight.copy()
        if action.verb in (Verb.ROLL, Verb.END) or is_of_text(action.verb):
            return
        again.own_moves = 0
        for _ in range(MAX_OWN_MOVES):
            same = [each for each in referee.legal_actions(again) if each.verb == action.verb]
            if not same:
                return
            referee.ruleset.play(again, self.chance.choice(same), next_roll(again))
        is_running_out = lowered(referee.describe(fight), referee.describe(again))
        if not is_running_out and not is_over(again):
            word = referee.notation.forms[action.verb].word
            raise RulesError(
                f'The move "{word}" can be made again and again, so the turn need never end. '
                "Give it a cost, or count it in state and refuse it."
            )


def lowered(before: Any, after: Any) -> bool:
    """Whether a move that was made many times is using something up."""
    if isinstance(before, dict):
        keys = before.keys() - {"dice", "intent", "next_intent"}
        return any(lowered(before[key], after.get(key)) for key in keys)
    return type(before) is int and type(after) is int and before - after >= MAX_OWN_MOVES


def numbers_in(fight: Any, read: Any) -> list[int]:
    """`read` takes a field from a fight, or from a record."""
    fighters = [read(read(fight, side), "hp") for side in ("player", "enemy")]
    return list(map(int, (read(fight, "turn"), read(fight, "phase"), *fighters)))


def check_rules(rules: Any, fights: int, seed: int, compiled: bool) -> Checked:
    design = load(rules)
    fights, seed = bounded("fights", fights, MOST_FIGHTS, 1), bounded("seed", seed, MAX_SEED)
    checker, ends = Checker(design, seed), []
    for index in range(fights):
        ends.append((checker.play(index), checker.played))
    if compiled:
        job = Job(design, Bot("random"), seed, table=False)
        load_kernels(design.ruleset, job.kernels, RunOptions())
        runner = Runner(job)
        for index, (fight, played) in enumerate(ends):
            runner.play(index, 1)
            record, own = runner.workspace["fight"], getattr(fight, "own", None)
            is_same = list(map(unpack, runner.last_script())) == played
            is_same &= numbers_in(record, lambda it, key: it[key]) == numbers_in(fight, getattr)
            if not is_same or (own is not None and record["own"].tolist() != own):
                checker.played = played
                raise RulesError(
                    "Compiled play differs from the board's. Look for a number that grows past 18 "
                    "digits, or for Python that is less than plain.\n"
                    + checker.how_to_see(job.fight_seed(index))
                )
    ruleset = checker.referee.ruleset
    kinds = (
        each for each in ruleset.moves if each.verb < 3 or ruleset.state.MOVES[each.verb].is_own
    )
    wins = sum(checker.referee.describe(fight)["outcome"] == "won" for fight, _ in ends)
    moves = {form.word: checker.made[form.verb] for form in kinds}
    return Checked(ruleset.title, fights, wins, moves, compiled)
