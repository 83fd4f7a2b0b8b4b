"""`braziers simulate`: from its options to a run, and from the run to text."""

import json
import tomllib
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from braziers.bots.bot import Bot
from braziers.checks import folded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.errors import DesignError, quoted
from braziers.sim.caveats import caveats_in_words
from braziers.sim.run import Run, caveats_of, simulate
from braziers.stats.estimate import in_percent


def read_value(text: str) -> Any:
    """As a design file writes it, except that words need no quotes and lists no brackets."""
    for spelling in (text, text.lower()):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {spelling}")["value"]
    if "," not in text and not text.startswith("["):
        return text
    return [read_value(entry.strip()) for entry in text.strip("[]").split(",")]


def with_settings(design: Design, assignments: Iterable[str]) -> Design:
    changes: dict[str, Any] = {}
    for assignment in assignments:
        name, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise DesignError(
                f"--set {quoted(assignment)}: write it as NAME=VALUE. Designs go before --set."
            )
        if folded(name) in changes:
            raise DesignError(f"--set: {quoted(name)} is given twice.")
        changes[folded(name)] = read_value(text)
    for key in ("name", "intents"):
        if f"enemy.{key}" in changes:
            design = design.replace(enemy={key: changes.pop(f"enemy.{key}")})
    return design.replace(**changes)


def changed(source: str, options: Namespace) -> Design:
    design = load(source) if options.cards is None else load(source).replace(cards=options.cards)
    return with_settings(design, options.set)


def run_options(options: Namespace) -> dict[str, Any]:
    """If no option mentions the bot it is None, so that a question uses its default players."""
    name = Bot().name if options.bot is None else options.bot
    bot = Bot(name, budget=options.budget, forbid=options.forbid, skill=options.skill)
    return {
        "bot": None if options.bot is None and bot == Bot(name) else bot,
        "fights": options.fights,
        "seed": options.seed,
        "threads": options.threads,
    }


def summary(run: Run) -> dict[str, Any]:
    return {
        "design": run.design.name,
        "ruleset": run.design.ruleset,
        "bot": str(run.bot),
        "seed": run.seed,
        "fights": run.fights,
        "wins": run.wins,
        "losses": run.losses,
        "timeouts": run.timeouts,
        "win_rate": run.win_rate.value,
        "interval": [run.win_rate.low, run.win_rate.high],
        "mean_turns": run.mean("turns").value,
        "mean_player_hp": run.mean("player_hp").value,
        "mean_enemy_hp": run.mean("enemy_hp").value,
        "decisions": run.decisions,
        "seconds": run.seconds,
        "event_limit_met": run.event_limit_met,
    }


def as_objects(records: Iterable[NamedTuple]) -> list[dict[str, Any]]:
    """Findings or caveats, for JSON."""
    return [each._asdict() for each in records]


def simulate_command(options: Namespace) -> str:
    design = changed(options.design, options)
    run = simulate(design, precision=options.precision, table=False, **run_options(options))
    if options.json:
        return json.dumps(summary(run) | {"caveats": as_objects(caveats_of(run))})
    turns = run.mean("turns")
    places = next(n for n in count(2) if turns.margin >= 10**-n / 2)
    interval = f" ({turns.low:.{places}f} to {turns.high:.{places}f})" if run.fights > 1 else ""
    return "\n".join(
        [
            f"{design.name}, {run.bot}: {counted(run.fights, 'fight')} under seed {run.seed}, "
            f"in {run.seconds:.2f} s. Intervals are 95%.",
            f"Won        {in_percent(run.win_rate)}",
            f"Lost       {in_percent(run.loss_rate)}",
            f"Timed out  {in_percent(run.timeout_rate)}",
            f"Turns      {turns.value:.{places}f}{interval}",
            caveats_in_words(caveats_of(run)),
        ]
    ).rstrip()
