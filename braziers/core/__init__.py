"""The rules that every ruleset shares: cards, effects, combat, dice, settings and events."""
