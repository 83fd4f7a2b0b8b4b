"""The value of a setting that meets a target."""
