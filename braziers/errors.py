"""The errors this package raises. Each names the thing, the cause and the way out."""

import inspect
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import takewhile
from traceback import walk_stack
from types import FrameType

from braziers.tracebacks import PACKAGES, own_lines, package_of

INTERNAL = (*PACKAGES, "IPython", "contextlib")


def is_internal(frame: FrameType) -> bool:
    return package_of(frame) in INTERNAL


def warn(message: str) -> None:
    """Warn that valid input may not be what was meant, pointing at the user's own line."""
    frames = (frame for frame, _ in walk_stack(inspect.currentframe()))
    warnings.warn(message, stacklevel=1 + len(list(takewhile(is_internal, frames))))


class BraziersError(ValueError):
    """Bad input of any kind. Whatever raised it has changed nothing."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows."""
        return own_lines(self)


class DesignError(BraziersError):
    """A design, or a file that should hold one, is not valid."""


class RulesError(BraziersError):
    """A designer's own ruleset has a mistake, or is not loaded."""


class UnknownMove(BraziersError):
    """The text is not a move of this ruleset."""


class IllegalMove(BraziersError):
    """The move exists, but a rule forbids it now."""


class ReplayError(BraziersError):
    """A replay cannot be read, written or reproduced."""


class ScenarioError(BraziersError):
    """A scenario is not valid, or cannot be played through."""


class Stopped(Exception):
    """Work ended early, because its `stop` event was set."""

    result: object = None
    """A question's unfinished answer, if it had got that far."""

    def _render_traceback_(self) -> list[str]:
        return own_lines(self)


class JournalError(BraziersError):
    """A journal's entry cannot be read, written or repeated."""


@contextmanager
def raised_as(error: type[BraziersError], where: str = "") -> Iterator[None]:
    """Turn a ValueError in the block into one of our errors, which starts by saying where."""
    try:
        yield
    except ValueError as fault:
        raise error(f"{where}{fault}") from None


def quoted(value: object) -> str:
    """A user's value as it goes in a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"
    text = f'"{value}"' if isinstance(value, str) else repr(value)
    text = text.encode(errors="backslashreplace").decode()  # So that a lone surrogate can be named.
    return text if len(text) <= 70 else f"{text[:67]}..."


def nearest(word: object, known: Iterable[str]) -> list[str]:
    """The known word most like this one, or else those that contain it, as player_hp contains hp.

    A loose match must have every letter of the word: dmg matches damage, but cost not copies.
    """
    by_lower_case = {option.lower(): option for option in known}
    wanted = str(word)[:100].lower()
    with_its_letters = [option for option in by_lower_case if set(wanted) <= set(option)]
    found = get_close_matches(wanted, by_lower_case, n=1, cutoff=0.7)
    found = found or get_close_matches(wanted, with_its_letters, n=1)
    found = found or [option for option in by_lower_case if wanted in option.split("_")]
    return [by_lower_case[option] for option in found]


def did_you_mean(words: Iterable[str]) -> str:
    choices = " or ".join(f'"{word}"' for word in words)
    return f"Did you mean {choices}?"


def if_misspelt(word: object, known: Iterable[str]) -> str:
    """A sentence to follow another, with its space, or nothing if no known word is near."""
    return f" {did_you_mean(found)}" if (found := nearest(word, known)) else ""


def advice(word: object, known: Iterable[str]) -> str:
    """What to say after an unknown word: the nearest known one, or else all the choices."""
    choices = {option.lower(): option for option in known}.values()
    if found := nearest(word, choices):
        return did_you_mean(found)
    return f"Choose from: {', '.join(choices)}." if choices else "There are none."
