"""What one text will do and when, found by playing it alone on positions that are staged for it.

| File | Its job |
|---|---|
| `lines.py` | `preview` gives a text's lines |
| `acting.py` | Those for numbers and plain sentences |
| `standing.py` | Those for costs, triggers, modifiers, new moves and a `when` |
| `lasting.py` | Those for what either starts |
| `trials.py` | What those three share: playing a script, and saying what the text read |
| `subject.py` | A design with that text and no other, and with stand-in cards and a still enemy |
| `stages.py` | The stages on which a condition may hold, and on which no count is 0 |
| `cues.py` | The turns that may set off a trigger, or meet a modifier |
| `plays.py` | Sets up a `Stage`, plays turns on it by the real rules, and keeps what happened |
| `words.py` | What a play's events came to, as data and in words |
"""
