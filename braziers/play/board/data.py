"""The type of what the board hands to a page."""

from typing import Any

Data = dict[str, Any]
"""A JSON object. `widgets/src/board/types.ts` mirrors the shapes."""
