"""What players call a move. A throw is two moves, and a Skill may be several, but each goes by one name."""

from game.content.figures import MOVE_NAMES, DuelTuning

FAMILIES = (*MOVE_NAMES, "throw", "burst")


def family_of(move: str) -> str:
    return move if move in FAMILIES else "throw" if move == "heave" else "skill"


def is_pro(figures: DuelTuning) -> bool:
    """Whether these are the figures of the pro rules, or of a rule set that is built on them."""
    return "throw" in figures.moves
