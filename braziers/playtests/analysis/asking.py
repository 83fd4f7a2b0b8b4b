"""`playtest`: win rates, skill, luck, mistakes and comments, from fights that people played."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Unpack

import polars as pl

from braziers.bots.bot import Bot, BotLike, as_bot
from braziers.checks import bounded
from braziers.design import Design
from braziers.errors import BraziersError
from braziers.lab.result import Exhibit, Headline, Question, Result
from braziers.lab.trials import Trials
from braziers.play.game import Game, timeline_of
from braziers.playtests.analysis import moments, summaries, words
from braziers.playtests.analysis.outcomes import MEASURES, gaps, of_design, rivals
from braziers.playtests.analysis.page import exhibit_words, page_data
from braziers.playtests.analysis.reading import Pile, Source, read
from braziers.playtests.analysis.storing import most_played, stored
from braziers.playtests.analysis.study import Study
from braziers.playtests.analysis.tables import frame
from braziers.render.html import html
from braziers.render.progress import Progress
from braziers.sim.options import OptionKeywords, options_for
from braziers.stats.estimate import Estimate

FIGHTS = 2_000
TABLES = (
    *("by_design", "difference", "players", "costliest", "neglected"),
    *("pace", "hesitations", "undos", "comments", "skipped"),
)


class Playtest(Result):
    """What people's fights show. `table` has a row for each fight.

    Where a table has a `fight` and a `move`, `game(fight, move)` is that position.
    """

    def __init__(self, pile: Pile, study: Study, trials: Trials) -> None:
        fights, self._pile, self._bot = pile.fights, pile, study.bot
        self.question = Question(
            "playtest", most_played(pile), trials.bot, trials.seed, len(fights)
        )
        self.designs: dict[str, Design] = pile.designs
        """By the names that the tables use."""
        self.skill: Estimate | None = study.skill
        """The mean of the players' own."""
        self.duplicates: int = pile.duplicates
        found = {
            label: [of_design(each, pile.on(label), study.settled[label]) for each in MEASURES]
            for label in pile.designs
        }
        pauses, paired = [*moments.pauses_in(fights)], []
        if two := rivals(pile):
            paired = gaps(
                pile.on(two[0]), pile.on(two[1]), max(study.settled[each] for each in two)
            )

        self.table = summaries.fights_table(pile, study)
        self.by_design: pl.DataFrame = summaries.designs_table(pile, study, found)
        self.difference: pl.DataFrame = summaries.gaps_table(paired)
        """The `second` design minus the `first`, paired by player. Empty with one design."""
        self.players: pl.DataFrame = summaries.players_table(pile, study)
        self.costliest: pl.DataFrame = study.costliest
        self.neglected: pl.DataFrame = study.neglected
        self.pace: pl.DataFrame = moments.pace(fights, pauses)
        self.hesitations: pl.DataFrame = moments.hesitations(pauses)
        self.undos: pl.DataFrame = moments.undos(fights)
        self.comments: pl.DataFrame = moments.comments(fights)
        self.skipped: pl.DataFrame = frame({"file": str, "problem": str}, pile.skipped)

        self.title = words.title(pile)
        self._words = words.sentence(pile, study, found, paired)
        self.headlines: tuple[Headline, ...] = words.headlines(study, found, paired)
        self._cautions = words.cautions(pile, study, found)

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

    def game(self, fight: int, move: int | None = None) -> Game:
        """One fight, by its row in `table`, after so many moves (by default, all of them)."""
        played = self._pile.fights[bounded("fight", fight, len(self._pile.fights) - 1)]
        game = played.replay.game()
        timeline_of(game).notes = dict(sorted(played.notes.items()))
        return game if move is None else game.branch(bounded("move", move, len(played.moves)))

    def _tables(self) -> dict[str, pl.DataFrame]:
        return {name: getattr(self, name) for name in TABLES}

    def _exhibits(self) -> Sequence[Exhibit]:
        return [
            Exhibit(said, partial(self.game, fight), move)
            for said, fight, move in exhibit_words(self._tables(), self.table)
        ]

    def _chart_data(self) -> dict[str, Any]:
        tables = self._tables() | {"means": summaries.means_table(self._pile)}
        return {"panels": {"tables": stored(tables)}}

    def _repr_html_(self) -> str:
        said = {"title": self.title, "sentence": self.sentence, "cautions": self._cautions}
        said["differs"] = words.variations(self._pile)
        return html("playtest", **said, **page_data(self._tables()), chart=self.chart())


def playtest(
    files: Source | Iterable[Source],
    *,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Playtest:
    """Learn from people's fights: a kit's files, any replays, or folders or zips of them.

    A fight that is there twice counts once, and a file that cannot be used is named in `skipped`.
    The learner judges the moves, and `bot` can give it a `budget`. `fights` is how many each bot
    plays of a design on fresh dice.
    """
    judge = as_bot(bot)
    if (judge.name, judge.skill, judge.forbid) != ("learner", 1, ()):
        raise BraziersError(f"bot: the learner judges a playtest, and this is {judge}.")
    trials = Trials(judge, fights, seed, options_for(playtest, options))
    with Progress(trials.options.progress) as bar:
        pile = read(files, bar, trials.options.stop)
    study = Study(pile, trials)

    def work() -> Playtest:
        study.carry_out(lambda: Playtest(pile, study, trials))
        return Playtest(pile, study, trials)

    return trials.answer(work)
