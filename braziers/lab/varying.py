"""A design's knobs as a sweep or a tuning turns them, and words them."""

from collections.abc import Mapping
from typing import Any

from braziers.design import Design
from braziers.design.knobs import Knob, turned_parts
from braziers.stats.wording import written


def turned(design: Design, values: Mapping[Knob, Any]) -> Design:
    return Design(design.ruleset, **turned_parts(design, values.items()))


def position(values: Mapping[Knob, Any]) -> str:
    return ", ".join(f"{knob.name} = {written(value)}" for knob, value in values.items())
