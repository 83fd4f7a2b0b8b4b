"""What a ruleset is written with, and all that is derived from it. `braziers.rules` is its face."""
