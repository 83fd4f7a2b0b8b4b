"""How a design differs from its ruleset's default, to tell variants of one name apart."""

from braziers.design.design import Design, default_design
from braziers.design.diff import Diff, play_changes, variation_words


def differences(design: Design) -> Diff:
    """Empty for the default design, under any name. Its `summary` is one line."""
    return play_changes(default_design(design.ruleset), design)


def variation(design: Design, subject: str = "") -> str:
    """The same as a sentence, for the macro `variation` in pieces.jinja."""
    return variation_words(differences(design), subject)
