"""Designs: what they hold, how they change and differ, and the files that they are kept in."""

from braziers.design.design import Design, from_data, load
from braziers.design.files.data import to_data

__all__ = ["Design", "from_data", "load", "to_data"]
