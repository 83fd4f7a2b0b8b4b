"""Asking a stored question again, and setting the new estimates against the old."""

from collections.abc import Sequence
from inspect import signature
from math import isclose
from typing import Any, NamedTuple, Unpack

from braziers.bots.bot import Bot, BotLike, as_bot, bot_from_data
from braziers.errors import BraziersError, advice, quoted
from braziers.lab.answer import Answer, Finding
from braziers.lab.registry import question_type
from braziers.lab.result import Result
from braziers.lab.run_result import as_result
from braziers.sim.options import KEYWORDS, OptionKeywords, RunOptions
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, Z
from braziers.stats.intervals import agree, z_for

Players = BotLike | Sequence[BotLike] | None

NOT_STORED = {"bot", "fights", "seed", "precision", "table", *KEYWORDS}
"""Keywords that are never among an answer's arguments."""
MOST_NAMED = 3


def check_arguments(answer: Answer) -> None:
    """A file may be a stranger's, so its arguments can set only the question's own keywords."""
    question = question_type(answer.kind)
    parameters = list(signature(question.ask).parameters.values())[question.designs or 0 :]
    own = {
        each.name: each
        for each in parameters
        if each.name not in NOT_STORED and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    }
    for name in answer.arguments:
        if name not in own:
            raise BraziersError(
                f"{quoted(name)} is not an argument of {answer.kind}. {advice(name, own)}"
            )
    for name, parameter in own.items():
        if parameter.default is parameter.empty and name not in answer.arguments:
            raise BraziersError(f"it lacks the argument {quoted(name)}, which {answer.kind} needs.")


def players(answer: Answer, given: Players) -> dict[str, Bot]:
    """The stored bots by keyword. `given` supplies users' own functions, in the same order."""
    stored = answer.bots()
    own = {keyword: bot.name for keyword, bot in stored.items() if not bot.built_in}
    if given is not None and not own:
        raise BraziersError(
            f"This was played by the built-in bot {quoted(answer.bot.name)}. Pass no bot."
        )
    if isinstance(given, Sequence) and not isinstance(given, str):
        passed = list(given)
    elif given is None:
        passed = []
    else:
        # Two bots that are stored alike can have differed only in their functions.
        is_shared = len(set(own.values())) == 1 and stored["bot"] != stored.get("bot_b")
        passed = [given for _ in own] if is_shared else [given]
    functions = {keyword: as_bot(bot).function for keyword, bot in zip(own, passed, strict=False)}
    return {
        keyword: bot_from_data(bot.model_dump(), functions.get(keyword))
        for keyword, bot in stored.items()
    }


def ask_again(
    answer: Answer,
    *,
    bot: Players = None,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Result | Run:
    """Repeat a stored question, under its own seed unless given another.

    `bot` supplies a user's function, which is stored by name only, or a pair if two played.
    """
    question = question_type(answer.kind)
    keywords: dict[str, Any] = question.keywords(answer) | players(answer, bot) | dict(options)
    keywords |= {"seed": answer.seed if seed is None else seed, "fights": answer.fights}
    result: Result | Run = question.ask(*answer.read_designs(), **keywords)
    return result


class Agreement(NamedTuple):
    """Whether a new answer's estimates agree with a stored one's."""

    holds: bool
    identical: bool
    sentence: str
    moved: tuple[str, ...]
    """The estimates that moved by more than chance explains, or are no longer measured."""
    before: dict[str, Estimate]
    now: dict[str, Estimate]


def findings_to_compare(
    answer: Answer, result: Result | Run, agreement: Agreement
) -> tuple[list[Finding], list[Finding]]:
    """The recorded findings and the new ones. Both cover any design that `answer` chose."""
    new, recorded = as_result(result), answer.estimates
    before = [Finding(*each) for each in answer.findings]
    before += new._findings_on_recorded(recorded, agreement.before)
    return before, [*new.findings, *new._findings_on_recorded(recorded, agreement.now)]


def is_equal(old: Estimate, new: Estimate) -> bool:
    return all(isclose(a, b, abs_tol=1e-12) for a, b in zip(old, new, strict=True))


def still_holds(
    answer: Answer, result: Result | Run, **options: Unpack[OptionKeywords]
) -> Agreement:
    """Set a new result against a stored answer. Chance alone fails it under 5% of the time.

    The options are for any further runs that the result needs to measure what was stored.
    """
    before = question_type(answer.kind).evidence(answer)
    now = as_result(result)._evidence(answer.estimates, RunOptions(**options))
    is_all_measured = before.keys() <= now.keys()
    if is_all_measured and all(is_equal(before[name], now[name]) for name in before):
        sentence = "It holds: every estimate is exactly as recorded."
        return Agreement(True, True, sentence, (), before, now)
    widening = z_for(len(before)) / Z
    moved = tuple(
        name for name in before if name not in now or not agree(before[name], now[name], widening)
    )
    if not moved:
        sentence = "It holds: no estimate moved by more than chance explains."
        return Agreement(True, False, sentence, (), before, now)
    names = "; ".join(moved[:MOST_NAMED])
    if len(moved) > MOST_NAMED:
        names += f"; and {len(moved) - MOST_NAMED} more"
    unmeasured = "" if is_all_measured else ", or no longer measured"
    sentence = f"It no longer holds. Moved by more than chance{unmeasured}: {names}."
    return Agreement(False, False, sentence, moved, before, now)
