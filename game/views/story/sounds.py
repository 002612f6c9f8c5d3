"""What a tick of the story sounds like."""

from collections.abc import Iterator

from game.audio.speaker import Cue
from game.components.story.events import Arrived, News, Reported, Sounded
from game.components.story.places import Walker, Weather
from game.content.story.figures import Sky
from game.modes.adventure import Adventure
from game.systems.story.fight_guard import BLOWS
from game.views.story.fight import LANDS
from game.views.story.weather import latest_strike

STEP_EVERY, BLIP_EVERY = 15, 5  # ticks
AMBIENCE_EVERY, THUNDER_LAGS = 120, 14  # ticks
COUNT_IN = (40, 20, 0)  # ticks before the moment to guard: an even beat, so that it can be timed by ear
OF_SKIES: dict[Sky, tuple[str, ...]] = {
    "sunny": (),
    "cloudy": ("weather_breeze",),
    "rain": ("weather_rain",),
    "storm": ("weather_rain", "weather_breeze"),
    "hurricane": ("weather_rain", "weather_wind"),
    "earthquake": ("weather_rumble",),
}
# A pan and a step for each turn of the ambience in the sun, or None where the birds keep quiet.
BIRDSONG = ((-0.6, 0), None, (0.5, 2), None, None, (0.2, 1), (-0.4, 3), None, None, (0.7, 0), None)
OF_NEWS = {
    "item": "story_item",
    "healed": "fight_heal",
    "companion": "story_join",
    "level_done": "story_level",
    "quest_done": "story_level",
    "found": "story_found",
    "page": "story_item",
    "photo": "story_camera",
    "selfie": "story_camera",
    **dict.fromkeys(("locked", "no_radar", "no_subject", "needs", "unusable"), "menu_refuse"),
}
# For each kind of report: what is heard as it begins, and as it lands.
OF_REPORTS = {
    "opening": ("fight_start", None),
    "hit": ("swing_attack2", "fight_hit"),
    "blocked": ("swing_attack2", "fight_block"),
    "dodged": ("swing_attack2", "fight_dodge"),
    "argued": ("fight_talk", "fight_conviction"),
    "fitted": ("fight_talk", "fight_conviction"),
    "missed": ("fight_talk", "fight_refused"),
    "clue": ("story_found", "fight_conviction"),
    "coached": ("story_toast", None),
    "windup": ("fight_growl", None),
    "deal": ("fight_negotiate", "fight_calm"),
    "no_deal": ("fight_negotiate", "fight_growl"),
    "used": ("fight_item", None),
    "amused": ("fight_item", "fight_laugh"),
    "laughing": ("fight_laugh", None),
    "fled": ("fight_flee", None),
    "cornered": ("fight_flee", "fight_refused"),
    "struck": ("fight_enemy_attack", "fight_damage"),
    "counter": ("fight_counter", "fight_damage"),
    "bite": ("fight_growl", "fight_bite"),
    "wavered": ("fight_calm", "fight_conviction"),
    "peace": ("fight_peace", None),
    "force": ("fight_force", None),
    "defeat": ("fight_defeat", None),
}


def cues_of(story: Adventure) -> Iterator[Cue]:
    world = story.world
    names = [_sound_of(event) for event in world.events]
    body, talk, fight = world.get(story.hero, Walker), story.talk, story.fight
    if fight and fight.report and fight.report_age == LANDS:
        is_guarded = fight.report.kind in BLOWS and fight.guard == "timed"
        names.append("fight_block" if is_guarded else OF_REPORTS[fight.report.kind][1])
    if fight and fight.report and fight.report.kind == "windup":
        ticks_left = fight.report.due - fight.report_age
        if ticks_left in COUNT_IN:
            yield Cue("last_seconds", step=COUNT_IN.index(ticks_left))
    yield from (Cue(name) for name in dict.fromkeys(names) if name)
    if talk and talk.phase == "line" and talk.typed < 1 and world.tick % BLIP_EVERY == 0:
        yield Cue("story_blip", step=world.tick % 3)
    on_foot = not (body.in_the_air or body.swimming or story.place.underwater)
    if body.pace and on_foot and world.tick % STEP_EVERY == 0:
        yield Cue("story_step", step=world.tick // STEP_EVERY % 2)
    if story.place.outdoors:
        yield from _weather_cues(world.single(Weather).sky, world.tick)


def _weather_cues(sky: Sky, tick: int) -> Iterator[Cue]:
    turn, ticks_into_it = divmod(tick, AMBIENCE_EVERY)
    if ticks_into_it == 1:
        yield from map(Cue, OF_SKIES[sky])
        if sky == "sunny" and (song := BIRDSONG[turn % len(BIRDSONG)]):
            yield Cue("weather_birds", *song)
    if sky == "storm" and latest_strike(tick)[1] == THUNDER_LAGS:
        yield Cue("weather_thunder")


def _sound_of(event: object) -> str | None:
    match event:
        case Sounded(sound):
            return sound
        case News(kind):
            return OF_NEWS.get(kind, "story_toast")
        case Reported(report) if report.about == "negotiate" and report.kind in ("fitted", "missed"):
            return "fight_negotiate"
        case Reported(report):
            return OF_REPORTS[report.kind][0]
        case Arrived():
            return "story_travel"
    return None
