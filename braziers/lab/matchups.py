from typing import Any

from braziers.lab.result import Result


def matchups(*designs: Any, **options: Any) -> Result:
    raise NotImplementedError


def matchups_of_stored(*designs: Any, **options: Any) -> Result:
    raise NotImplementedError
