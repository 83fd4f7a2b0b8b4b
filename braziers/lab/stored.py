"""An answer as plain data, and asking its question again."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from math import hypot, inf, isclose, isfinite
from typing import Any, NamedTuple

from braziers.bots.bot import Bot, BotLike, as_bot, bot_from_data, bot_to_data
from braziers.design import design_file
from braziers.design.design import from_parts
from braziers.design.design import to_data as design_to_data
from braziers.errors import BraziersError, advice, quoted
from braziers.lab.result import Headline, Question, Result
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, Z, in_percent
from braziers.stats.intervals import z_for

KINDS = ("simulate", "compare", "sweep", "tune", "report")


class RunResult(Result):
    """A plain run, seen as an answer. Its table is the run's `counts`."""

    def __init__(self, run: Run) -> None:
        self.run, turns = run, run.mean("turns")
        self.question = Question("simulate", (run.design,), run.bot, run.seed, run.fights)
        self.title = run.design.name
        self.sentence = (
            f"Played by {run.bot}, the win rate is {in_percent(run.win_rate)}, "
            f"and fights last {turns.value:.2f} turns on average."
        )
        self.table = run.counts
        self.headlines = (
            Headline("Win rate", "share", run.win_rate),
            Headline("Turns", "number", turns),
        )

    def chart(self) -> Any:
        return self.run.chart()


def as_result(answer: Result | Run) -> Result:
    if isinstance(answer, Run):
        return RunResult(answer)
    if not isinstance(answer, Result):
        raise BraziersError(f"{quoted(answer)} is not a result of {', '.join(KINDS)}.")
    return answer


def plain(value: Any) -> Any:
    """JSON has no tuples and no infinity."""
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return None if isinstance(value, float) and not isfinite(value) else value


def to_data(answer: Result | Run) -> dict[str, Any]:
    """The question in full and what was found, as JSON can hold them."""
    result = as_result(answer)
    question = result.question
    data = {
        "kind": question.kind,
        "title": result.title,
        "sentence": result.sentence,
        "designs": [design_to_data(design) for design in question.designs],
        "bot": bot_to_data(question.bot),
        "seed": question.seed,
        "fights": question.fights,
        "arguments": question.arguments,
        "estimates": [
            {"name": name, "unit": unit, **estimate._asdict()}
            for name, unit, estimate in result.headlines
        ],
        "table": {"columns": result.table.columns, "rows": result.table.rows()},
    }
    return dict(plain(data))


def players(data: Mapping[str, Any], given: BotLike | Sequence[BotLike] | None) -> dict[str, Bot]:
    """The stored bots by keyword, with users' functions put back in order."""
    stored = {"bot": data["bot"], "bot_b": data["arguments"].get("bot_b")}
    users = {key: each["name"] for key, each in stored.items() if each and not each["built_in"]}
    if given is not None and not users:
        raise BraziersError(
            f"This was played by the built-in bot {quoted(data['bot']['name'])}. Pass no bot."
        )
    if isinstance(given, Sequence) and not isinstance(given, str):
        passed = list(given)
    elif given is None:
        passed = []
    else:
        # Two sides that are stored alike can have differed only in their functions.
        is_shared = len({*users.values()}) == 1 and stored["bot"] != stored["bot_b"]
        passed = [given] * (len(users) if is_shared else 1)
    functions = {key: as_bot(bot).function for key, bot in zip(users, passed, strict=False)}
    return {key: bot_from_data(each, functions.get(key)) for key, each in stored.items() if each}


def ask_again(
    data: Mapping[str, Any],
    *,
    bot: BotLike | Sequence[BotLike] | None = None,
    seed: int | None = None,
    **options: Any,
) -> Result | Run:
    """Repeat a stored question, under its own seed unless given another.

    `bot` supplies a user's function, which is stored by name only, or a pair of them for a
    comparison of two. The options are `threads`, `client`, `progress` and `stop`.
    """
    if data["kind"] not in KINDS:
        raise BraziersError(
            f"{quoted(data['kind'])} is not a question. {advice(data['kind'], KINDS)}"
        )
    designs = [
        from_parts(design_file.parts(each, "stored design"), "stored design")
        for each in data["designs"]
    ]
    sizes = {"seed": data["seed"] if seed is None else seed, "fights": data["fights"]}
    keywords = {**data["arguments"], **players(data, bot), **sizes, **options}
    answer: Result | Run = getattr(import_module("braziers"), data["kind"])(*designs, **keywords)
    return answer


class Check(NamedTuple):
    """Whether a stored answer still holds."""

    holds: bool
    identical: bool
    sentence: str
    moved: tuple[str, ...]
    """The estimates that moved by more than chance explains, or are no longer measured."""
    estimates: dict[str, Estimate]
    """The new ones, by name."""


def estimates_in(data: Mapping[str, Any]) -> dict[str, Estimate]:
    return {
        each["name"]: Estimate(
            each["value"],
            -inf if each["low"] is None else each["low"],
            inf if each["high"] is None else each["high"],
        )
        for each in data["estimates"]
    }


def agree(one: Estimate, other: Estimate, widening: float) -> bool:
    """Newcombe's rule for a difference, from the sides of two intervals that face each other."""
    lower, higher = sorted((one, other))
    reach = hypot(lower.high - lower.value, higher.value - higher.low)
    return higher.value - lower.value <= widening * reach


def still_holds(data: Mapping[str, Any], answer: Result | Run, **options: Any) -> Check:
    """Set a new answer against a stored one. Chance alone fails it under 5% of the time.

    A tuning may have to play one more run, with the options of `ask_again`.
    """
    before = estimates_in(data)
    now = as_result(answer)._evidence(before.keys(), **options)
    if before.keys() <= now.keys() and all(
        isclose(old, new, abs_tol=1e-12)
        for name in before
        for old, new in zip(before[name], now[name], strict=True)
    ):
        return Check(True, True, "It holds: every estimate is exactly as recorded.", (), now)
    widening = z_for(len(before)) / Z
    moved = tuple(
        name for name in before if name not in now or not agree(before[name], now[name], widening)
    )
    if not moved:
        return Check(
            True, False, "It holds: no estimate moved by more than chance explains.", (), now
        )
    listed = "; ".join(moved[:3]) + (f"; and {len(moved) - 3} more" if len(moved) > 3 else "")
    unmeasured = "" if before.keys() <= now.keys() else ", or no longer measured"
    sentence = f"It no longer holds. Moved by more than chance{unmeasured}: {listed}."
    return Check(False, False, sentence, moved, now)
