"""Plays the story toward an ending. It only reads the game, and acts only by intents."""

from collections.abc import Callable

from game.components.story.attention import Fight, OpenBag, Talk
from game.components.story.places import Explorer, Presence, PuzzleState, Walker
from game.components.story_intent import STILL, StoryIntent, tap
from game.content.story.book import MAP, book
from game.content.story.course import course_of
from game.content.story.place import BURIED
from game.content.story_controls import Button
from game.engine.errors import UserError
from game.engine.portable import hypot
from game.modes.adventure import Adventure
from game.modes.minigames.catalogue import minigame
from game.players.minigames.bots import attempt, new_player
from game.players.story.fighter import FightBot, pick
from game.players.story.legs import Legs
from game.players.story.routes import Goal, Route, next_goal
from game.systems.story.approach import apart
from game.systems.story.herding import where_to_stand
from game.systems.story.puzzles import next_move, puzzle_in
from game.systems.story.script import replies_to

PATIENCE = 12_000  # ticks on one goal
LOW_HP = 25
ON_THE_SPOT = 0.4  # units


class StuckError(UserError):
    """The bot cannot get on: the story has a dead end."""


class StoryBot:
    """With `goals`, it follows those instead of its route's."""

    def __init__(
        self, story: Adventure, route: Route, goals: Callable[[], Goal | None] | None = None
    ) -> None:
        self.story, self._route, self._legs = story, route, Legs()
        self._next_goal = goals or (lambda: next_goal(route, self.story.progress))
        self.goal, self._goal_since = self._next_goal(), story.tick
        self._was_busy = False
        self._fighters = {
            "peace": FightBot("attentive", guards=True),
            "force": FightBot("attacker", guards=True),
        }

    @property
    def is_done(self) -> bool:
        return self.goal is None and not self.story.world.query(Talk)

    def next_intent(self) -> StoryIntent:
        """Raises StuckError."""
        world, hero = self.story.world, self.story.hero
        talk = world.find(hero, Talk)
        if self._was_busy and not talk and (goal := self._next_goal()) != self.goal:
            self.goal, self._goal_since = goal, world.tick
        self._was_busy = talk is not None
        if world.tick - self._goal_since > PATIENCE:
            body = world.get(hero, Walker)
            where = f"{self.story.place_name}, at {body.x:.1f}, {body.z:.1f}"
            raise StuckError(f"The bot is stuck in {where}, on its way to {self.goal}.")
        if fight := world.find(hero, Fight):
            return self._fight(fight)
        if talk:
            return self._talk(talk)
        if world.find(hero, OpenBag):
            return tap("inventory")
        return self._go_to(self.goal) if self.goal else STILL

    @property
    def _manner(self) -> str:
        return "force" if self.story.place_name in self._route.by_force else "peace"

    def _talk(self, talk: Talk) -> StoryIntent:
        """It takes the first reply in its own manner, or else a peaceful one, or else the first of all."""
        if talk.phase != "line" or talk.typed < 1:
            return tap("act")
        manners = [reply.manner for reply in replies_to(self.story.world, talk)]
        wanted = next((manners.index(each) for each in (self._manner, "peace") if each in manners), 0)
        return _choose(talk.cursor, "down", wanted)

    def _fight(self, fight: Fight) -> StoryIntent:
        progress = self.story.progress
        cures = [item for item in progress.items if book().items[item].kind == "healing"]
        if fight.report is None and cures and progress.hp < LOW_HP:
            return pick(fight, progress, cures[0] if fight.choosing_item else "item")
        if fight.report is None and fight.choosing_item:
            return tap("guard")
        return self._fighters[self._manner].next_intent(fight, progress)

    def _go_to(self, goal: Goal) -> StoryIntent:
        story = self.story
        if story.place_name == goal.place:
            is_the_aim = story.world.single(PuzzleState).thing == goal.thing
            return self._solve() if is_the_aim else self._use(goal.thing)
        if story.place_name == MAP:
            return self._use(goal.place if goal.place in story.place.things else way_into(goal.place).place)
        if goal.place in book().levels() or story.place_name != way_into(goal.place).place:
            exits = [
                name
                for name, thing in story.place.things.items()
                if thing.action == "leave" and not thing.script
            ]
            return self._use(exits[0]) if exits else tap("leave")
        return self._use(way_into(goal.place).thing)

    def _solve(self) -> StoryIntent:
        """It knows each puzzle's solution, but has to walk it and press it like anybody."""
        world = self.story.world
        attempt, puzzle = tuple(world.single(PuzzleState).attempt), puzzle_in(world)
        if puzzle and attempt != puzzle.order[: len(attempt)]:
            return tap("guard")
        return self._use(next_move(world) or "")

    def _herd(self, name: str) -> StoryIntent:
        hero, spot = self.story.world.get(self.story.hero, Walker), where_to_stand(self.story.world, name)
        if spot is None:
            return STILL  # it is running
        if hypot(hero.x - spot[0], hero.z - spot[1]) < ON_THE_SPOT:
            return tap("act")
        goal = spot[0], course_of(self.story.place_name).standing_height(*spot), spot[1]
        return self._legs.toward(self.story.place_name, hero, goal, ON_THE_SPOT) or tap("leave")

    def _use(self, name: str) -> StoryIntent:
        world, thing = self.story.world, self.story.place.things[name]
        if thing.maze:
            return self._herd(name)
        if world.single(Explorer).near == name:
            return tap("act")
        hero = world.get(self.story.hero, Walker)
        for _, presence, body in world.query(Presence, Walker):
            if presence.thing == name:
                if presence.hidden and thing.hidden in BURIED and apart(hero, body) < min(2, thing.reach):
                    return tap("detect")
                walk = self._legs.toward(
                    self.story.place_name, hero, (body.x, body.y, body.z), thing.reach - 0.4
                )
                return walk or tap("leave")
        return tap("leave")  # it is not there; it may be on the next visit


def way_into(place: str) -> Goal:
    """For a place that is not on the map: the thing whose script travels there."""
    way_in = book().atlas[place].way_in
    assert way_in, "check-story asks for it"
    return Goal(*way_in)


def _choose(cursor: int, onward: Button, wanted: int) -> StoryIntent:
    return tap("act" if cursor == wanted else onward)


def play_a_tick(bot: StoryBot) -> None:
    """A mini-game that comes up is played out at once, by its own skilled bot."""
    story = bot.story
    if challenge := story.challenge:
        game = minigame(challenge[0], story.world.chance.state + story.tick, challenge[1])
        if attempt(game, new_player("skilled", game)) is None:
            game.step(tap("leave"))
        assert game.outcome
        story.hand_back(game.outcome)
    story.step(bot.next_intent())


def play_through(bot: StoryBot) -> Adventure:
    """Raises StuckError."""
    while not bot.is_done:
        play_a_tick(bot)
    return bot.story
