"""A design as one web page, which runs the real rules under Pyodide. `browser/` runs inside it."""
