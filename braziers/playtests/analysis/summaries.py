"""The tables with a row for each fight, each design and each player."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import polars as pl

from braziers.design.variant import differences
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.luck import luck_of
from braziers.playtests.analysis.outcomes import MEASURES, WINS, Gap, own_win_rate
from braziers.playtests.analysis.reading import Pile, by_player
from braziers.playtests.analysis.study import Study
from braziers.playtests.analysis.tables import cells, estimated, frame
from braziers.stats.estimate import Estimate

UNFINISHED = "unfinished"
MEASURED = estimated(*(measure.name for measure in MEASURES))
FIGHT_COLUMNS = {
    **{"fight": int, "player": str, "design": str, "outcome": str, "won": bool, "turns": int},
    **{"rating": int, "comment": str, "notes": int, "moves": int, "seconds": float, "undos": int},
    **{"player_hp": int, "enemy_hp": int, "casual_win_rate": float, "learner_win_rate": float},
    **{"order": int, "puzzle": bool, "seed": int, "file": str},
}


def fights_table(pile: Pile, study: Study) -> pl.DataFrame:
    def row(fight: PlayedFight) -> tuple[object, ...]:
        played, timed = fight.played, [each for each in fight.seconds if each is not None]
        dice = study.dice.get(fight.number)
        return (
            *(fight.number, fight.player, fight.design, str(fight.outcome or UNFINISHED)),
            *(fight.won if fight.outcome else None, fight.turns, fight.rating),
            *((played and played.comment) or None, len(fight.notes), len(fight.moves)),
            *(sum(timed) if timed else None, played and len(fight.undone), *fight.hp),
            *(dice[:2] if dice else (None, None)),
            *(played and played.fight, fight.is_puzzle, fight.replay.seed, fight.where),
        )

    return frame(FIGHT_COLUMNS, map(row, pile.fights))


def sizes(fights: Sequence[PlayedFight]) -> tuple[int, int]:
    """How many there are, and how many of them count toward a win rate."""
    return len(fights), sum(fight.counts for fight in fights)


def designs_table(
    pile: Pile, study: Study, found: Mapping[str, Sequence[Estimate | None]]
) -> pl.DataFrame:
    return frame(
        {"design": str, "differs": str, "players": int, "fights": int, "finished": int}
        | MEASURED
        | estimated("casual", "learner", "group_bot"),
        (
            (
                *(label, changes.summary if (changes := differences(design)) else ""),
                *(len(by_player(pile.on(label))), *sizes(pile.on(label))),
                *(cell for estimate in found[label] for cell in cells(estimate)),
                *(cell for rate in study.yardsticks[label].win_rates for cell in cells(rate)),
            )
            for label, design in pile.designs.items()
        ),
    )


def gaps_table(gaps: Sequence[Gap]) -> pl.DataFrame:
    return frame(
        {"measure": str, "first": str, "second": str, "players": int} | estimated("difference"),
        ((each.measure.name, *each[:2], each.players, *cells(each.estimate)) for each in gaps),
    )


def players_table(pile: Pile, study: Study) -> pl.DataFrame:
    def row(name: str, fights: Sequence[PlayedFight]) -> tuple[object, ...]:
        luck = luck_of(fights, study.dice, study.yardsticks) or (None, None)
        lost = [each.number for each in fights if each.counts and not each.won]
        winnable = [study.dice[each].learner > 1 / 2 for each in lost if each in study.dice]
        return (
            *(name, *sizes(fights), int(sum(WINS.values(fights))), study.choices.get(name, 0)),
            *cells(study.skills.get(name)),
            *cells(own_win_rate(fights)),
            *(cell for estimate in luck for cell in cells(estimate)),
            *(sum(winnable), len(winnable) - sum(winnable)),
        )

    return frame(
        {"player": str, "fights": int, "finished": int, "won": int, "choices": int}
        | estimated("skill", "win_rate", "luck", "play")
        | {"losses_learner_wins": int, "losses_learner_loses": int},
        (row(*each) for each in pile.by_player().items()),
    )


def means_table(pile: Pile) -> pl.DataFrame:
    """Each player's mean of each measure on each design, which the chart draws as dots."""
    return frame(
        {"design": str, "player": str} | {measure.name: float for measure in MEASURES},
        (
            (label, name, *(fmean(v) if (v := each.values(fights)) else None for each in MEASURES))
            for label in pile.designs
            for name, fights in by_player(pile.on(label)).items()
        ),
    )
