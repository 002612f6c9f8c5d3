"""What the best CPU's thinking costs."""

import time

from game import Duel
from game.components import Match
from game.content.figures import TICK_RATE
from game.players.bots import new_bot

MATCHES = ((None, "classic"), (None, "versus"), (("summoner", "archer"), "pro"))


def share_of_real_time() -> float:
    """The CPU time that it takes for each second of a fight, under the rules where that is most."""
    return max(_share(Duel(0, classes, rules=rules)) for classes, rules in MATCHES)


def _share(duel: Duel) -> float:
    expert, rival = new_bot("expert", duel, 0), new_bot("hard", duel, 1)
    spent = fighting = 0.0
    while duel.result is None:
        start = time.process_time()
        intent = expert.next_intent()
        spent += time.process_time() - start
        fighting += not duel.world.single(Match).stopped
        duel.step(intent, rival.next_intent())
    return spent / fighting * TICK_RATE
