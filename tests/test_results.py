"""Results as values: printed, copied and pickled, even with work put off until they are read."""

import copy
import pickle
import threading

import pytest

import braziers as bz

DESIGN = bz.load("braziers")
HARDER = DESIGN.replace(enemy_hp=90)
OPTIONS = {"fights": 50, "seed": 1, "progress": False}


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_result_that_was_given_a_stop_can_be_copied_before_others_are_asked(copied):
    result = bz.compare(DESIGN, HARDER, stop=threading.Event(), **OPTIONS)
    assert copied(result).sentence == result.sentence
    report = bz.report(DESIGN, expert_fights=0, stop=threading.Event(), **OPTIONS)
    idle = report.sections.idle.sentence
    sections = copied(report).sections
    assert (sections.idle.sentence, "learner" in sections) == (idle, True)


def test_a_printed_run_by_greedy_says_how_to_do_better_on_a_changed_design_alone():
    assert 'use bot="learner"' in str(bz.simulate(HARDER, **OPTIONS))
    assert "learner" not in str(bz.simulate(DESIGN, **OPTIONS))


def test_a_skill_curve_takes_no_bot_as_the_other_questions_do():
    assert bz.skill_curve(DESIGN, bot=None, skills=[0, 1], **OPTIONS).question.bot.name == "learner"
