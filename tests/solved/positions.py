"""A fight as a tuple, in which fights that can only go the same way are equal.

The two conversions are written out from the state's own fields and compiled, which makes them many
times faster than `Fight.copy`. A field that a ruleset adds is picked up with no change here.
"""

from dataclasses import fields

from braziers.core.elements import BLANK
from braziers.core.fight import Mutable, Phase, Pile
from braziers.core.program import SIDES

DICE = ("fight.number", "fight.element")
HP = ("fight.player.hp", "fight.enemy.hp")
"""A position begins with the dice and then the HP, so that a slice can leave them out."""

SHARED = {"rules", "content", "listener"}
HIDDEN = {"dice_key", "shuffle_key", "shuffles", "stacked"}
IDLE_BETWEEN_MOVES = {"running", "queue"}
READ_ONLY_IF = {
    "fight.number": ("fight.rolls", BLANK),
    "fight.element": ("fight.rolls", BLANK),
    "fight.prompt": (f"fight.phase == {Phase.CHOOSING:d}", 0),
}
"""When the rules can read a field, and what stands for it at other times."""


def left_out(content):
    names = SHARED | HIDDEN | IDLE_BETWEEN_MOVES
    if not content.has_text:
        names |= {"text"}
    if not content.has_advanced_text:
        names |= {"memory", "lasting", "picks"}
    return {f"fight.{name}" for name in names}


def in_use(path, owner, content):
    """The source for how many entries of a list mean anything, or "" for all of them."""
    if hasattr(owner, "size"):
        return f"{path.rpartition('.')[0]}.size"
    return {
        "fight.text.waiting": "fight.text.waiting_count",
        "fight.text.statuses": SIDES * content.program.status_count,
        "fight.memory.counters": content.program.counter_count,
    }.get(path, "")


def parts(record, path, content):
    """For each number or list: its path, the source that reads it, and whether it is a list."""
    for field in fields(record):
        at, value = f"{path}.{field.name}", getattr(record, field.name)
        if at in left_out(content):
            continue
        if isinstance(value, Mutable):
            yield from parts(value, at, content)
        elif isinstance(value, list) and isinstance(value[0], Mutable):
            for index, entry in enumerate(value):
                yield from parts(entry, f"{at}[{index}]", content)
        elif isinstance(value, list):
            entries = f"{at}[:{in_use(at, record, content)}]"
            # Advanced text can hear a hand's cards leave one by one, so their order can matter.
            is_ordered = path == "fight.hand" and content.has_advanced_text
            if isinstance(record, Pile) and not is_ordered:
                entries = f"sorted({entries})"
            yield at, f"tuple({entries})", True
        elif at in READ_ONLY_IF:
            condition, otherwise = READ_ONLY_IF[at]
            yield at, f"({at} if {condition} else {otherwise})", False
        else:
            yield at, at, False


def conversions(fight):
    """For fights of this one's design: `position_of(fight)`, and `restore(fight, position)`."""
    found = {path: rest for path, *rest in parts(fight, "fight", fight.content)}
    found = {path: found[path] for path in (*DICE, *HP)} | found
    lists = {path: f"list{at}" for at, path in enumerate(found) if found[path][1]}
    source = [
        "def position_of(fight):",
        f"    return {', '.join(reading for reading, _ in found.values())}",
        "def restore(fight, position):",
        f"    {', '.join(lists.get(path, path) for path in found)} = position",
        *(f"    {path}[:len({name})] = {name}" for path, name in lists.items()),
    ]
    made = {}
    exec("\n".join(source), made)
    return made["position_of"], made["restore"]
