"""The one test of the web page that needs the simulator compiled."""

from unittest.mock import patch

from braziers.cli import main


def test_a_page_has_the_bands_of_the_design_as_changed():
    with patch("braziers.page.writing.page_html", return_value="") as page_html:
        assert main(["share", "wells", "--set", "turn_limit=2", "--bands"]) == 0
    setup, _ = page_html.call_args.args
    assert max(row["turn"] for row in setup.bands["rows"]) == 2
