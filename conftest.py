"""nbval checks a result by its text. A chart's markup depends on the machine's fonts."""


def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
