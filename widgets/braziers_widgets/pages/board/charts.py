"""The specs of the charts beside the board. They need Altair, so the host adds them."""

from braziers.design import Design
from braziers.play.board.data import Data
from braziers.render.charts.live import live_chart
from braziers.rulesets import RULESETS


def live_charts(design: Design) -> list[Data]:
    return [
        {
            "title": panel.title,
            "series": [vars(series) for series in panel.series],
            "spec": live_chart(panel, tuple(panel.thresholds(design.rules))),
        }
        for panel in RULESETS[design.ruleset].panels
    ]
