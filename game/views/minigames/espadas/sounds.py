"""What each tick of the duel sounds like."""

from collections.abc import Iterator

from game.audio.speaker import Cue
from game.components.minigames.espadas import Answer, DiegoStruck, Effect, HeroStruck, Spoke, WoundUp
from game.engine.world import World
from game.systems.minigames.espadas.standing import fencers, persuasion

HERO_SIDE, DIEGO_SIDE = -0.25, 0.25
ANSWERS: dict[Answer, str] = {
    "hit": "espadas_hurt",
    "blocked": "espadas_clash",
    "parried": "espadas_parry",
    "ducked": "espadas_whoosh",
    "missed": "espadas_whoosh",
}
EFFECTS: dict[Effect, str] = {
    "hit": "espadas_touch",
    "deflected": "espadas_clash",
    "glanced": "espadas_clash",
}
ACTS = {
    "wind_up": Cue("espadas_whoosh", HERO_SIDE, 6),
    "block": Cue("espadas_guard", HERO_SIDE),
    "duck": Cue("espadas_duck", HERO_SIDE),
}


def cues_of(world: World) -> Iterator[Cue]:
    hero = fencers(world)[0]
    if hero.age == 0 and hero.act in ACTS:
        yield ACTS[hero.act]
    for event in world.events:
        match event:
            case WoundUp(height):
                yield Cue(f"espadas_{height}", DIEGO_SIDE)
            case DiegoStruck(answer=answer):
                yield Cue(ANSWERS[answer], HERO_SIDE)
            case HeroStruck(effect) if effect in EFFECTS:
                yield Cue(EFFECTS[effect], DIEGO_SIDE, step=3)
            case Spoke(muffled=muffled):
                yield Cue("espadas_speech", HERO_SIDE, 0 if muffled else 2 + round(5 * persuasion(world)))
