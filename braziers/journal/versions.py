"""The version of each part that decides a result: today's, an older entry's, and what differs.

What a notebook can replace has a digest. Other versions are declared in `lab/methods.py` and
`bots/versions.py`.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from braziers import __version__
from braziers.bots.bot import BUILT_IN, TRAINED_BOTS, Bot
from braziers.bots.learner.pretrained import shipped_weights
from braziers.bots.versions import BOT_VERSIONS
from braziers.journal.entry_file import VERSION, Stored
from braziers.lab.methods import OTHER_BOTS
from braziers.lab.questions.compare.result import Comparison
from braziers.lab.questions.simulate.result import as_result
from braziers.lab.registry import question_type
from braziers.lab.result import Result
from braziers.rulesets import RULESETS
from braziers.sim.digests import code_digest, digest, ruleset_code
from braziers.sim.run import Run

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
FORMAT_4 = {
    "greedy": "1",
    "random": "1",
    "learner": "1",
    "expert": "1",
    "training": "1",
    "weights:braziers": "1142b744be19",
    "weights:wells": "a187463b6aff",
}
"""The bots of release 0.1.0, the last whose entries did not record them."""
BEFORE_FORMAT_4 = {"random": "before format 4", "expert": "before format 4"}


class Change(NamedTuple):
    part: str
    """As a sentence names it. It is empty if this is not known to be a change."""
    sentence: str


def built_in_bots(result: Mapping[str, Any]) -> set[str]:
    """All that played for a stored result."""
    arguments = result["arguments"]
    asked = [bot for bot in (result["bot"], arguments.get("bot_b")) if isinstance(bot, dict)]
    names = {str(bot.get("name")) for bot in asked if bot.get("built_in")}
    names.update(OTHER_BOTS.get(result["kind"], ()))
    names.update(player["name"] for player in result.get("panels", {}).get("players", ()))
    names.update(str(row[0]).partition(" ")[0] for row in result.get("panels", {}).get("bots", ()))
    if arguments.get("expert_fights"):
        names.add("expert")
    with suppress(TypeError, ValueError):  # An edited file may hold anything here.
        names.update(str(target).partition(".")[0] for target, _ in arguments.get("want", ()))
    return names & BUILT_IN.keys()


def parts_of_bots(result: Mapping[str, Any], rulesets: Iterable[str]) -> Iterator[str]:
    bots = built_in_bots(result)
    yield from sorted(bots & {"random", "greedy", "expert"})
    if is_taught := not bots.isdisjoint(TRAINED_BOTS):
        yield from ("learner", "training")
    for ruleset in rulesets:
        if "greedy" in bots:
            yield f"heuristics:{ruleset}"
        if is_taught:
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


def of_own_bots(bots: Mapping[str, Bot]) -> Versions:
    versions = {}
    for keyword, bot in bots.items():
        if bot.function is not None:
            with suppress(RecursionError, ValueError):  # Too deep, or it reads an unset variable.
                versions[f"own:{keyword}"] = code_digest(bot.function)
    return versions


def of_result(answer: Result | Run, data: Mapping[str, Any]) -> Versions:
    """`data` is the answer as an entry stores it."""
    question = as_result(answer).question
    kind, rulesets = question.kind, sorted({design.ruleset for design in question.designs})
    versions = {f"method:{kind}": str(question_type(kind).version)}
    for part in (*(f"rules:{name}" for name in rulesets), *parts_of_bots(data, rulesets)):
        versions[part] = digest_of_part(part, question.code)
    bots = {"bot": question.bot}
    if isinstance(answer, Comparison) and answer.b.bot != question.bot:
        bots["bot_b"] = answer.b.bot
    return versions | of_own_bots(bots)


def upgraded(stored: Stored) -> Stored:
    """An older entry in the newest format, with the versions that its own format implies.

    Its rules and heuristics may have been replaced in a notebook, so their code stays unknown.
    """
    if stored.version == VERSION:
        return stored
    versions = {}
    if result := stored.result:
        known = FORMAT_4 if stored.version == 4 else FORMAT_4 | BEFORE_FORMAT_4
        data = result.model_dump(include={"kind", "bot", "arguments", "panels"})
        parts = parts_of_bots(data, sorted(stored.rules_versions))
        versions = {f"method:{result.kind}": "1"}
        versions |= {part: known[part] for part in parts if part in known}
    return stored.model_copy(update={"version": VERSION, "versions": versions})


def changes_since(stored: Stored, today: Versions) -> list[Change]:
    """A part counts only if both the entry and `today` have it."""
    then, now = {"package": stored.package_version}, {"package": __version__}
    for name in sorted(stored.rules_versions.keys() & RULESETS.keys()):
        then[f"rulebook:{name}"] = str(stored.rules_versions[name])
        now[f"rulebook:{name}"] = str(RULESETS[name].version)
    then, now = stored.versions | then, now | today
    return [
        change(part, then[part], new) for part, new in now.items() if then.get(part, new) != new
    ]


def change(part: str, old: str, new: str) -> Change:
    kind, _, name = part.partition(":")
    words = (NUMBERED | DIGESTED)[kind].format(RULESETS[name].title if name in RULESETS else name)
    how = f"was {old}, and is now {new}" if kind in NUMBERED else "has changed"
    return Change(words, f"{words[0].upper()}{words[1:]} {how}.")
