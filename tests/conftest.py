import pytest

from braziers.rulesets import RULESETS


@pytest.fixture(params=list(RULESETS))
def ruleset(request):
    return request.param


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    """Boards autosave beside the notebook, so each test works in a folder of its own."""
    monkeypatch.chdir(tmp_path)
