"""`playtest`: what can be learnt from fights that people played."""
