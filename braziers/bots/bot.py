"""Who plays: a built-in bot or a user's function, with its budget and what it may not do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import update_wrapper
from types import FunctionType
from typing import Any, TypeAlias
from uuid import uuid4

from braziers.bots.greedy import choose_greedily
from braziers.bots.learner.policy import choose_by_network
from braziers.bots.random import choose_at_random
from braziers.checks import bounded, number_between, one_of, place_named
from braziers.compiler.legal_moves import NO_PASSING
from braziers.design import Design, load
from braziers.errors import BraziersError, advice, quoted, raised_as
from braziers.files import PathLike
from braziers.frame.events import Made
from braziers.limits import MAX_BUDGET
from braziers.play.game import Game
from braziers.play.referee import Referee
from braziers.rulesets import ruleset_named

TRAINED_BOTS = ("casual", "learner", "expert")
"""The bots that play by what the learner has learnt of a design."""
BUILT_IN = {
    "random": choose_at_random,
    "greedy": choose_greedily,
    **dict.fromkeys(TRAINED_BOTS, choose_by_network),
}
CASUAL_SKILL = 0.5
DEFAULT_BUDGET = 2000
PASS = "passing up a move"
"""If this is forbidden, greedy or random rolls, skips or ends a turn only as its last resort.

Only `exploits` uses it, and it is no mechanic. It is worded to read well after "without".
"""

Function: TypeAlias = Callable[[Any, Any], Any]


class BotError(BraziersError):
    """A user's bot raised an exception or chose a move that was not open to it.

    `game` is the fight at that moment, and `fight` its index in the run (None outside a run).
    """

    def __init__(self, message: str, fight: int | None, game: Game) -> None:
        super().__init__(message)
        self.fight, self.game = fight, game

    def __reduce__(self) -> tuple[Any, ...]:
        return BotError, (str(self), self.fight, self.game)


class Compiled:
    """A function marked by `compiled`. Calling it still runs it as Python."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.token = uuid4().hex
        """Tells a Dask worker that it has already compiled this very function."""
        update_wrapper(self, function)

    def __call__(self, view: Any, moves: Any) -> Any:
        return self.function(view, moves)


def compiled(function: Function) -> Function:
    """Mark a bot to run at compiled speed. It must keep to numba's subset of Python.

    It is compiled on first use, with the values that its global variables have then.
    """
    if isinstance(function, Compiled):
        return function
    if not isinstance(function, FunctionType):
        raise BraziersError(f"Only a plain function can be compiled, not {quoted(function)}.")
    return Compiled(function)


def checked_skill(skill: object) -> float:
    try:
        return float(number_between(skill, 0, 1))
    except ValueError as fault:
        raise BraziersError(f"skill: {fault}") from None


def budget_for(built_in: str | None, name: str, budget: int | None) -> int | None:
    if built_in == "expert":
        return DEFAULT_BUDGET if budget is None else bounded("budget", budget, MAX_BUDGET, 1)
    if budget is None:
        return None
    if built_in not in TRAINED_BOTS:
        raise BraziersError(
            f"Only the expert and the learner have a budget. This bot is {quoted(name)}."
        )
    return bounded("budget", budget, MAX_BUDGET)


def skill_for(built_in: str | None, name: str, skill: float | None) -> float | None:
    if built_in == "learner":
        return 1.0 if skill is None else checked_skill(skill)
    if built_in == "casual" and skill in (None, CASUAL_SKILL):
        return CASUAL_SKILL
    if skill is not None:
        raise BraziersError(f"Only the learner has a skill, and this bot is {quoted(name)}.")
    return None


