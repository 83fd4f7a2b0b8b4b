"""The version of each part that decides a result, and which of those have changed since an entry.

What a notebook can replace has a digest. Other versions are declared, in a question's
`QuestionType` and in `bots/versions.py`.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from braziers import __version__
from braziers.bots.bot import BUILT_IN, TRAINED_BOTS
from braziers.bots.learner.pretrained import shipped_weights
from braziers.bots.versions import BOT_VERSIONS
from braziers.errors import BraziersError
from braziers.journal.entry_file import EntryFile
from braziers.lab.answer import Answer
from braziers.lab.registry import question_type
from braziers.lab.result import Question
from braziers.rulesets import RULESETS, ruleset_named
from braziers.sim.digests import code_digest, digest, ruleset_code

Versions = dict[str, str]
"""By part, such as "random", or by part and what it is of, such as "rules:wells"."""

PACKAGE = "the package's version"
NUMBERED = {
    "package": PACKAGE,
    "rulebook": "the rules version of {}",
    "method": "the method of {}",
}
DIGESTED = {
    "rules": "the code of the rules of {}",
    "heuristics": "the code of greedy's heuristics for {}",
    "greedy": "the code of the bot greedy",
    "random": "the code of the bot random",
    "learner": "the code of the learner",
    "expert": "the code of the expert's search",
    "weights": "the learner's set of shipped weights for {}",
    "training": "the learner's method of training",
    "own": "the code or data of your {}",
}


class Cause(NamedTuple):
    """Something that may explain why a rerun differs."""

    part: str
    """As a sentence names it. It is empty if this is not known to be a change."""
    sentence: str


def built_in_bots(answer: Answer) -> set[str]:
    """All that played for an answer."""
    names = {answer.bot.name} if answer.bot.built_in else set()
    with suppress(BraziersError, TypeError, ValueError):  # An edited file may hold any arguments.
        names.update(bot.name for bot in answer.bots().values() if bot.built_in)
        names.update(question_type(answer.kind).other_bots(answer))
    return names & BUILT_IN.keys()


def parts_of_bots(answer: Answer, rulesets: Iterable[str]) -> Iterator[str]:
    bots = built_in_bots(answer)
    yield from sorted(bots & {"random", "greedy", "expert"})
    if is_trained := not bots.isdisjoint(TRAINED_BOTS):
        yield from ("learner", "training")
    for ruleset in rulesets:
        if "greedy" in bots:
            yield f"heuristics:{ruleset}"
        if is_trained:
            yield f"weights:{ruleset}"


def digest_of_part(part: str, code: Mapping[str, Mapping[str, object]]) -> str:
    """`code` is each ruleset's, as `ruleset_code` gives it."""
    match part.split(":"):
        case ["rules" | "heuristics" as kind, ruleset]:
            return digest(code[ruleset][kind])
        case ["weights", ruleset]:
            return code_digest(*sorted(shipped_weights(ruleset).items()))
    return str(BOT_VERSIONS[part])


def of_rules(rulesets: Iterable[str]) -> Versions:
    """What decides how a fight's moves play."""
    return {f"rules:{name}": digest(ruleset_code(name)["rules"]) for name in rulesets}


def of_own_bots(question: Question) -> Versions:
    versions = {}
    for keyword, bot in (("bot", question.bot), ("bot_b", question.bot_b)):
        if bot is not None and bot.function is not None:
            with suppress(RecursionError, ValueError):  # Too deep, or it reads an unset variable.
                versions[f"own:{keyword}"] = code_digest(bot.function)
    return versions


def of_result(question: Question, answer: Answer) -> Versions:
    rulesets = sorted({design.ruleset for design in question.designs})
    versions = {f"method:{question.kind}": str(question_type(question.kind).version)}
    parts = [f"rules:{name}" for name in rulesets] + list(parts_of_bots(answer, rulesets))
    for part in parts:
        versions[part] = digest_of_part(part, question.code)
    return versions | of_own_bots(question)


def causes_since(stored: EntryFile, today: Versions) -> list[Cause]:
    """The parts that have changed, among those that both the entry and `today` have."""
    then, now = {"package": stored.package_version}, {"package": __version__}
    for name in sorted(stored.rules_versions.keys() & RULESETS.keys()):
        then[f"rulebook:{name}"] = str(stored.rules_versions[name])
        now[f"rulebook:{name}"] = str(ruleset_named(name).version)
    then, now = stored.versions | then, now | today
    changed = [part for part in now if part in then and then[part] != now[part]]
    return [cause(part, then[part], now[part]) for part in changed]


def cause(part: str, old: str, new: str) -> Cause:
    kind, _, name = part.partition(":")
    words = (NUMBERED | DIGESTED)[kind].format(
        ruleset_named(name).title if name in RULESETS else name
    )
    how = f"was {old}, and is now {new}" if kind in NUMBERED else "has changed"
    return Cause(words, f"{words[0].upper()}{words[1:]} {how}.")
