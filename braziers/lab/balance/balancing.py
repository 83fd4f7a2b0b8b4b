from typing import Any

from braziers.lab.result import Result


def balance(*designs: Any, **options: Any) -> Result:
    raise NotImplementedError
