"""An entry records what decided its result, and a rerun names what has changed."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

import braziers as bz
from braziers.bots.learner.pretrained import shipped_weights
from braziers.bots.versions import BOT_VERSIONS
from braziers.core.rule import RULES
from braziers.journal import versions
from braziers.journal.upgrades import BOTS_OF_VERSION_4
from braziers.rulesets import RULESETS
from braziers.rulesets.four_braziers import resolution
from braziers.rulesets.wells import greedy as wells_greedy
from braziers.sim import digests
from tests.journal.journals import STORED, released, rewritten
from tests.lab.support import QUIET, one_shot

GREEDY = {"bot": "greedy", "fights": 400, **QUIET}
MORE_FIGHTS = "More fights would settle it."


def halved(fight, base, paired, boost):
    return base // 2


def rerun_after(change, result, **options):
    journal = bz.Journal()
    return journal.rerun(
        rewritten(journal, journal.record(result), change), progress=False, **options
    )


@pytest.mark.parametrize(
    "hypothesis",
    [
        "Simulate by greedy",
        "Simulate by random",
        "Simulate by the learner",
        "Simulate by the expert",
        "Sweep",
        "Skill curve",
        "Feel",
    ],
)
def test_an_entry_of_the_release_repeats_unless_a_version_says_why_not(
    hypothesis, shipped_training
):
    """If this fails, raise the version in the question's `__init__.py`, or that of the bot."""
    rerun = bz.Journal().rerun(released(hypothesis), progress=False)
    assert rerun.status == "identical" or "The seed is the same, but" in rerun.sentence
    assert versions.PACKAGE not in rerun.sentence


def test_a_new_entry_names_only_what_played_a_part():
    run = bz.simulate(one_shot(), **GREEDY)
    parts = {"method:simulate", "rules:braziers", "greedy", "heuristics:braziers"}
    assert set(bz.Journal().record(run)._stored.versions) == parts
    wanted = {"vary": {"turn_limit": (1, 2)}, "want": {"random.win_rate": (0, 1)}, "offers": 1}
    found = bz.Journal().record(bz.balance(one_shot(), **wanted, **GREEDY))._stored.versions
    assert {"method:balance", "random"} <= set(found)
    assert bz.Journal().record("A note")._stored.versions == {}


def as_if_lucky(data):
    data["result"]["estimates"][0].update(value=0.006, low=0.001, high=0.02)
    data["result"]["findings"][0][1] = "rise"


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        ({"method:compare": "0"}, "but the method of compare has changed."),
        ({"rules:braziers": "0"}, "but the code of the rules of Four Braziers has changed."),
        ({"greedy": "0"}, "but the code of the bot greedy has changed."),
        ({}, "but the package's version has changed."),
    ],
)
def test_on_the_same_seed_a_rerun_names_the_cause_and_never_asks_for_more_fights(then, cause):
    def change(data):
        as_if_lucky(data)
        data.update(package_version="0.0.1", versions=data["versions"] | then)

    rerun = rerun_after(change, bz.compare("braziers", "braziers", **GREEDY))
    assert rerun.status == "unconfirmed"
    assert rerun.sentence.endswith(f"The seed is the same, {cause}")
    assert MORE_FIGHTS not in repr(rerun)


def test_more_fights_are_advised_only_if_the_seed_alone_differs():
    def and_by_another_method(data):
        as_if_lucky(data)
        data["versions"]["method:compare"] = "0"

    result = bz.compare("braziers", "braziers", **GREEDY)
    assert rerun_after(as_if_lucky, result, seed=9).sentence.endswith(MORE_FIGHTS)
    same = rerun_after(as_if_lucky, result, seed=QUIET["seed"]).sentence
    assert same.endswith("this is not chance, but the entry did not record the cause.")
    both = rerun_after(and_by_another_method, result, seed=9).sentence
    assert "Besides the seed, the method of compare has changed." in both
    assert MORE_FIGHTS not in same + both


def test_a_fight_that_diverges_under_a_replaced_rule_says_so():
    journal = bz.Journal()
    entry = journal.record(bz.simulate("braziers", **GREEDY).game(0))
    with patch.object(resolution, "scaled", halved):
        rerun = journal.rerun(entry)
    assert rerun.status == "changed"
    assert rerun.differences == ("The code of the rules of Four Braziers has changed.",)
    assert journal.rerun(entry).differences == ()


def todays():
    parts = [*BOTS_OF_VERSION_4, "rules:braziers", "rules:wells", "heuristics:wells"]
    code = {name: digests.ruleset_code(name) for name in RULESETS}
    return {part: versions.digest_of_part(part, code) for part in parts}


