"""The title and sentences of `balance`."""

from braziers.core.words import counted
from braziers.lab.questions.balance.findings import BalanceFindings, Offer
from braziers.lab.result import Question
from braziers.lab.search.findings import SearchFindings, Verdict
from braziers.lab.search.words import on_obstacle, on_shortfalls
from braziers.stats.wording import listed, with_interval


def title(question: Question, search: SearchFindings) -> str:
    names = listed([target.name for target in search.targets])
    return f"{question.designs[0].name}: balancing {names}"


def sentences(question: Question, search: SearchFindings, found: BalanceFindings) -> str:
    best, wanted = found.closest, listed([str(target) for target in search.targets])
    scores = on_scores(question, search, best)
    closest = f"changes {best.words}" if best.changes else "is the design as it stands"
    match search.verdict:
        case Verdict.MET if not best.changes:
            said = [f"Change nothing: the design already has {wanted}.", scores]
        case Verdict.MET:
            said = [f"For {wanted}, change {best.words}.", scores]
            said += [f"Or change {offer.words}." for offer in found.offers[1:]]
        case Verdict.SEARCHING:
            said = [f"So far, the closest to {wanted} {closest}.", scores]
        case Verdict.NOT_MET:
            said = [
                f"No design was found with {wanted}, of {search.screened} tried.",
                on_obstacle(search.obstacle),
                f"The closest that was checked {closest}.",
                scores,
                on_shortfalls(search),
            ]
    return " ".join(filter(None, said))


def summary(search: SearchFindings, found: BalanceFindings) -> str:
    """What to say above a list of the offers, which gives their figures."""
    if search.verdict is Verdict.NOT_MET:
        reason = on_obstacle(search.obstacle) or on_shortfalls(search)
        return f"Nothing was found. {reason}"
    if search.verdict is Verdict.SEARCHING:
        return "Nothing has been found so far."
    if found.closest.changes:
        return f"Found {counted(len(found.offers), 'way')} to meet the targets."
    return "Change nothing: the design already meets the targets."


def on_scores(question: Question, search: SearchFindings, offer: Offer) -> str:
    scores = [
        f"a {target.noun} of {with_interval(offer.estimates[target.name], target.measure.unit)}"
        for target in search.targets
    ]
    if not offer.fights:
        return f"It has {listed(scores)}."
    if all(target.names_its_player for target in search.targets):
        opening = "Over"
    else:
        opening = f"Played by {question.bot} over"
    return f"{opening} {counted(offer.fights, 'fight')}, it has {listed(scores)}."
