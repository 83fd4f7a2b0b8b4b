"""Designs: what they hold, how they change and differ, and the files that they are kept in."""

from braziers.design.design import Design, load

__all__ = ["Design", "load"]
