"""From files and folders to the fights in them: each once, and each known to play back."""

import os
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from braziers.background import check
from braziers.checks import encodable, folded
from braziers.design import Design
from braziers.errors import BraziersError, ReplayError, quoted
from braziers.files import PathLike, as_path, is_file
from braziers.play.copies import completeness, is_copy, setup_of
from braziers.play.game import Game
from braziers.play.replay import Replay, ReplayDiverged, played_of
from braziers.playtests.analysis.archives import MOST_FILES, read_zip
from braziers.playtests.analysis.contents import Content, Key, read_file
from braziers.playtests.analysis.fights import PlayedFight, played_fight
from braziers.playtests.analysis.naming import in_order, is_lettered, labelled, unblinded
from braziers.playtests.analysis.samples import SAMPLE_PLAYER
from braziers.playtests.fights_file import Found
from braziers.render.progress import Progress

Source: TypeAlias = PathLike | Replay | Game
MOST_FIGHTS = 5_000
MOST_DESIGNS = 200
NAMED_IN_ERROR = 5
WHAT_TO_GIVE = "Give the files that players sent back, saved replays, or a folder or zip of them."
is_folder = os.path.isdir
"""Unlike `Path.is_dir`, it never raises."""


class Skipped(NamedTuple):
    file: str
    problem: str
    """A sentence, which names the file too."""


@dataclass
class Submissions:
    """The fights that were handed in, and the files that could not be used."""

    fights: list[PlayedFight] = field(default_factory=list)
    designs: dict[str, Design] = field(default_factory=dict)
    """By the label that the fights have."""
    skipped: list[Skipped] = field(default_factory=list)
    cut_short: set[str] = field(default_factory=set)
    """The skipped files that gave some fights before they ended."""
    duplicates: int = 0
    lettered: list[str] = field(default_factory=list)
    """The labels of the designs that players knew by letter, and that no key names."""
    unused_keys: list[str] = field(default_factory=list)

    def on(self, design: str) -> list[PlayedFight]:
        return [fight for fight in self.fights if fight.design == design]

    def by_player(self) -> dict[str, list[PlayedFight]]:
        return by_player(self.fights)


def by_player(fights: Iterable[PlayedFight]) -> dict[str, list[PlayedFight]]:
    groups: dict[str, list[PlayedFight]] = {}
    for fight in fights:
        groups.setdefault(fight.player, []).append(fight)
    return groups


def files_in(folder: Path) -> Iterator[Path]:
    """With those of the folders in it. Hidden ones, such as Jupyter's checkpoints, are left out."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def named(given: Source | Iterable[Source]) -> Iterator[tuple[str, Path | Replay]]:
    """A file's name starts from the folder that was given, so it holds no more of the path."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
    for number, source in enumerate(given if is_list else [given], 1):  # type: ignore[arg-type]
        if isinstance(source, Game | Replay):
            yield f"game {number}", Replay.of(source) if isinstance(source, Game) else source
        elif not isinstance(source, str | os.PathLike):
            raise BraziersError(f"{quoted(source)} is not a path or a fight. {WHAT_TO_GIVE}")
        elif is_folder(path := as_path(source, ReplayError)):
            yield from ((each.relative_to(path).as_posix(), each) for each in files_in(path))
        else:
            yield path.name, path


def found_in(name: str, source: Path | Replay) -> Iterator[Content]:
    try:
        encodable(name)
    except ValueError:
        yield Found(ascii(name), None, f"{name!a}: its name is not UTF-8 text. Rename the file.")
        return
    if isinstance(source, Replay):
        yield Found(name, source)
    elif not is_file(source):
        yield Found(name, None, f"{name}: there is no such file or folder.")
    else:
        reader = read_zip if source.suffix.lower() == ".zip" else read_file
        yield from filterfalse(is_unbegun, reader(source, name))


def is_unbegun(found: Content) -> bool:
    """A file may hold the fight that was dealt next, though its player never saw it."""
    replay = found.replay if isinstance(found, Found) else None
    return bool(replay and (played := played_of(replay)) and not (played.revision or replay.moves))


def all_found(
    given: Source | Iterable[Source], bar: Progress, stop: threading.Event | None
) -> Iterator[Content]:
    sources = list(islice(named(given), MOST_FILES + 1))
    if len(sources) > MOST_FILES:
        raise BraziersError(f"A playtest reads {MOST_FILES:,} files at most. Give it fewer.")
    for done, source in enumerate(sources):
        for each in found_in(*source):
            check(stop)
            bar.counted(done, len(sources), "files")
            yield each


