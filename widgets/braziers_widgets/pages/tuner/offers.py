"""Applying an offer of "Balance for me" to a design that may have changed since the search."""

from typing import Any

from braziers.design import Design
from braziers.design.variables import Variable, entries_of, variable_named
from braziers.errors import DesignError
from braziers.lab.questions.balance.findings import Offer
from braziers.lab.questions.balance.result import Balancing
from braziers.lab.trials import with_values
from braziers.text.numbers import numbers_in, with_number


def listed_in(answer: Balancing) -> list[Offer]:
    return list(answer.offers or [answer.closest])


def wording(design: Design, variable: Variable) -> str:
    """The text that holds this number, with every number set to 2 so that only words compare."""
    text: str = getattr(entries_of(design)[variable.part][variable.places[0]], variable.key)
    for number in range(1, len(numbers_in(text)) + 1):
        text = with_number(text, number, 2)
    return text


def setting_in(design: Design, searched: Design, name: str) -> Variable | None:
    """The searched setting in `design`. None if it was removed or its text was reworded."""
    try:
        then, now = variable_named(searched, name), variable_named(design, name)
    except DesignError:
        return None
    return None if now.number and wording(design, now) != wording(searched, then) else now


def values_for(design: Design, answer: Balancing, offer: Offer) -> dict[Variable, Any]:
    """The offer's values. A setting that another offer changed goes back to its searched value."""
    [searched] = answer.question.designs
    values = {}
    for other in listed_in(answer):
        for name, value in other.changes.items():
            if (variable := setting_in(design, searched, name)) and variable.current == value:
                values[variable] = variable_named(searched, name).current
    for name, value in offer.changes.items():
        if (variable := setting_in(design, searched, name)) is None:
            raise DesignError(
                f"Nothing was changed: {name} has been removed, renamed or reworded since this "
                "search. Search again."
            )
        values[variable] = value
    return values


def with_offer(design: Design, answer: Balancing, offer: Offer) -> Design:
    return with_values(design, values_for(design, answer, offer))


def is_applied(design: Design, answer: Balancing, offer: Offer) -> bool:
    try:
        values = values_for(design, answer, offer)
    except DesignError:
        return False
    return all(variable.current == value for variable, value in values.items())
