"""A playtest's tables in words: for its report in a cell, and for the fights that it points to."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

import polars as pl

from braziers.advice.review_words import capital, percent
from braziers.core.words import counted, mid_sentence
from braziers.lab.answer import Answer
from braziers.lab.registry import Section
from braziers.playtests.analysis.outcomes import MEASURES, WINS
from braziers.playtests.analysis.telling import telling_ratio
from braziers.playtests.analysis.words import ranged, value_and_interval
from braziers.stats.estimate import Estimate, from_stored, percent_parts
from braziers.stats.wording import figure, listed

Tables: TypeAlias = Mapping[str, pl.DataFrame]
Row: TypeAlias = Mapping[str, Any]
SHOWN = 3
"""The rows of each table that are put in words."""
MOST_PLAYERS, MOST_EXHIBITS = 12, 12
OFTEN, FEWEST_TURNS = 1 / 2, 3
"""An option is listed if it was passed over in this share of the turns, and in so many."""
SLOW, FEWEST_MADE = 1.5, 3
NOTHING = "–"
UNSURE = "(too few to tell)"
"""In place of an interval that was left out."""


class Remark(NamedTuple):
    text: str
    aside: str = ""


def estimate_in(row: Row, name: str) -> Estimate | None:
    value, low, high = (row[f"{name}{end}"] for end in ("", "_low", "_high"))
    return None if value is None else from_stored(value, low, high)


def in_points(estimate: Estimate | None, sign: str = "+") -> Remark:
    if estimate is None:
        return Remark(NOTHING)
    if estimate.is_rough:
        return Remark(figure(100 * estimate.value, 0, sign), UNSURE)
    if not sign:
        value, interval = percent_parts(estimate)
        return Remark(value.removesuffix("%"), f"({interval})")
    value, low, high = (figure(100 * each, 0, sign) for each in estimate)
    return Remark(value, f"({low} to {high})")


def in_figures(estimate: Estimate, places: int, sign: str = "") -> Remark:
    value, interval = value_and_interval(estimate, places, sign)
    return Remark(value, interval or UNSURE)


def where(row: Row, is_of_several: bool) -> str:
    attempt = f", attempt {row['attempt']}" if row.get("attempt", 1) > 1 else ""
    place = f"fight {row['fight']}{attempt}, move {row['move']}"
    who = f"{row['player']} · {row['design']}" if is_of_several else row["player"]
    return f"{who} · {place}"


def mistake(row: Row) -> str:
    cost = in_points(estimate_in(row, "cost"), "")
    return (
        f"Chose to {mid_sentence(row['played'])}, for a win chance of {percent(row['chance'])}. "
        f"Better, by {cost.text} points {cost.aside}: {mid_sentence(row['better'])}."
    )


def hesitation(row: Row) -> str:
    seconds = f"{row['seconds']:,.0f} s, {row['pace']:,.0f} times their usual,"
    return f"{seconds} before choosing to {mid_sentence(row['then'])}"


def undo(row: Row) -> str:
    then = f", and chose to {mid_sentence(row['then'])}" if row["then"] else ""
    return f"Took back “{row['undone']}”{then}"


def player_cells(row: Row) -> list[Remark]:
    skill = estimate_in(row, "skill")
    losses = row["losses_learner_wins"] + row["losses_learner_loses"]
    return [
        Remark(row["player"]),
        Remark(f"{row['won']} of {row['finished']}" if row["finished"] else NOTHING),
        in_figures(skill, 2) if skill else Remark(NOTHING),
        *(in_points(estimate_in(row, name)) for name in ("luck", "play")),
        Remark(f"{row['losses_learner_wins']} of {losses}" if losses else NOTHING),
    ]


def difference_chips(table: pl.DataFrame) -> Iterator[tuple[str, str, str]]:
    for row in table.to_dicts():
        gap = from_stored(row["difference"], row["difference_low"], row["difference_high"])
        if row["measure"] == WINS.name:
            value, interval = in_points(gap)
            yield WINS.title, f"{value} points", interval
        else:
            value, interval = in_figures(gap, 1, sign="+")
            yield next(m.title for m in MEASURES if m.name == row["measure"]), value, interval


def costliest_lines(table: pl.DataFrame, is_of_several: bool) -> Iterator[Remark]:
    for row in table.unique(["played", "better"], maintain_order=True).head(SHOWN).to_dicts():
        yield Remark(mistake(row), where(row, is_of_several))


def neglected_lines(table: pl.DataFrame) -> Iterator[Remark]:
    """A card that is the whole of a mechanic is not listed twice."""
    often = table.filter(
        pl.col("share") >= OFTEN,
        pl.col("passed_over") >= FEWEST_TURNS,
        pl.col("people_used") < pl.col("learner_would"),
    ).unique(["open", "people_used", "learner_would", "passed_over"], maintain_order=True)
    for row in often.head(SHOWN).to_dicts():
        share = in_points(estimate_in(row, "share"), "")
        ruleset = f"{row['ruleset']}: " if table["ruleset"].n_unique() > 1 else ""
        yield Remark(
            f"{ruleset}In {counted(row['learner_would'], 'turn')} the learner would "
            f"{row['meaning']}. In {row['passed_over']:,} of those, they did not.",
            f"{share.text}% {share.aside} over {counted(row['players'], 'player')}",
        )


def pace_lines(tables: Tables, is_of_several: bool) -> Iterator[Remark]:
    kinds = tables["pace"]
    slow = kinds.filter(pl.col("pace") >= SLOW, pl.col("made") >= FEWEST_MADE)
    for row in slow.head(SHOWN - 1).to_dicts():
        # An entry of an earlier release may hold an interval that says nothing.
        pace = telling_ratio(from_stored(row["pace"], row["pace_low"], row["pace_high"]))
        seen = f"{counted(row['made'], 'move')} by {counted(row['players_timed'], 'player')}"
        yield Remark(
            f"“{capital(row['kind'])}” takes {ranged(pace, 1, 'times')} a player's usual move.",
            f"{seen} {UNSURE}" if pace.is_rough else seen,
        )
    for row in tables["hesitations"].head(SHOWN - 1).to_dicts():
        yield Remark(f"{hesitation(row)}.", where(row, is_of_several))
    undone = kinds.filter(pl.col("undone") > 0).sort("undone", descending=True, maintain_order=True)
    counts = [
        f"“{row['kind']}” {row['undone']:,} of {counted(row['made'], 'time')}"
        for row in undone.head(SHOWN).to_dicts()
    ]
    if counts:
        yield Remark(f"Taken back most: {listed(counts)}.")


def page_data(tables: Tables) -> dict[str, Any]:
    players, several = tables["players"], len(tables["by_design"]) > 1
    is_timed = tables["pace"]["pace"].count() > 0
    sections = [
        (
            "The costliest moves",
            "costliest",
            list(costliest_lines(tables["costliest"], several)),
            "No move was measurably worse than the learner's.",
        ),
        (
            "What players pass over",
            "neglected",
            list(neglected_lines(tables["neglected"])),
            "Nothing that the learner would use was mostly passed over.",
        ),
        (
            "Hesitations and undos",
            "pace, .hesitations, .undos",
            list(pace_lines(tables, several)),
            "Nobody hesitated or undid a move." if is_timed else "These fights were not timed.",
        ),
    ]
    return {
        "rivals": tables["difference"].select("second", "first", "players").head(1).rows(),
        "differences": list(difference_chips(tables["difference"])),
        "players": list(map(player_cells, players.head(MOST_PLAYERS).to_dicts())),
        "more_players": max(0, len(players) - MOST_PLAYERS),
        "sections": sections,
        "comments": [
            Remark(row["text"], where(row, several)) for row in tables["comments"].to_dicts()
        ],
        "skipped": tables["skipped"]["problem"].to_list(),
    }


def entry_sections(answer: Answer) -> list[Section]:
    """What a journal's entry lists, from the stored tables."""
    tables = {name: table.frame() for name, table in answer.panels.tables.items()}
    several = len(answer.designs) > 1
    comments = [(row["text"], where(row, several)) for row in answer.rows_of("comments")]
    return [
        ("Comments and notes", comments),
        ("The costliest moves", list(costliest_lines(tables["costliest"], several))),
        ("What players pass over", list(neglected_lines(tables["neglected"]))),
        ("Hesitations and undos", list(pace_lines(tables, several))),
    ]


def exhibit_words(tables: Tables, fights: pl.DataFrame) -> Iterator[tuple[str, Row]]:
    """The words and row of each position worth opening. Every comment is among them."""
    several = len(tables["by_design"]) > 1
    kinds = {"costliest": mistake, "hesitations": hesitation, "undos": undo}
    said = [(row, f"“{row['text']}”") for row in tables["comments"].to_dicts()]
    for name, words in kinds.items():
        said += [(row, words(row)) for row in tables[name].head(MOST_EXHIBITS).to_dicts()]
    for row, text in said:
        yield f"{where(row, several)}: {text}", row
    if not said:
        for row in fights.head(MOST_EXHIBITS).to_dicts():
            last = row | {"move": row["moves"]}
            yield f"{where(last, several)}: {row['outcome']}", last
