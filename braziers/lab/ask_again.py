"""Asking a stored question again, and setting the new answer against the old."""

from collections.abc import Mapping, Sequence
from inspect import signature
from math import isclose
from typing import Any, NamedTuple

from braziers.bots.bot import Bot, BotLike, as_bot, bot_from_data
from braziers.design import from_data
from braziers.errors import BraziersError, quoted
from braziers.lab.answer import StoredEstimate
from braziers.lab.questions.compare.panel import as_evidence, differences_in
from braziers.lab.questions.simulate.result import as_result
from braziers.lab.registry import question_type
from braziers.lab.result import Result
from braziers.sim.options import RunOptions
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, Z, from_stored
from braziers.stats.intervals import agree, z_for

Players = BotLike | Sequence[BotLike] | None

NOT_ARGUMENTS = {
    *("design", "a", "b", "bot", "fights", "seed"),
    *("precision", "panel", "table", "threads", "client", "progress", "stop"),
}


def arguments_of(kind: str) -> list[str]:
    """The keywords that a stored question may hold. Any others could be a stranger's."""
    return [
        name
        for name, each in signature(question_type(kind).ask).parameters.items()
        if name not in NOT_ARGUMENTS and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    ]


def players(data: Mapping[str, Any], given: Players) -> dict[str, Bot]:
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
    bot: Players = None,
    seed: int | None = None,
    **options: Any,
) -> Result | Run:
    """Repeat a stored question, under its own seed unless given another.

    `bot` supplies a user's function, which is stored by name only, or a pair of them for a
    comparison of two. The options are `threads`, `client`, `progress` and `stop`.
    """
    designs = [from_data(each, "stored design") for each in data["designs"]]
    sizes = {"seed": data["seed"] if seed is None else seed, "fights": data["fights"]}
    keywords = {**data["arguments"], **players(data, bot), **sizes, **options}
    if differences_in(data):
        keywords["panel"] = True
    answer: Result | Run = question_type(data["kind"]).ask(*designs, **keywords)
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
        each["name"]: from_stored(each["value"], each["low"], each["high"])
        for each in data["estimates"]
    }


def evidence_in(data: Mapping[str, Any]) -> dict[str, Estimate]:
    return estimates_in(data) | as_evidence(differences_in(data), data["bot"]["name"])


def still_holds(data: Mapping[str, Any], answer: Result | Run, **options: Any) -> Check:
    """Set a new answer against a stored one. Chance alone fails it under 5% of the time.

    A tuning may have to play one more run, with the options of `ask_again`.
    """
    before = evidence_in(data)
    recorded = [StoredEstimate(**each) for each in data["estimates"]]
    now = as_result(answer)._evidence(recorded, RunOptions(**options))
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
