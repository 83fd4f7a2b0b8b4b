"""Notes pinned to moves, by the number of the move. 0 is the opening."""

from collections.abc import Mapping, Sequence

from braziers.checks import encodable
from braziers.errors import BraziersError, quoted, raised_as
from braziers.limits import MAX_ALL_NOTES, MAX_NOTE_LENGTH
from braziers.play.history import Step

Notes = Mapping[int, str]


def pinned(notes: Notes, at: int, text: object) -> dict[int, str]:
    """The notes with this one in place of any at that move. Empty text takes it away."""
    if not isinstance(text, str):
        raise BraziersError(f"note: {quoted(text)} is not text.")
    text, others = text.strip(), {move: note for move, note in notes.items() if move != at}
    # Notes carried over from undone moves can pass the limits, and must stay editable.
    if len(text) > len(notes.get(at, "")):
        if len(text) > MAX_NOTE_LENGTH:
            raise BraziersError(
                f"note: it has {len(text):,} characters, and the limit is {MAX_NOTE_LENGTH:,}."
            )
        if len(text) + sum(map(len, others.values())) > MAX_ALL_NOTES:
            raise BraziersError(f"note: a fight's notes hold {MAX_ALL_NOTES:,} characters at most.")
    with raised_as(BraziersError, "note: "):
        return dict(sorted({**others, at: encodable(text)}.items())) if text else others


def up_to(notes: Notes, last: int) -> dict[int, str]:
    return {move: note for move, note in notes.items() if move <= last}


def carried_over(notes: Notes, old: Sequence[Step], new: Sequence[Step]) -> dict[int, str]:
    """The notes on one line of play, moved to another that begins as it does.

    A note on a move that the new line lacks joins the last move they share, and names its own.
    """
    if not notes:
        return {}
    shared = 0
    for one, other in zip(old[1:], new[1:], strict=False):
        if one is not other and (one.move, one.check) != (other.move, other.check):
            break
        shared += 1
    kept = up_to(notes, shared)
    strays = [
        f'On the undone "{old[at].move}": {note}' for at, note in notes.items() if at > shared
    ]
    if strays:
        kept[shared] = "\n\n".join(filter(None, [kept.get(shared), *strays]))
    return kept
