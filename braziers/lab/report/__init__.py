"""`report`: a design's whole check-up, its verdicts on each option, and its sections."""
