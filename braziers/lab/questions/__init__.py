"""One package for each question. Each has the same parts:

`asking.py` checks the arguments and plays the fights, `findings.py` decides what they show,
`words.py` says it, `chart.py` draws it, and `result.py` holds it all for the designer.
`__init__.py` registers the question, so that a journal can draw it and ask it again.
"""