def check_size(replays: Iterable[Replay]) -> None:
    fights = {getattr(played_of(each), "id", at): each.design for at, each in enumerate(replays)}
    sizes = ("fights", len(fights), MOST_FIGHTS), ("designs", len({*fights.values()}), MOST_DESIGNS)
    for things, count, most in sizes:
        if count > most:
            raise BraziersError(
                f"A playtest takes {most:,} {things} at most, and these files hold {count:,}. "
                "Give it fewer files."
            )


def samples_apart(found: list[Found]) -> list[Found]:
    """Sample fights by bots are passed over if there are any others."""

    def is_sample(each: Found) -> bool:
        played = played_of(each.replay) if each.replay else None
        return played is not None and played.player.startswith(SAMPLE_PLAYER)

    if all(is_sample(each) for each in found if each.replay):
        return found
    problem = "a bot played this sample, so it is not counted with people's fights."
    return [
        Found(each.where, None, f"{each.where}: {problem}") if is_sample(each) else each
        for each in found
    ]


def read(
    given: Source | Iterable[Source], bar: Progress, stop: threading.Event | None
) -> Submissions:
    submissions, contents = Submissions(), list(all_found(given, bar, stop))
    found = samples_apart([each for each in contents if isinstance(each, Found)])
    keys = [each for each in contents if isinstance(each, Key)]
    submissions.skipped = [Skipped(each.where, each.problem) for each in found if not each.replay]
    submissions.cut_short = {each.where for each in found if each.is_cut_short}
    copies = [(at, each.where, each.replay) for at, each in enumerate(found) if each.replay]
    check_size(replay for _, _, replay in copies)
    as_played = dict.fromkeys(replay.design for _, _, replay in copies)
    names = unblinded(as_played, (key.designs for key in keys))
    copies = [
        (at, where, replace(replay, design=names.get(replay.design, replay.design)))
        for at, where, replay in copies
    ]
    kept: dict[int, PlayedFight] = {}
    by_start: dict[object, list[PlayedFight]] = {}
    fullest_first = sorted(copies, key=lambda copy: completeness(copy[2]), reverse=True)
    for done, (at, where, replay) in enumerate(fullest_first):
        check(stop)
        bar.counted(done, len(copies), "replays")
        alike = by_start.setdefault(setup_of(replay), [])
        if whole := next((each for each in alike if is_copy(replay, each.replay)), None):
            submissions.duplicates += 1
            if not played_of(replay):
                whole.add_notes(replay.notes)
            continue
        try:
            kept[at] = played_fight(where, replay)
        except ReplayDiverged as fault:
            submissions.skipped.append(Skipped(where, f"{where}: {fault.reason}"))
        else:
            alike.append(kept[at])
    if not kept:
        raise no_fight(submissions.skipped)
    submissions.fights = [kept[at] for at in sorted(kept)]
    designs = {fight.replay.design for fight in submissions.fights}
    submissions.designs = labelled([each for each in in_order(as_played, names) if each in designs])
    submissions.lettered = [
        label
        for label, design in submissions.designs.items()
        if is_lettered(design) and design not in names.values()
    ]
    submissions.unused_keys = [key.file for key in keys if not {*key.designs} & {*names.values()}]
    identify(submissions)
    return submissions


def identify(submissions: Submissions) -> None:
    """Give each fight its row, its design's label, one spelling of its player, and its number."""
    labels = {design: label for label, design in submissions.designs.items()}
    spellings: dict[str, str] = {}
    for row, fight in enumerate(submissions.fights):
        fight.row, fight.design = row, labels[fight.replay.design]
        fight.player = spellings.setdefault(folded(fight.player), fight.player)
    for own in submissions.by_player().values():
        for number, fight in enumerate((each for each in own if not each.played), 1):
            fight.number = number
        attempts = Counter[int]()
        for fight in sorted(own, key=lambda each: each.started):
            attempts[fight.number] += 1
            fight.attempt = attempts[fight.number]


def no_fight(skipped: list[Skipped]) -> BraziersError:
    problems = [each.problem for each in skipped[:NAMED_IN_ERROR]]
    if len(skipped) > NAMED_IN_ERROR:
        problems.append(f"And {len(skipped) - NAMED_IN_ERROR:,} more.")
    return ReplayError("\n".join([f"There is no fight to learn from. {WHAT_TO_GIVE}", *problems]))
