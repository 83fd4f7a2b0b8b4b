"""Who plays: a built-in bot or a user's function, with its budget and what it may not do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import update_wrapper
from types import FunctionType
from typing import Any, TypeAlias
from uuid import uuid4

from braziers.bots.expert import choose_by_search
from braziers.bots.greedy import choose_greedily
from braziers.bots.random import choose_at_random
from braziers.checks import bounded, one_of
from braziers.design import Design, load
from braziers.errors import BraziersError, advice, quoted, raised_as
from braziers.files import PathLike
from braziers.limits import MAX_BUDGET
from braziers.play.game import Game
from braziers.play.referee import Referee
from braziers.rulesets import RULESETS

BUILT_IN = {"random": choose_at_random, "greedy": choose_greedily, "expert": choose_by_search}
DEFAULT_BUDGET = 2000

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


@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A player for simulated fights: "random", "greedy", "expert", or a function of your own.

    `budget` is the expert's rollouts for each move. `forbid` names mechanics that the bot may not
    use: see `mechanics`.
    """

    name: str
    budget: int | None
    forbid: tuple[str, ...]
    function: Function | None

    def __init__(
        self,
        player: "str | Function" = "greedy",
        *,
        budget: int | None = None,
        forbid: str | Iterable[str] = (),
    ) -> None:
        if callable(player):
            name, function = getattr(player, "__name__", type(player).__name__), player
        else:
            with raised_as(BraziersError):
                name, function = one_of(player, BUILT_IN, "a bot"), None
        if name == "expert" and function is None:
            budget = DEFAULT_BUDGET if budget is None else bounded("budget", budget, MAX_BUDGET, 1)
        elif budget is not None:
            raise BraziersError(f"Only the expert has a budget, and this bot is {quoted(name)}.")
        is_list = isinstance(forbid, Iterable) and not isinstance(forbid, str)
        words = {str(word).strip().lower() for word in (forbid if is_list else [forbid])}
        vars(self).update(name=name, budget=budget, forbid=tuple(sorted(words)), function=function)

    def without(self, *mechanics: str) -> "Bot":
        """The same bot, forbidden these mechanics too."""
        player = self.name if self.function is None else self.function
        return Bot(player, budget=self.budget, forbid=(*self.forbid, *mechanics))

    def __str__(self) -> str:
        budget = "" if self.budget in (None, DEFAULT_BUDGET) else f" (budget {self.budget:,})"
        return f"{self.name}{budget}{' without ' if self.forbid else ''}{', '.join(self.forbid)}"

    def __repr__(self) -> str:
        return f"<Bot {self}>"


BotLike: TypeAlias = Bot | str | Function


def as_bot(bot: BotLike) -> Bot:
    return bot if isinstance(bot, Bot) else Bot(bot)


def bot_to_data(bot: Bot) -> dict[str, Any]:
    """The bot as JSON or TOML can hold it. A user's function is stored by name only."""
    data = {"name": bot.name, "built_in": bot.function is None, "forbid": list(bot.forbid)}
    return data if bot.budget is None else data | {"budget": bot.budget}


def bot_from_data(data: Mapping[str, Any], function: Function | None = None) -> Bot:
    if not data["built_in"] and function is None:
        raise BraziersError(f"The bot {quoted(data['name'])} is stored by name only. Pass it in.")
    player = data["name"] if data["built_in"] else function
    return Bot(player or "", budget=data.get("budget"), forbid=data["forbid"])


def mechanics(design: Design | PathLike) -> dict[str, str]:
    """What a bot can be forbidden under this design, each with what the bot may then not do."""
    return {each.name: each.meaning for each in Referee(load(design)).mechanics}


def forbidden_bits(bot: Bot, design: Design) -> int:
    known = list(mechanics(design)) if bot.forbid else []
    for word in bot.forbid:
        if word not in known:
            title = RULESETS[design.ruleset].title
            raise BraziersError(
                f"{quoted(word)} is not a mechanic of {title}. {advice(word, known)}"
            )
    return sum(1 << known.index(word) for word in bot.forbid)
