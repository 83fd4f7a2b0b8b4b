"""The tracks on which a player keeps a fight's numbers with tokens."""

from typing import Any

from braziers.design.in_play import Contents
from braziers.schema.rulebook import Track
from braziers.text import tree
from braziers.text.printing import name_of
from braziers.text.tree import Who, within
from braziers.text.words import capitalised

SPACES = 20
"""Spaces in a row of the page, or in a column of the board."""
MOST_COLUMNS = 7
"""Beside the slots. Further tracks go with the fighters'."""
DIGITS = 10
WHOSE = {Who.YOU: "Your ", Who.ENEMY: "Enemy's "}


def is_short(track: Track) -> bool:
    """Whether it has one space for each number. Otherwise it has a token for each digit."""
    return max(track.start, track.most or 0, *track.marks) < SPACES


def spaces(track: Track, length: int = SPACES) -> list[dict[str, Any]]:
    return [
        {"label": number, "starts": number == track.start, "marked": number in track.marks}
        for number in range(length if track.most is None else track.most + 1)
    ]


def places(track: Track) -> list[list[dict[str, Any]]]:
    """The spaces for each digit, from the highest."""
    most = max(track.start, *track.marks, 0) if track.most is None else track.most
    units = [DIGITS**place for place in reversed(range(len(str(most))))]
    return [
        [
            {"label": f"{digit * unit}", "starts": digit == track.start // unit % DIGITS}
            for digit in range(DIGITS)
            if track.most is None or digit * unit <= most
        ]
        for unit in units
    ]


def laid_out(track: Track) -> dict[str, Any]:
    return track._asdict() | {"runs": [spaces(track)] if is_short(track) else places(track)}


def fighters_tracks(contents: Contents) -> list[Track]:
    design = contents.design
    hp, limit, shunya = design.enemy.hp, contents.last_turn, contents.shunya
    arrival = f"{shunya.name} at {hp // 2:,}" if shunya else ""
    return [
        Track("Turn", 1, limit, note=f"{limit} is the last"),
        Track("Your HP", contents.rules.player_hp, contents.rules.player_hp, "heart"),
        Track("Your Block", symbol="block"),
        Track("Enemy's HP", hp, hp, "skull", arrival),
        Track("Enemy's Block", symbol="block"),
        *map(Track, counted_all_fight(contents)),
    ]


def counted_all_fight(contents: Contents) -> list[str]:
    """What text counts over the whole fight, which nobody could keep in their head."""
    names = []
    for piece in contents.pieces:
        for count in within(piece.text, tree.Count):
            thing = count.thing
            if thing is tree.Common.TIMES_RESOLVED:
                names.append(f"Times {piece.name} has resolved")
            elif isinstance(thing, tree.SoFar) and thing.period is tree.Period.FIGHT:
                who = tree.side(count.who, piece.text.home)
                either = [who] if who in WHOSE else list(WHOSE)
                whose = [WHOSE[each] for each in either] if tree.each_has(thing) else [""]
                names += [capitalised(each + name_of(thing)) for each in whose]
    return list(dict.fromkeys(names))


def counted_on_fighters(contents: Contents) -> list[dict[str, Any]]:
    """Weak and each status, with a run of spaces for you and one for the enemy."""
    weak = [Track("Weak", symbol="weak")] if contents.weak_matters else []
    statuses = [Track(status.name) for status in contents.design.all_statuses]
    return [each._asdict() | {"runs": 2 * [spaces(each, DIGITS)]} for each in (*weak, *statuses)]


def used_up(contents: Contents) -> list[tuple[str, str]]:
    """Each house rule and trait that works only once, and how often that is."""
    return [
        (piece.name, once.value)
        for piece in contents.pieces
        for once in within(piece.text, tree.Once)
    ]
