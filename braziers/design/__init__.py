"""Designs, and the files they are kept in."""

from braziers.design.design import Design, load

__all__ = ["Design", "load"]
