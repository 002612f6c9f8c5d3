"""Picking a class from the lobby."""

from collections.abc import Callable

from game.modding.parts import RuleSet
from game.modding.registry import registry
from game.net.peer import Peer
from game.render.scene import Scene
from game.ui.online.words import names_in
from game.ui.shell import Shell
from game.ui.stages.roster import RosterStage


class ClassPicker(RosterStage):
    """The roster as a card over the lobby, since leaving the stage would hang up."""

    def __init__(self, shell: Shell, peer: Peer, pick: Callable[[str], None]) -> None:
        terms, self._side = peer.offer, peer.side

        def done(picks: list[str]) -> None:
            pick(picks[0])
            shell.back()

        rules = terms.rules if terms.rules in registry().all(RuleSet) else "classic"
        start = (terms.classes or ())[peer.side :]
        super().__init__(shell, [names_in(shell, peer)[peer.side]], done, rules=rules, start=start)

    def pause(self) -> None:
        self.shell.sound("menu_back")
        self.shell.back()

    def backdrop(self, aspect: float) -> Scene:
        return self.scene(aspect, 0.0)

    def _colour(self, side: int) -> str:
        return super()._colour(self._side)
