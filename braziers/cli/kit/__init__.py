"""`braziers playtest`: the folder that is sent to friends."""
