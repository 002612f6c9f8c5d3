"""The steps of a scene that jump ahead in the arcade, so that its later screens need no winning play."""

from game.components import Health
from game.content.arcade import arcade
from game.modes.arcade import Performance
from game.ui.arcade.versus import VersusStage
from game.ui.shell import Shell
from game.ui.stages.arcade import ArcadeStage, introduce


def take_step(shell: Shell, name: str, value: str) -> str | None:
    """`rival=ID` wins the fights below that rival, and `fells=N` knocks Player N out. Returns any problem."""
    stage, ids = shell.stage, [rival.id for rival in arcade().ladder]
    if name == "rival" and isinstance(stage, VersusStage) and value in ids[stage.run.rung :]:
        for _ in range(stage.run.rung, ids.index(value)):
            stage.run.finish("p1", Performance())
            stage.run.advance()
        introduce(shell, stage.run)
    elif name == "fells" and isinstance(stage, ArcadeStage) and value in ("1", "2"):
        stage.world.get(stage.duel.fighters[int(value) - 1], Health).hp = 0
        stage.waits = 0
    else:
        return (
            "in the arcade, `rival=` takes a rival's id before a fight, and `fells=` takes 1 or 2 during one"
        )
    return None
