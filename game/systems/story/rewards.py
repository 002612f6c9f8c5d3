"""These functions change the hero's progress. Each reward is given only once."""

from game.components.story.events import Changed, News
from game.components.story.progress import Progress
from game.content.story.book import book
from game.content.story.script import Manner
from game.engine.world import World
from game.systems.story.facts import max_hp, rank_of

MOST_REPUTATION = 100


def add_once(names: list[str], name: str) -> bool:
    """This adds an entry unless it is there already, and returns whether it was new."""
    if name in names:
        return False
    names.append(name)
    return True


def give(world: World, item: str) -> None:
    progress = world.single(Progress)
    if add_once(progress.items, item):
        progress.hp += book().items[item].bonus.max_hp
        world.emit(News("item", item))


def take(world: World, item: str) -> None:
    progress = world.single(Progress)
    progress.items = [kept for kept in progress.items if kept != item]
    progress.hp = min(progress.hp, max_hp(progress))


def heal(world: World, amount: float) -> None:
    progress = world.single(Progress)
    if (gained := min(amount, max_hp(progress) - progress.hp)) > 0:
        progress.hp += gained
        world.emit(News("healed", amount=round(gained)))


def honour(world: World, deed: str, amount: int) -> None:
    progress = world.single(Progress)
    if add_once(progress.honours, deed):
        before, progress.reputation = progress.reputation, min(MOST_REPUTATION, progress.reputation + amount)
        if progress.reputation > before:
            world.emit(News("reputation", amount=progress.reputation - before))
        if rank_of(progress.reputation) != rank_of(before):
            world.emit(News("rank", rank_of(progress.reputation)))


def act_for_nature(world: World, deed: str) -> None:
    add_once(world.single(Progress).ecological, deed)
    honour(world, f"eco {deed}", book().figures.reputation.ecological)


def settle(world: World, conflict: str, manner: Manner) -> None:
    """This records how a conflict ended. Only the first outcome counts."""
    progress, enemy = world.single(Progress), book().enemies.get(conflict)
    if conflict not in progress.settled:
        progress.settled[conflict] = manner
        honour(world, f"settled {conflict}", getattr(book().figures.reputation, manner))
        if manner == "peace" and enemy and enemy.is_ecological:
            act_for_nature(world, conflict)
        world.emit(Changed())


def ask(world: World, quest: str) -> None:
    quests = world.single(Progress).quests
    if quest not in quests:
        quests[quest] = "pending"
        world.emit(News("quest", quest))
