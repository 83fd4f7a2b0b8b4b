from typing import Any

from braziers.lab.result import Result


def playtest(*designs: Any, **options: Any) -> Result:
    raise NotImplementedError
