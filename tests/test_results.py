"""Results as values: printed, copied and pickled."""

import copy
import pickle
import threading

import pytest

import braziers as bz

DESIGN = bz.load("braziers")
HARDER = DESIGN.replace(enemy_hp=90)
OPTIONS = {"fights": 50, "seed": 1, "progress": False}


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_result_that_was_given_a_stop_can_be_copied(copied):
    result = bz.compare(DESIGN, HARDER, stop=threading.Event(), **OPTIONS)
    assert copied(result).sentence == result.sentence
    report = bz.report(DESIGN, bot="greedy", expert_fights=0, stop=threading.Event(), **OPTIONS)
    idle = report.sections.idle.sentence
    sections = copied(report).sections
    assert (sections.idle.sentence, "ladder" in sections) == (idle, True)


def test_a_printed_run_names_the_learner_and_needs_no_second_opinion():
    assert "learner, 50 fights" in str(bz.simulate(HARDER, **OPTIONS))
    assert "learner" not in str(bz.simulate(HARDER, bot="greedy", **OPTIONS))


def test_a_skill_curve_takes_no_bot_as_the_other_questions_do():
    assert bz.skill_curve(DESIGN, bot=None, skills=[0, 1], **OPTIONS).question.bot.name == "learner"
