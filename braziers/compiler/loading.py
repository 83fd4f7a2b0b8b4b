"""The kernels that this process has loaded or compiled. numba is imported only when one is."""

import threading
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias

from braziers.background import in_background
from braziers.bots.bot import Bot, Compiled
from braziers.compiler.snapshot import Snapshot
from braziers.errors import BraziersError
from braziers.render.progress import Progress
from braziers.rulesets import RULESETS

if TYPE_CHECKING:
    from braziers.compiler.bridge import Bridge

Wanted: TypeAlias = str | Compiled
"""A kernel's module and name, or a user's bot."""

PLAY_FIGHTS = "sim.fight_loop.play_fights"
SAMPLE_MOVES = "bots.expert.sample_moves"
FOLLOW_SCRIPT = "sim.fight_loop.follow_script"
CHOOSERS = {
    "random": "sim.fight_loop.choose_at_random",
    "greedy": "sim.fight_loop.choose_greedily",
    "expert": "bots.expert.choose_by_search",
}


class Shelf:
    """The kernels of one snapshot of a ruleset."""

    def __init__(self, ruleset: str) -> None:
        self.snapshot = Snapshot(ruleset)
        self.bridge: Bridge | None = None
        self.kernels: dict[str, Any] = {}

    def kernel(self, wanted: Wanted) -> Any:
        key = _key(wanted)
        if key not in self.kernels:
            with _compiling:
                if key not in self.kernels:
                    self.kernels[key] = self._build(wanted)
        return self.kernels[key]

    def _build(self, wanted: Wanted) -> Any:
        from numba.core.errors import NumbaError, UnsupportedBytecodeError

        from braziers.compiler.bridge import Bridge

        self.bridge = bridge = self.bridge or Bridge(self.snapshot)
        bridge.is_compiling = False
        if isinstance(wanted, Compiled):
            from braziers.bots.users.compiled import compile_bot

            return compile_bot(bridge, wanted)
        module, _, name = wanted.rpartition(".")
        try:
            return bridge.entry(getattr(import_module(f"braziers.{module}"), name))
        except (NumbaError, UnsupportedBytecodeError) as fault:
            from braziers.bots.users.compiled import complaint_in

            raise BraziersError(
                f"The rules of {self.snapshot.ruleset.title} do not compile: "
                f"{complaint_in(str(fault))}\nA rule that you replace must keep to numba's subset "
                "of Python. Put the old one back, or restart the kernel."
            ) from None


_looking, _compiling = threading.Lock(), threading.Lock()
_shelves: dict[str, Shelf] = {}


def shelf_for(ruleset: str) -> Shelf:
    """A new one, if any rule or constant has been replaced since the last."""
    with _looking:
        if ruleset not in _shelves or not _shelves[ruleset].snapshot.is_current():
            _shelves[ruleset] = Shelf(ruleset)
        return _shelves[ruleset]


def chooser_of(bot: Bot) -> Wanted:
    """A Python bot has played its fight before the kernel sees it."""
    if bot.function is None:
        return CHOOSERS[bot.name]
    return bot.function if isinstance(bot.function, Compiled) else FOLLOW_SCRIPT


def _key(wanted: Wanted) -> str:
    return wanted if isinstance(wanted, str) else wanted.token


def is_loaded(ruleset: str, wanted: Sequence[Wanted]) -> bool:
    return shelf_for(ruleset).kernels.keys() >= set(map(_key, wanted))


def kernel(ruleset: str, wanted: Wanted) -> Any:
    return shelf_for(ruleset).kernel(wanted)


def load_kernels(
    ruleset: str, wanted: Sequence[Wanted], stop: threading.Event | None, shown: bool
) -> None:
    """If this is stopped, the compile carries on in the background, and its work is kept."""
    if is_loaded(ruleset, wanted):
        return
    shelf = shelf_for(ruleset)
    with Progress(shown) as progress:

        def tick() -> None:
            if shelf.bridge and shelf.bridge.is_compiling:
                progress.waiting(f"Compiling the rules and the bot for {RULESETS[ruleset].title}")

        in_background([lambda: [shelf.kernel(each) for each in wanted]], stop, tick=tick)
