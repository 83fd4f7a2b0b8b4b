from typing import Any

from braziers.render.charts.static import Data


def card_values_chart(result: Data) -> Any:
    raise NotImplementedError
