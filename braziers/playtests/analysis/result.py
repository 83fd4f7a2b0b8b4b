"""What `playtest` answers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import polars as pl

from braziers.bots.bot import Bot
from braziers.checks import bounded, folded
from braziers.core.words import counted
from braziers.design import Design
from braziers.errors import BraziersError, quoted
from braziers.lab.result import Exhibit, Headline, Question, Result
from braziers.lab.trials import Trials
from braziers.play.game import Game, timeline_of
from braziers.playtests.analysis import moments, summaries, words
from braziers.playtests.analysis.caveats import caveats_of_playtest
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.findings import PlaytestFindings, findings_of
from braziers.playtests.analysis.page import exhibit_words, page_data
from braziers.playtests.analysis.reading import Submissions
from braziers.playtests.analysis.storing import most_played, stored
from braziers.playtests.analysis.study import Study
from braziers.playtests.analysis.tables import frame
from braziers.render.html import html
from braziers.stats.estimate import Estimate
from braziers.stats.wording import listed

TABLES = (
    "by_design",
    "difference",
    "players",
    "costliest",
    "neglected",
    "pace",
    "hesitations",
    "undos",
    "comments",
    "skipped",
)


class Playtest(Result):
    """What people's fights show. `table` has a row for each fight.

    A `fight` has the number that its player saw. Where a table also has a `move`,
    `game(fight, move, player=player)` is that position.
    """

    def __init__(self, submissions: Submissions, study: Study, trials: Trials) -> None:
        fights, self._submissions, self._bot = submissions.fights, submissions, study.bot
        self.question = Question(
            "playtest", most_played(submissions), trials.bot, trials.seed, len(fights)
        )
        self.designs: dict[str, Design] = submissions.designs
        """By the names that the tables use."""
        self.skill: Estimate | None = study.skill
        """The mean of the players' own."""
        self.duplicates: int = submissions.duplicates
        found, pauses = findings_of(submissions, study), list(moments.pauses_in(fights))

        self.table = summaries.fights_table(submissions, study)
        self.by_design: pl.DataFrame = summaries.designs_table(submissions, study, found)
        self.difference: pl.DataFrame = summaries.differences_table(found.differences)
        """The `second` design minus the `first`, paired by player. Empty with one design."""
        self.players: pl.DataFrame = summaries.players_table(submissions, study)
        self.costliest: pl.DataFrame = study.costliest
        self.neglected: pl.DataFrame = study.neglected
        self.pace: pl.DataFrame = moments.pace(fights, pauses)
        self.hesitations: pl.DataFrame = moments.hesitations(pauses)
        self.undos: pl.DataFrame = moments.undos(fights)
        self.comments: pl.DataFrame = moments.comments(fights)
        self.skipped: pl.DataFrame = frame({"file": str, "problem": str}, submissions.skipped)

        self.title = words.title(found)
        self.headlines = headlines_of(found)
        self.findings = found.stored()
        self.caveats = caveats_of_playtest(submissions, study, found)
        self._words = words.sentences(found)

    @property
    def bot(self) -> Bot:
        """The learner at the group's skill, for `compare`, `balance` and the other questions."""
        if self._bot is None and not self.finished:
            raise BraziersError("This was stopped before the players' skill was known. Ask again.")
        if self._bot is None:
            raise BraziersError(
                "These fights hold no choice to tell a skill from. A puzzle's moves are not judged."
            )
        return self._bot

    def game(
        self,
        fight: int,
        move: int | None = None,
        *,
        player: str | None = None,
        attempt: int | None = None,
    ) -> Game:
        """The fight that its player saw as number `fight`, after so many moves (by default, all).

        `player` is needed if several have that number, and `attempt` if one has it twice.
        """
        played = the_fight(self._submissions.fights, fight, player, attempt)
        game = played.replay.game()
        timeline_of(game).notes = dict(sorted(played.notes.items()))
        return game if move is None else game.branch(bounded("move", move, len(played.moves)))

    def _tables(self) -> dict[str, pl.DataFrame]:
        return {name: getattr(self, name) for name in TABLES}

    def _exhibits(self) -> Sequence[Exhibit]:
        return [
            Exhibit(
                said,
                partial(self.game, row["fight"], player=row["player"], attempt=row["attempt"]),
                row["move"],
            )
            for said, row in exhibit_words(self._tables(), self.table)
        ]

    def _chart_data(self) -> dict[str, Any]:
        tables = self._tables() | {"means": summaries.means_table(self._submissions)}
        return {"panels": {"tables": stored(tables)}}

    def _repr_html_(self) -> str:
        return html(
            "playtest",
            title=self.title,
            sentence=self.sentence,
            differs=words.variations(self.designs),
            chart=self.chart(),
            **page_data(self._tables()),
        )


def the_fight(
    fights: Sequence[PlayedFight], number: int, player: str | None, attempt: int | None
) -> PlayedFight:
    if player is not None:
        everyone = list(dict.fromkeys(quoted(each.player) for each in fights))
        fights = [each for each in fights if folded(each.player) == folded(str(player))]
        if not fights:
            raise BraziersError(f"player: {quoted(player)} is not among {listed(everyone)}.")
    numbers = list(map(str, sorted({each.number for each in fights})))
    fights = [each for each in fights if each.number == number]
    if not fights:
        raise BraziersError(
            f"fight: there is no fight {quoted(number)}. Fights have the numbers that their "
            f"players saw: {listed(numbers)}."
        )
    if len(players := list(dict.fromkeys(quoted(each.player) for each in fights))) > 1:
        raise BraziersError(
            f"{listed(players)} each have a fight {number}. Say whose, as in "
            f"game({number}, player={fights[0].player!r})."
        )
    wanted = [each for each in fights if attempt in (None, each.attempt)]
    if len(wanted) != 1:
        raise BraziersError(
            f"{players[0]} has {counted(len(fights), 'attempt')} at fight {number}. Give the "
            "row's attempt, as in attempt=1."
        )
    return wanted[0]


def headlines_of(found: PlaytestFindings) -> tuple[Headline, ...]:
    headlines = []
    for label, design in found.by_design.items():
        place = "" if len(found.by_design) == 1 else f" on {label}"
        for measure, estimate in design.estimates.items():
            if estimate:
                headlines.append(Headline(f"{measure.title}{place}", measure.unit, estimate))
    headlines += [Headline(each.name, each.unit, each.estimate) for each in found.differences]
    if found.skill:
        headlines.append(Headline("Skill", "number", found.skill))
    return tuple(headlines)
