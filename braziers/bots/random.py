"""The random bot gives every move the same chance."""

from braziers.compiler.workspace import Workspace
from braziers.core.streams import Stream, below, random_words


def choose_at_random(workspaces: list[Workspace]) -> int:
    workspace = workspaces[0]
    if workspace.choices.size == 1:
        return workspace.choices.packed[0]
    word, _ = random_words(workspace.bot_key, Stream.BOT, workspace.decisions, 0)
    return workspace.choices.packed[below(word, workspace.choices.size)]
