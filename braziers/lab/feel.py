from typing import Any

from braziers.lab.result import Result


def feel(*designs: Any, **options: Any) -> Result:
    raise NotImplementedError
