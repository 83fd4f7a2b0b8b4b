"""A run's per-turn bands as the page's charts take them."""

from typing import TYPE_CHECKING

from .widget import Data

if TYPE_CHECKING:
    from braziers.sim.run import Run

RARE = 0.02
"""A turn that a smaller share of the fights reach has no band, since those are not typical."""


def band_rows(run: "Run") -> list[Data]:
    rows = run.bands.select("measure", "turn", "fights", "mean", "p10", "p90").to_dicts()
    return [row for row in rows if row["fights"] >= RARE * run.fights]
