"""What is valid, but may not be what was meant, is said and still done."""

import braziers as bz
from braziers.design.cautions import deck_cautions


def test_a_default_design_has_no_cautions(ruleset):
    assert deck_cautions(bz.load(ruleset).cards) == []


def test_a_renamed_shunya_is_a_caution():
    design = bz.Design("wells", cards=[{"name": "Void", "element": "akasha", "copies": 0}])
    (caution,) = deck_cautions(design.cards)
    assert caution.startswith('"Void" has 0 copies, so it never appears.')