@pytest.mark.parametrize(
    ("replacement", "part"),
    [
        (patch.object(resolution, "scaled", halved), "rules:braziers"),
        (patch.object(wells_greedy, "LETHAL", -1), "heuristics:wells"),
        (patch.dict(BOT_VERSIONS, learner=0), "learner"),
        (
            patch.dict(shipped_weights("wells"), bias=shipped_weights("wells")["bias"] + 1),
            "weights:wells",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_change_moves_the_version_of_its_own_part_alone(replacement, part):
    before = todays()
    with replacement:
        assert [name for name, version in todays().items() if version != before[name]] == [part]


def test_every_shared_rule_is_in_a_digest():
    sources = []
    json.dumps([digests.ruleset_code(name) for name in RULESETS], default=sources.append)
    shared = [rule for rule in RULES if rule.__module__.startswith("braziers.core.")]
    assert [rule for rule in shared if digests.Source.of(rule.__code__) not in sources] == []
    assert all(source.digest() for source in sources)


BOT = """
LAST = {"at": -1}

def pick(moves):
    return [move for move in moves][LAST["at"]]

def hasty(view, moves):
    return pick(moves)
"""


def bot_written_as(source):
    file, scope = Path(f"bot{len(list(Path().glob('*.py')))}.py").absolute(), {}
    file.write_text(source)
    exec(compile(source, str(file), "exec"), scope)
    return scope["hasty"]


@pytest.mark.parametrize(
    ("old", "new"), [("-1", "0"), ('LAST["at"]', "0"), ("pick(moves)\n", "moves[0]\n")]
)
def test_a_users_bot_that_changed_under_its_name_is_the_cause(old, new):
    journal = bz.Journal()
    entry = journal.record(bz.simulate("braziers", bot=bot_written_as(BOT), fights=5, **QUIET))
    rerun = journal.rerun(entry, bot=bot_written_as(BOT.replace(old, new)), progress=False)
    assert "The seed is the same, but the code or data of your bot has changed." in rerun.sentence


def test_a_digest_ignores_comments_layout_and_the_file_and_never_changes():
    """Entries store these, so another Python or a later release must make the same one."""
    tidied = BOT.replace("(moves):\n", '(\n    moves: list\n):\n    """Any."""  # So far.\n')
    found = {digests.code_digest(bot_written_as(each)) for each in (BOT, f"\n\n{tidied}")}
    assert found == {digests.code_digest(bz.compiled(bot_written_as(BOT)))} == {"56344f38292e"}


def test_a_bot_that_is_an_object_or_has_no_source_is_recorded():
    class Picker:
        def __init__(self, at):
            self.at, self.itself = at, self

        def __call__(self, view, moves):
            return moves[self.at]

    bots = [Picker(0), Picker(0), Picker(-1), eval("lambda view, moves: moves[0]")]
    runs = [bz.simulate(one_shot(), bot=bot, fights=2, **QUIET) for bot in bots]
    first, same, other, _ = (bz.Journal().record(run)._stored.versions["own:bot"] for run in runs)
    assert first == same != other


def stopped_early(data):
    data["result"].update(finished=False, rough=["Win rate"])
    data["result"]["estimates"][0].update(value=0.5, low=0.01, high=0.99)


def test_a_question_that_was_stopped_is_shown_as_unfinished_and_its_rerun_says_so():
    journal = bz.Journal()
    finished = journal.record(bz.simulate("braziers", **GREEDY))
    assert finished.rough == ()
    assert "Unfinished" not in finished._repr_html_()
    entry = journal[rewritten(journal, finished, stopped_early)]
    assert entry.rough == ("Win rate",)
    assert journal.search("unfinished") == [entry]
    assert "<b>Unfinished.</b>" in entry._repr_html_()
    assert entry._repr_html_().count("<em>rough</em>") == 1
    assert all("unfinished" in each for each in (repr(entry), journal._repr_html_()))
    journal.export("all.csv")
    assert Path("all.csv").read_text(encoding="utf-8").endswith('"Win rate"\n')
    rerun = journal.rerun(entry, progress=False)
    assert rerun.sentence.startswith("The recorded question was stopped early")


def test_entries_of_format_5_keep_their_versions():
    folder = shutil.copytree(STORED.parents[1] / "v5/journal", "journal")
    for entry in bz.Journal(folder):
        written = json.loads(Path(folder, f"{entry.id}.json").read_bytes())
        assert entry._stored.versions == written["versions"] != {}
        assert json.loads(entry._text)["result"] == written["result"]
        assert list(entry.rough) == written["result"].get("rough", [])
