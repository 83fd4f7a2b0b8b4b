"""A run's per-turn bands as the live charts take them."""

from typing import Any

from braziers.sim.run import Run

RARE = 0.02
"""A turn that a smaller share of the fights reach has no band, since those are not typical."""


def band_rows(run: Run) -> list[dict[str, Any]]:
    rows = run.bands.select("measure", "turn", "fights", "mean", "p10", "p90").to_dicts()
    return [row for row in rows if row["fights"] >= RARE * run.fights]


def bands_of(run: Run) -> dict[str, Any]:
    bot = f"{run.bot} (rough)" if run.is_rough else str(run.bot)
    return {"rows": band_rows(run), "fights": run.fights, "bot": bot}
