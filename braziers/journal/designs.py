"""The words by which a search finds a stored design."""

import json
from functools import lru_cache

from pydantic_core import to_json

from braziers.design import from_data
from braziers.design.texts import written_in
from braziers.design.variant import differences


def search_text(data: object) -> str:
    """Its name, how it differs from the default, and its text. It raises what `from_data` does."""
    return search_text_of(to_json(data))


@lru_cache(maxsize=256)
def search_text_of(stored: bytes) -> str:
    """Many entries of a journal share a design."""
    design = from_data(json.loads(stored))
    texts = (each.text for each in written_in(design, design.all_statuses))
    return " ".join([design.name, *map(str, differences(design)), *texts])
