"""People's win rate, length and rating on each design, beside the bots' win rates."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from braziers.render.charts.estimates import LINE, number_axis
from braziers.render.charts.static import Data, Rows, chart_on
from braziers.render.palette import PALETTE

MOST_DESIGNS, MOST_DOTS = 8, 40
"""The most played designs are drawn, each with a dot for so many of its players."""
ROW, LIFT, WIDTH = 44, 12, 570
PEOPLE, EACH = "All players, with any 95% interval", "Each player"
BOTS = {"group_bot": "Bot of their skill", "casual": "Casual bot", "learner": "Learner"}
LOOKS = {
    PEOPLE: (LINE, "circle"),
    EACH: (PALETTE["waste"].light, "circle"),
    BOTS["group_bot"]: (PALETTE["agni"].light, "triangle-up"),
    BOTS["casual"]: (PALETTE["vayu"].light, "diamond"),
    BOTS["learner"]: (PALETTE["akasha"].light, "square"),
}
TITLES = {"win_rate": "Win rate", "turns": "Turns", "rating": "Rating"}
DOMAINS = {"win_rate": [0, 1], "rating": [1, 5]}
SHARES = {"win_rate": 2, "turns": 1, "rating": 1}
"""Of the width."""


def rows_of(result: Data, name: str) -> list[dict[str, Any]]:
    table = result["panels"]["tables"][name]
    return [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]


def marks_of(measure: str, designs: Rows, means: Rows) -> list[Data]:
    marks: list[Data] = []
    for row in designs:
        ends = {end: row[f"{measure}_{end}"] for end in ("low", "high")}
        own = [each[measure] for each in means if each["design"] == row["design"]]
        found: list[Data] = [{"who": PEOPLE, "value": row[measure], **ends}]
        found += [{"who": EACH, "value": value} for value in own[:MOST_DOTS]]
        if measure == "win_rate":
            final = {bot: who for bot, who in BOTS.items() if row[f"{bot}_low"] is not None}
            found += [{"who": who, "value": row[bot]} for bot, who in final.items()]
        marks += [{"design": row["design"], **each} for each in found if each["value"] is not None]
    return marks


def panel(measure: str, marks: Rows, labels: Sequence[str], width: float) -> Any:
    is_first = measure == "win_rate"
    bare: dict[str, Any] = {"ticks": False, "domain": False, "labelPadding": 10, "labelLimit": 150}
    names = alt.Axis(title=None, **bare) if is_first and len(labels) > 1 else None
    colours, shapes = zip(*LOOKS.values(), strict=True)
    legend = alt.Legend(title=None, columnPadding=14)
    base = chart_on(marks, TITLES[measure]).encode(
        alt.Y("design:N", axis=names, scale=alt.Scale(domain=list(labels)))
    )
    scale = alt.Scale(domain=DOMAINS.get(measure, alt.Undefined), zero=False, nice=True)
    across = alt.X(
        "value:Q",
        title=None,
        scale=scale,
        axis=number_axis(is_first, tickCount=4 if measure in DOMAINS else 3),
    )

    def points(who: Sequence[str], **look: Any) -> Any:
        return (
            base.mark_point(filled=True, **look)
            .transform_filter(alt.FieldOneOfPredicate(field="who", oneOf=list(who)))
            .encode(
                across,
                alt.Color("who:N", scale=alt.Scale(domain=[*LOOKS], range=colours), legend=legend),
                alt.Shape("who:N", scale=alt.Scale(domain=[*LOOKS], range=shapes), legend=legend),
            )
        )

    spans = base.mark_rule(color=LINE, size=3, strokeCap="round", opacity=0.55)
    return alt.layer(
        spans.transform_filter("isValid(datum.low)").encode(x="low:Q", x2="high:Q"),
        points([EACH], size=26, opacity=0.55, yOffset=-LIFT),
        points([*BOTS.values()], size=55, opacity=0.85, yOffset=LIFT),
        points([PEOPLE], size=110, opacity=1),
    ).properties(width=width, height=ROW * len(labels))


def playtest_chart(result: Data) -> Any:
    every, means = rows_of(result, "by_design"), rows_of(result, "means")
    most = sorted(every, key=lambda row: -row["fights"])[:MOST_DESIGNS]
    designs = [row for row in every if row in most]
    labels = [row["design"] for row in designs]
    drawn = {each: marks for each in TITLES if (marks := marks_of(each, designs, means))}
    unit = WIDTH / sum(SHARES[each] for each in drawn)
    return alt.hconcat(
        *(panel(each, marks, labels, unit * SHARES[each]) for each, marks in drawn.items()),
        spacing=28,
    )
