"""How a design differs from its ruleset's default, to tell variants of one name apart."""

from braziers.design.design import Design
from braziers.design.diff import Diff


def differences(design: Design) -> Diff:
    """Empty for the default design, under any name. Its `summary` is one line."""
    changes = Design(design.ruleset).diff(design)
    return Diff(change for change in changes if change.part != "design")
