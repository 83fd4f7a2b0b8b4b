"""The search for a design that meets some targets, which `balance` and `tune` share."""
