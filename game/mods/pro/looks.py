"""How the pro rules look and sound."""

from collections.abc import Iterator

from game.mods import Frame, HudItem
from game.mods.pro.components import AuraMeter
from game.mods.pro.tuning import MOD


@MOD.hud(AuraMeter)
def show_aura(aura: AuraMeter, frame: Frame) -> Iterator[HudItem]:
    yield HudItem(frame.text("aura"), aura.share, "#fde047", dimmed=aura.share < 1)
