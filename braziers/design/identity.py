"""What is digested to name things that users keep, such as a fight's code and the tuner's drafts.

Those names are already in users' files, so a design's identity must never change.
"""

from typing import Any

from braziers.core.elements import WHEEL
from braziers.design.files.data import DIGEST, to_data
from braziers.design.parts import Parts
from braziers.design.validation import default_parts

VERBS = frozenset(f"{element}_verb" for element in WHEEL)


def identity(design: Parts) -> dict[str, Any]:
    """The design's data without its default verbs, and with a `version` of 2 if it has text or a
    changed verb. That is how it was stored when the first codes were made from it.
    """
    default = default_parts(design.ruleset)["rules"]
    rules = {
        name: value
        for name, value in design.rules.items()
        if name not in VERBS or value != default[name]
    }
    version = 2 if design.has_text or VERBS & rules.keys() else 1
    data = {key: part for key, part in to_data(design).items() if key != DIGEST}
    return data | {"version": version, "rules": rules}
