"""A tuning's title and sentences."""

from braziers.core.words import counted
from braziers.lab.measures.measure import Measure
from braziers.lab.questions.tune.findings import TuningFindings
from braziers.lab.result import Question
from braziers.lab.search.findings import SearchFindings, Verdict
from braziers.lab.search.space import Dimension
from braziers.lab.search.words import on_shortfalls
from braziers.lab.trials import values_in_words
from braziers.render.cells import as_typed
from braziers.stats.wording import with_interval


def title(question: Question, dimension: Dimension, measure: Measure) -> str:
    wanted = target_in_words(question, measure)
    return f"{question.designs[0].name}: tuning {dimension.variable.name} for {wanted}"


def target_in_words(question: Question, measure: Measure) -> str:
    aim, tolerance = question.arguments[measure.name], question.arguments["tolerance"]
    if measure.is_share:
        return f"a win rate of {100 * aim:g}% ± {100 * tolerance:g}"
    return f"a mean length of {aim:g} ± {tolerance:g} turns"


def sentences(
    question: Question, dimension: Dimension, search: SearchFindings, found: TuningFindings
) -> str:
    measure = search.targets[0].measure
    wanted = target_in_words(question, measure)
    closest = values_in_words({dimension.variable: found.closest})
    score = with_interval(found.estimate, measure.unit, "turns")
    if found.fights:
        score += f" over {counted(found.fights, 'fight')}"

    if search.verdict is Verdict.MET:
        said = f"{closest} gives {wanted}: it scored {score}."
    elif search.verdict is Verdict.SEARCHING:
        said = f"the closest so far to {wanted} is {closest}: it scored {score}."
    elif not search.obstacle.targets:
        said = (
            f"no value of {dimension.variable.name} surely gives {wanted}. "
            f"{closest} scored {score}. {on_shortfalls(search)}"
        )
    else:
        scope = values_tried(dimension, search.screened, found.has_tried_all)
        said = f"{scope} gives {wanted}. The closest, {closest}, scored {score}."
    if found.jump:
        other_score = with_interval(found.jump.estimate, measure.unit, "turns")
        said += f" One step away, {as_typed(found.jump.value)} jumps to {other_score}."
    return f"Played by {question.bot}, {said}"


def values_tried(dimension: Dimension, count: int, is_all: bool) -> str:
    name = dimension.variable.name
    scope = f"no value of {name}" if is_all else f"none of the {count} values of {name} tried"
    if not dimension.variable.is_number:
        return scope
    return f"{scope} from {as_typed(dimension.values[0])} to {as_typed(dimension.values[-1])}"
