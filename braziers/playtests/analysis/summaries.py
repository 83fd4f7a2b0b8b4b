"""The tables with a row for each fight, each design and each player."""

from collections.abc import Sequence
from statistics import fmean

import polars as pl

from braziers.design.variant import differences
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.findings import PlaytestFindings
from braziers.playtests.analysis.luck import OnDice, luck_of
from braziers.playtests.analysis.outcomes import MEASURES, WINS, Difference, own_win_rate
from braziers.playtests.analysis.reading import Submissions, by_player
from braziers.playtests.analysis.study import Study
from braziers.playtests.analysis.tables import cells, estimated, frame

UNFINISHED = "unfinished"
MEASURED = estimated(*(measure.name for measure in MEASURES))
FIGHT_COLUMNS = {
    "fight": int,
    "player": str,
    "design": str,
    "outcome": str,
    "won": bool,
    "turns": int,
    "rating": int,
    "comment": str,
    "notes": int,
    "moves": int,
    "seconds": float,
    "undos": int,
    "player_hp": int,
    "enemy_hp": int,
    "casual_win_rate": float,
    "learner_win_rate": float,
    "attempt": int,
    "puzzle": bool,
    "seed": int,
    "file": str,
}


def fight_row(fight: PlayedFight, dice: OnDice | None) -> dict[str, object]:
    played, timed = fight.played, [each for each in fight.seconds if each is not None]
    return {
        "fight": fight.number,
        "player": fight.player,
        "design": fight.design,
        "outcome": str(fight.outcome or UNFINISHED),
        "won": fight.won if fight.outcome else None,
        "turns": fight.turns,
        "rating": fight.rating,
        "comment": played.comment if played and played.comment else None,
        "notes": len(fight.notes),
        "moves": len(fight.moves),
        "seconds": sum(timed) if timed else None,
        "undos": len(fight.undone) if played else None,
        "player_hp": fight.hp[0],
        "enemy_hp": fight.hp[1],
        "casual_win_rate": dice.casual if dice else None,
        "learner_win_rate": dice.learner if dice else None,
        "attempt": fight.attempt,
        "puzzle": fight.is_puzzle,
        "seed": fight.replay.seed,
        "file": fight.where,
    }


def fights_table(submissions: Submissions, study: Study) -> pl.DataFrame:
    rows = [fight_row(fight, study.dice.get(fight.row)) for fight in submissions.fights]
    return pl.DataFrame(rows, FIGHT_COLUMNS)


def sizes(fights: Sequence[PlayedFight]) -> tuple[int, int]:
    """How many there are, and how many of them count toward a win rate."""
    return len(fights), sum(fight.counts for fight in fights)


def designs_table(submissions: Submissions, study: Study, found: PlaytestFindings) -> pl.DataFrame:
    rows = []
    for label, design in submissions.designs.items():
        fights, changes = submissions.on(label), differences(design)
        row: list[object] = [label, changes.summary if changes else ""]
        row += [len(by_player(fights)), *sizes(fights)]
        row += cells(*found.by_design[label].estimates.values())
        row += cells(*study.baselines[label].win_rates)
        rows.append(row)
    columns = {"design": str, "differs": str, "players": int, "fights": int, "finished": int}
    return frame(columns | MEASURED | estimated("casual", "learner", "group_bot"), rows)


def differences_table(found: Sequence[Difference]) -> pl.DataFrame:
    columns = {"measure": str, "first": str, "second": str, "players": int}
    rows = [(it.measure.name, it.first, it.second, it.players, *cells(it.estimate)) for it in found]
    return frame(columns | estimated("difference"), rows)


def players_table(submissions: Submissions, study: Study) -> pl.DataFrame:
    def row(name: str, fights: Sequence[PlayedFight]) -> tuple[object, ...]:
        luck = luck_of(fights, study.dice, study.baselines) or (None, None)
        lost = [each.row for each in fights if each.counts and not each.won]
        winnable = [study.dice[each].learner > 1 / 2 for each in lost if each in study.dice]
        won = int(sum(WINS.values(fights)))
        estimates = cells(study.skills.get(name), own_win_rate(fights), *luck)
        losses = winnable.count(True), winnable.count(False)
        return name, *sizes(fights), won, study.choices.get(name, 0), *estimates, *losses

    return frame(
        {"player": str, "fights": int, "finished": int, "won": int, "choices": int}
        | estimated("skill", "win_rate", "luck", "play")
        | {"losses_learner_wins": int, "losses_learner_loses": int},
        (row(*each) for each in submissions.by_player().items()),
    )


def means_table(submissions: Submissions) -> pl.DataFrame:
    """Each player's mean of each measure on each design, which the chart draws as dots."""
    rows = []
    for label in submissions.designs:
        for name, fights in by_player(submissions.on(label)).items():
            values = [measure.values(fights) for measure in MEASURES]
            rows.append((label, name, *(fmean(each) if each else None for each in values)))
    return frame({"design": str, "player": str} | {each.name: float for each in MEASURES}, rows)
