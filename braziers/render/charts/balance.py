from typing import Any

from braziers.render.charts.static import Data


def balance_chart(result: Data) -> Any:
    raise NotImplementedError
