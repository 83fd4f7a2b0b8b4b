"""A table's `cost` column, which is shorthand for the sentence `Costs N X.`"""

import re

from braziers.checks import folded
from braziers.design.files.tables.cells import as_number, is_number
from braziers.design.files.tables.other_columns import NOTHING
from braziers.errors import quoted
from braziers.text import tree
from braziers.text.faults import TextError
from braziers.text.reading import parse
from braziers.text.tree import Home, Numbers, Scope, Text, within

ENERGY = "energy"
BETWEEN_COSTS = re.compile(r"\s*(?:[;/+&\n]|(?<!\d),|\band\b)[\s,]*", re.IGNORECASE)
PRICE = re.compile(r"([0-9][0-9.,]*)\s*(\D*)")


def payments(text: Text) -> set[tree.Pay]:
    return {pay for costs in within(text, tree.Costs) for pay in within(costs, tree.Pay)}


def example(scope: Scope) -> str:
    return f'"2 {next(count.name for count in scope.vocabulary.counts if count.changes)}"'


def price_in_words(price: str, scope: Scope) -> str:
    """Such as "2 energy" for `2.0`. It is empty for a price of 0."""
    found = PRICE.fullmatch(price.replace("⚡", "").strip())
    if not found or not is_number(found[1]) or not isinstance(number := as_number(found[1]), int):
        raise ValueError(f"{quoted(price)} is not a cost. Write one such as {example(scope)}.")
    if number and not found[2] and ENERGY not in (each.name for each in scope.vocabulary.counts):
        raise ValueError(
            f"{quoted(price)} does not say what is paid, and this ruleset has no {ENERGY}. "
            f"Write a cost such as {example(scope)}."
        )
    return f"{number} {found[2].strip(' .') or ENERGY}" if number else ""


def cost_sentence(cell: str, scope: Scope) -> Text:
    """It is blank for a card that is free."""
    prices = [] if folded(cell) in (*NOTHING, "free") else BETWEEN_COSTS.split(cell)
    words = " and ".join(filter(None, (price_in_words(each, scope) for each in prices if each)))
    try:
        text = parse(words and f"Costs {words}.", Home.CARD, scope)
    except TextError as fault:
        raise ValueError(f'it stands for "Costs {words}.", but {fault.problem}') from None
    if not all(isinstance(each, tree.Costs) for each in text.sentences):
        raise ValueError(f"{quoted(cell)} is more than a cost. Move the rest to the card's text.")
    return text


def with_cost(text: str, cell: str, scope: Scope, numbers: Numbers) -> str:
    """A card's valid text, with the cell's cost first unless the text already says it."""
    cost, said = cost_sentence(cell, scope), payments(parse(text, Home.CARD, scope, numbers))
    if said and said != payments(cost):
        raise ValueError(
            f"{quoted(cell)} is not the cost that the card's text gives. Give it in one place."
        )
    return text if said else f"{cost.source} {text}".strip()
