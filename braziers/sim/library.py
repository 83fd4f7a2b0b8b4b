"""The kernels that this process has loaded or compiled. numba is imported only when one is."""

import threading
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias

from braziers.rulesets import RULESETS
from braziers.sim.background import in_background
from braziers.sim.bots import Bot, Compiled
from braziers.sim.progress import Progress

if TYPE_CHECKING:
    from braziers.sim.engine.bridge import Bridge

Wanted: TypeAlias = str | Compiled
"""A kernel's module and name, or a user's bot."""

PLAY_FIGHTS = "kernels.play_fights"
SAMPLE_MOVES = "search.sample_moves"
FOLLOW_SCRIPT = "kernels.follow_script"
CHOOSERS = {
    "random": "kernels.choose_at_random",
    "greedy": "kernels.choose_greedily",
    "expert": "search.choose_by_search",
}

_lock = threading.Lock()
_bridges: dict[str, "Bridge"] = {}
_kernels: dict[tuple[str, str], Any] = {}


def chooser_of(bot: Bot) -> Wanted:
    """A Python bot has played its fight before the kernel sees it."""
    if bot.function is None:
        return CHOOSERS[bot.name]
    return bot.function if isinstance(bot.function, Compiled) else FOLLOW_SCRIPT


def _key(ruleset: str, wanted: Wanted) -> tuple[str, str]:
    return ruleset, wanted if isinstance(wanted, str) else wanted.token


def is_loaded(ruleset: str, wanted: Sequence[Wanted]) -> bool:
    return all(_key(ruleset, each) in _kernels for each in wanted)


def kernel(ruleset: str, wanted: Wanted) -> Any:
    key = _key(ruleset, wanted)
    if key not in _kernels:
        with _lock:
            if key not in _kernels:
                _kernels[key] = _build(ruleset, wanted)
    return _kernels[key]


def _build(ruleset: str, wanted: Wanted) -> Any:
    from braziers.sim.engine.bridge import Bridge

    if ruleset not in _bridges:
        _bridges[ruleset] = Bridge(ruleset)
    bridge = _bridges[ruleset]
    bridge.is_compiling = False
    if isinstance(wanted, Compiled):
        from braziers.sim.compiled_bots import compile_bot

        return compile_bot(bridge, wanted)
    module, name = wanted.split(".")
    return bridge.entry(getattr(import_module(f"braziers.sim.engine.{module}"), name))


def load_kernels(
    ruleset: str, wanted: Sequence[Wanted], stop: threading.Event | None, shown: bool
) -> None:
    """If this is stopped, the compile carries on in the background, and its work is kept."""
    if is_loaded(ruleset, wanted):
        return
    with Progress(shown) as progress:

        def tick() -> None:
            if ruleset in _bridges and _bridges[ruleset].is_compiling:
                progress.waiting(f"Compiling the rules and the bot for {RULESETS[ruleset].title}")

        in_background([lambda: [kernel(ruleset, each) for each in wanted]], stop, tick=tick)
