"""From a text to its tree."""

from braziers.schema.vocabulary import Vocabulary
from braziers.text.tree import Home, Scope, Text


def parse(text: str, home: Home, scope: Scope) -> Text:
    raise NotImplementedError


def check_status_name(name: str, vocabulary: Vocabulary) -> None:
    """Raise a ValueError if a text could not tell this name from the language's own words."""
