"""One fight, played in the page."""
