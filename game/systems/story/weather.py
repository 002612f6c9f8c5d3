from game.components.story.events import News, Sounded
from game.components.story.places import Explorer, Weather, Whereabouts
from game.content.layout import sine_and_cosine
from game.content.story.book import place_of
from game.content.story.figures import Climate, Sky
from game.content.story_controls import STORY_RATE, story_ticks
from game.engine.world import System, World
from game.systems.story.input import is_busy


class WeatherSystem(System):
    """This system changes the weather, and trips the hero in a quake. It runs only on outdoor walks."""

    def __init__(self, climate: Climate) -> None:
        self._climate = climate

    def process(self, world: World) -> None:
        weather, explorer = world.single(Weather), world.single(Explorer)
        explorer.stumbling = max(0, explorer.stumbling - 1)
        if is_busy(world) or not place_of(world.single(Whereabouts).place).outdoors:
            return
        weather.ticks_left -= 1
        if weather.ticks_left <= 0:
            self._change(world, weather)
        stumbles = self._climate.spells[weather.sky].stumbles
        if stumbles and not explorer.stumbling and world.chance.random() < stumbles / STORY_RATE:
            explorer.stumbling = story_ticks(self._climate.stumble_lasts)
            world.emit(Sounded("story_land"))

    def _change(self, world: World, weather: Weather) -> None:
        before, weather.sky = weather.sky, self._draw(world.chance.random())
        least, most = self._climate.lasts
        weather.ticks_left = story_ticks(least + (most - least) * world.chance.random())
        weather.wind_x, weather.wind_z = sine_and_cosine(360 * world.chance.random())
        if weather.sky != before:
            world.emit(News("weather", weather.sky))

    def _draw(self, luck: float) -> Sky:
        for sky, spell in self._climate.spells.items():
            luck -= spell.share
            if luck < 0:
                return sky
        return "sunny"
