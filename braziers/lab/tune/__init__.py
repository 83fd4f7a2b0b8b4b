"""`tune`: the value of a setting that meets a target, and the search for it."""
