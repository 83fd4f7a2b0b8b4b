"""The board's logic: commands in, scenes out. It needs no Jupyter, threads or native libraries."""
