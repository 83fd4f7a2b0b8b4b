"""The mark by which a replay is told from a scenario."""

REPLAY_FORMAT = "braziers-replay"
