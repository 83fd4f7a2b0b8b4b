"""What the rulesets share: elements, dice, cards, combat, events and random streams."""
