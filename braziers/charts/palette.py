"""The palette, which is in the core so that designs and games can draw themselves in it."""

from braziers.core.palette import PALETTE

__all__ = ["PALETTE"]
