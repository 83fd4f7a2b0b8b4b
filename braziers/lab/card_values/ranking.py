from typing import Any

from braziers.lab.result import Result


def card_values(*designs: Any, **options: Any) -> Result:
    raise NotImplementedError
