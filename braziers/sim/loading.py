"""Waiting for kernels, with a line that says so if they have to be compiled."""

from collections.abc import Sequence
from typing import Any

from braziers.background import in_background
from braziers.compiler.kernels import Source, kernels_for
from braziers.render.progress import Progress
from braziers.sim.options import RunOptions


def load_kernels(ruleset: str, sources: Sequence[Source], options: RunOptions) -> list[Any]:
    """If this is stopped, the compile carries on in the background, and its work is kept."""
    kernels = kernels_for(ruleset)

    def load() -> list[Any]:
        return [kernels.get(source) for source in sources]

    if not kernels.has(sources):
        with Progress(options.progress) as progress:

            def tick() -> None:
                if kernels.is_compiling:
                    title = kernels.snapshot.ruleset.title
                    progress.waiting(f"Compiling the rules and the bot for {title}")

            in_background([load], options.stop, tick=tick)
    return load()