def forbidden_names(forbid: str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(forbid, str) or not isinstance(forbid, Iterable):
        forbid = [forbid]
    return tuple(sorted({str(name).strip().lower() for name in forbid}))


@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A player for simulated fights: a built-in bot's name, or a function of your own.

    The names are "random", "greedy", "casual", "learner" (the default) and "expert". `budget` is
    the expert's rollouts for each move, or the fights of one of the learner's trainings. `skill`
    runs from 0, at which the learner plays at random, to 1. `forbid` names mechanics that the bot
    may not use: see `mechanics`.
    """

    name: str
    budget: int | None
    forbid: tuple[str, ...]
    function: Function | None
    skill: float | None

    def __init__(
        self,
        player: "str | Function" = "learner",
        *,
        budget: int | None = None,
        forbid: str | Iterable[str] = (),
        skill: float | None = None,
    ) -> None:
        if callable(player):
            name, function = getattr(player, "__name__", type(player).__name__), player
        else:
            with raised_as(BraziersError):
                name, function = one_of(player, BUILT_IN, "a bot"), None
        built_in = name if function is None else None
        vars(self).update(  # A frozen dataclass refuses plain assignment.
            name=name,
            budget=budget_for(built_in, name, budget),
            forbid=forbidden_names(forbid),
            function=function,
            skill=skill_for(built_in, name, skill),
        )

    def without(self, *mechanics: str) -> "Bot":
        """The same bot, forbidden these mechanics too."""
        player = self.name if self.function is None else self.function
        return Bot(player, budget=self.budget, forbid=(*self.forbid, *mechanics), skill=self.skill)

    def __str__(self) -> str:
        return bot_in_words(bot_to_data(self))

    def __repr__(self) -> str:
        return f"<Bot {self}>"


BotLike: TypeAlias = Bot | str | Function


def as_bot(bot: BotLike | None) -> Bot:
    """With none named, it is the learner."""
    if bot is None:
        return Bot()
    return bot if isinstance(bot, Bot) else Bot(bot)


def is_learning_bot(bot: Bot) -> bool:
    """Whether it plays by weights that are trained on the design."""
    return bot.function is None and bot.name in TRAINED_BOTS


def training_budget(bot: Bot) -> int | None:
    """None is the usual length. The expert has that, since its own budget is of rollouts."""
    return None if bot.skill is None else bot.budget


def with_same_training(bot: Bot, name: str) -> Bot:
    """The learner or the casual player that plays by the same weights as `bot`."""
    return Bot(name, budget=training_budget(bot), forbid=bot.forbid)


def bot_to_data(bot: Bot) -> dict[str, Any]:
    """The bot as JSON or TOML can hold it. A user's function is stored by name only."""
    data: dict[str, Any] = {
        "name": bot.name,
        "built_in": bot.function is None,
        "forbid": list(bot.forbid),
    }
    if bot.budget is not None:
        data["budget"] = bot.budget
    if bot.name == "learner" and bot.skill not in (None, 1):
        data["skill"] = bot.skill
    return data


def bot_in_words(data: Mapping[str, Any]) -> str:
    """As in "learner (skill 0.8) without reroll", from what `bot_to_data` gives."""
    name, budget, skill, forbid = map(data.get, ("name", "budget", "skill", "forbid"))
    options = [] if skill is None else [f"skill {skill:g}"]
    if budget is not None and (name, budget) != ("expert", DEFAULT_BUDGET):
        options.append(f"budget {budget:,}")
    words = f"{name} ({', '.join(options)})" if options else str(name)
    return f"{words} without {', '.join(forbid)}" if forbid else words


def bot_from_data(data: Mapping[str, Any], function: Function | None = None) -> Bot:
    if not data["built_in"] and function is None:
        raise BraziersError(f"The bot {quoted(data['name'])} is stored by name only. Pass it in.")
    player = data["name"] if data["built_in"] else function
    return Bot(
        player or "", budget=data.get("budget"), forbid=data["forbid"], skill=data.get("skill")
    )


def mechanics(design: Design | PathLike) -> dict[str, str]:
    """What a bot can be forbidden under this design, each with what the bot may then not do."""
    return mechanics_of(load(design))


def mechanics_of(design: Design) -> dict[str, str]:
    """Under the rules that it was made with, even if they have been edited since."""
    return {each.name: each.meaning for each in Referee(design).mechanics}


def own_moves(design: Design) -> dict[str, str]:
    """The mechanic of each move that a designer declared, with the column that counts the move."""
    simulation = ruleset_named(design.ruleset).simulation
    columns = {
        each.where[1]: each.column
        for each in simulation.counts
        if each.where and each.event is Made
    }
    return {
        each.name: columns[verb]
        for each in simulation.mechanics
        for verb in each.verbs
        if verb in columns and each.test is None
    }


def forbidden_bits(bot: Bot, design: Design) -> int:
    """A bit for each mechanic that the bot may not use. It raises if the design lacks one."""
    known = list(mechanics_of(design)) if bot.forbid else []
    bits = 0
    for name in bot.forbid:
        if name == PASS and bot.function is None and not is_learning_bot(bot):
            bits |= NO_PASSING
        elif (place := place_named(name, known)) is not None:
            bits |= 1 << place
        else:
            title = ruleset_named(design.ruleset).title
            raise BraziersError(
                f"{quoted(name)} is not a mechanic of {title}. {advice(name, known)}"
            )
    return bits
