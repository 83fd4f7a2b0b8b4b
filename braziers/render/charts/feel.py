from typing import Any

from braziers.render.charts.static import Data


def feel_chart(result: Data) -> Any:
    raise NotImplementedError
