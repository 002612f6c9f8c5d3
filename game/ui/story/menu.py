"""Starting the story, going on with it, and choosing its slot."""

from functools import partial

from game.content.figures import TICK_RATE
from game.content.story.book import ENDINGS, book
from game.content.story_controls import STORY_RATE
from game.modes.adventure import Adventure
from game.render.scene import Scene
from game.storage.playthrough import Playthrough
from game.storage.saves import Saves, Slot
from game.ui.menu import SideMenu
from game.ui.shell import Shell
from game.ui.story.stage import StoryStage
from game.ui.widgets import Row, button
from game.views.story.menu_backdrop import menu_backdrop


class SlotsMenu(SideMenu):
    """The base of the menus that list the save slots."""

    width = 620

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._saves: Saves = shell.memory.setdefault(
            "saves", Saves(shell.store.home.saves, shell.store.notices)
        )
        self._slots = {number: self._saves.look(number) for number in self._saves.numbers()}
        saved = [slot.save.bookmark.progress for slot in self._slots.values() if slot.save]
        self._endings_seen = [
            ending for ending in ENDINGS if any(ending in each.endings_seen for each in saved)
        ]

    def backdrop(self, aspect: float) -> Scene:
        return menu_backdrop(aspect, self.shell.ticks / TICK_RATE, self.pan)

    def _summary(self, slot: Slot) -> str:
        if slot.save is None:
            return self.texts(f"story.slot_{slot.state}")
        progress = slot.save.bookmark.progress
        hours, minutes = divmod(progress.played // STORY_RATE // 60, 60)
        levels = f"{len(progress.levels_done)}/{len(book().levels())}"
        return f"{self.texts(f'story.{progress.hero}')} · {levels} · {hours}:{minutes:02}"

    def _hint(self, slot: Slot) -> str:
        return self.texts(f"story.slot_{slot.state}_hint")

    def _start(self, number: int) -> None:
        start = Adventure(next(self.shell.seeds)).bookmark()
        start.progress.endings_seen = list(self._endings_seen)  # so that a slot written over loses none
        self._play(number, Adventure(bookmark=start))

    def _go_on(self, number: int) -> None:
        self._slots[number] = self._saves.look(number)  # another copy of the game may have gone further
        if not (save := self._slots[number].save):
            return
        if not self.shell.has_chosen_a_language and save.language != self.shell.settings.language:
            self.shell.change(language=save.language)
            self.shell.has_chosen_a_language = False
        self._play(number, Adventure(bookmark=save.bookmark))

    def _play(self, number: int, story: Adventure) -> None:
        shell = self.shell
        playthrough = Playthrough(self._saves, number, self._slots[number].save, story.bookmark())
        shell.show(
            StoryStage(
                shell,
                story,
                save=lambda now: playthrough.checkpoint(now.bookmark(), shell.settings.language),
                autosave=lambda now: playthrough.autosave(now.bookmark(), shell.settings.language),
            )
        )


class AdventureMenu(SlotsMenu):
    title_key = "main.adventure"

    def rows(self) -> list[Row]:
        texts = self.texts
        saved = {slot.save.number: number for number, slot in self._slots.items() if slot.save}
        rows = [self.link("story.new", NewStoryMenu, texts("story.new_hint"))]
        if saved:
            latest = self._slots[saved[max(saved)]]
            go_on = button(
                texts("story.go_on"),
                partial(self._go_on, saved[max(saved)]),
                self._summary(latest),
                self._hint(latest),
            )
            rows = [go_on, *rows, self.link("story.load", LoadStoryMenu, texts("story.load_hint"))]
        seen = " · ".join(
            texts(f"story.ending_{name}") if name in self._endings_seen else "?" for name in ENDINGS
        )
        return [
            *rows,
            button(texts("story.endings"), None, f"{len(self._endings_seen)}/{len(ENDINGS)}", seen),
            self.back_row(),
        ]


class LoadStoryMenu(SlotsMenu):
    title_key = "story.load"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.selected = next((row for row, slot in enumerate(self._slots.values()) if slot.save), 0)

    def rows(self) -> list[Row]:
        slots = [
            button(
                self.texts("story.slot", number=number),
                partial(self._go_on, number) if slot.save else None,
                self._summary(slot),
                self._hint(slot),
            )
            for number, slot in self._slots.items()
        ]
        return [*slots, self.back_row()]


class NewStoryMenu(SlotsMenu):
    title_key = "story.new"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.selected = next(
            (row for row, slot in enumerate(self._slots.values()) if slot.state == "empty"), 0
        )

    def rows(self) -> list[Row]:
        slots = [
            button(
                self.texts("story.slot", number=number),
                None if slot.state == "barred" else partial(self._choose, number),
                self._summary(slot),
                self.texts("story.overwrite_hint") if slot.save else self._hint(slot),
            )
            for number, slot in self._slots.items()
        ]
        return [*slots, self.back_row()]

    def _choose(self, number: int) -> None:
        if self._slots[number].save:
            self.shell.open(OverwriteMenu(self.shell, number))
        else:
            self._start(number)


class OverwriteMenu(SlotsMenu):
    title_key = "story.overwrite"

    def __init__(self, shell: Shell, number: int) -> None:
        super().__init__(shell)
        self._number = number

    def rows(self) -> list[Row]:
        texts, summary = self.texts, self._summary(self._slots[self._number])
        return [
            button(texts("story.overwrite_no"), self.shell.back, hint=summary),
            button(texts("story.overwrite_yes"), partial(self._start, self._number), hint=summary),
        ]
