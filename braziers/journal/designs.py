"""The words by which a search finds a stored design."""

from braziers.design import from_data
from braziers.design.texts import written_in
from braziers.design.variant import differences
from braziers.models import CheckCache

SEARCH_TEXTS = CheckCache[str]()
"""Many entries of a journal share a design."""


def search_text(data: object) -> str:
    """Its name, how it differs from the default, and its text. It raises what `from_data` does."""
    return SEARCH_TEXTS.result(data, search_text_of)


def search_text_of(data: object) -> str:
    design = from_data(data)
    words = [design.name, *map(str, differences(design))]
    if design.has_text:
        words += [each.text for each in written_in(design, design.all_statuses)]
    return " ".join(words)
