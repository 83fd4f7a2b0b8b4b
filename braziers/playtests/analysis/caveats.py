"""What a playtest's figures leave out, and what may have biased them."""

from collections.abc import Iterator

from braziers.core.words import counted
from braziers.playtests.analysis.fights import UNNAMED
from braziers.playtests.analysis.findings import PlaytestFindings
from braziers.playtests.analysis.outcomes import WINS, own_win_rate
from braziers.playtests.analysis.reading import Submissions
from braziers.playtests.analysis.study import Study
from braziers.sim.caveats import Caveat
from braziers.sim.run import caveats_of
from braziers.stats.estimate import Z, in_percent
from braziers.stats.intervals import agree, z_for
from braziers.stats.wording import listed

MOST_FILES_NAMED, MOST_DESIGNS_NAMED = 4, 3


def caveats_of_playtest(
    submissions: Submissions, study: Study, found: PlaytestFindings
) -> tuple[Caveat, ...]:
    return (
        *on_letters(submissions),
        *on_one_player(submissions),
        *on_missing_intervals(found),
        *on_skipped_files(submissions),
        *on_unusual_fights(submissions, found),
        *on_the_groups_bot(study, found),
        *caveats_of(*(each.learner for each in study.baselines.values())),
    )


def on_letters(submissions: Submissions) -> Iterator[Caveat]:
    if not submissions.lettered:
        return
    names = "name" if len(submissions.lettered) == 1 else "names"
    sentence = (
        f"For the {names} of {listed(submissions.lettered)}, also give bz.playtest the .key.json "
        "file that was written beside the page"
    )
    if keys := [f"“{file}”" for file in dict.fromkeys(submissions.unused_keys)]:
        verb = "does" if len(keys) == 1 else "do"
        sentence += f". {listed(keys, MOST_FILES_NAMED)} {verb} not fit these fights"
    yield Caveat("no key", f"{sentence}.")


def on_missing_intervals(found: PlaytestFindings) -> Iterator[Caveat]:
    figures = (each for design in found.by_design.values() for each in design.estimates.values())
    if any(each and each.is_rough for each in figures):
        yield Caveat("no interval", "Where a figure has no interval, the players are too few.")


def on_one_player(submissions: Submissions) -> Iterator[Caveat]:
    """It gives that player's own interval, which is narrower than that for people like them."""
    fights = [fight for fight in submissions.fights if fight.counts]
    if len(submissions.by_player()) > 1 or not (own := own_win_rate(fights)):
        return
    sentence = "One player says little of others"
    if not own.is_rough and len(submissions.designs) == 1:
        sentence += f": for this one alone, the win rate is {in_percent(own)}"
    yield Caveat("one player", f"{sentence}.")


def on_skipped_files(submissions: Submissions) -> Iterator[Caveat]:
    names = [
        f"the end of “{file}”" if file in submissions.cut_short else f"“{file}”"
        for file in dict.fromkeys(each.file for each in submissions.skipped)
    ]
    if names:
        yield Caveat("skipped files", f"Passed over: {listed(names, MOST_FILES_NAMED)}.")


def on_unusual_fights(submissions: Submissions, found: PlaytestFindings) -> Iterator[Caveat]:
    fights = submissions.fights
    if found.unfinished:
        count = counted(found.unfinished, "unfinished fight")
        yield Caveat(
            "unfinished fights",
            f"Left out of win rates and lengths: {count}, which may have been given up as lost.",
        )
    if puzzles := sum(fight.is_puzzle for fight in fights):
        count = counted(puzzles, "puzzle")
        yield Caveat("puzzles", f"Left out of win rates, lengths and skill: {count}.")
    if peeked := sum(any(move.rolls for move in fight.undone) for fight in fights):
        count = counted(peeked, "fight")
        yield Caveat("undone rolls", f"In {count}, a player saw a roll and took it back.")
    deals = [(fight.player, fight.replay.seed) for fight in fights if fight.played]
    if repeats := len(deals) - len(set(deals)):
        count = counted(repeats, "fight")
        yield Caveat("repeated dice", f"In {count}, a player had the dice of another of theirs.")
    if unnamed := sum(fight.player == UNNAMED for fight in fights):
        count = counted(unnamed, "replay")
        yield Caveat("unnamed players", f"Counted as one player's: {count} with no name.")
    if submissions.duplicates:
        count = counted(submissions.duplicates, "duplicate")
        yield Caveat("duplicates", f"Counted once: {count} of other fights.")


def on_the_groups_bot(study: Study, found: PlaytestFindings) -> Iterator[Caveat]:
    """A skill is estimated from moves alone, so the win rates are a check on it."""
    widening, unlike = z_for(len(found.by_design)) / Z, []
    for label, design in found.by_design.items():
        wins, run = design.estimates[WINS], study.baselines[label].group
        if wins and run and not agree(wins, run.win_rate, widening):
            unlike.append(f"{run.win_rate.value:.0%} on {label}")
    if unlike:
        rates = listed(unlike, MOST_DESIGNS_NAMED)
        yield Caveat(
            "unlike the bot", f"The bot of their skill wins {rates}, which is unlike them."
        )
