"""The base of the menus that change settings."""

from collections.abc import Callable

from game.ui.menu import Menu
from game.ui.widgets import Row, slider, switch


class SettingsMenu(Menu):
    """Rows that each set the setting of the same name."""

    def setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.shell.change(**{name: value})

    def switch_for(self, name: str) -> Row:
        on = getattr(self.shell.settings, name)
        return switch(
            self.texts, f"options.{name}", on, self.setter(name), self.texts(f"options.{name}_hint")
        )

    def slider_for(self, name: str, stops: range) -> Row:
        label, hint = self.texts(f"options.{name}"), self.texts(f"options.{name}_hint")
        current = getattr(self.shell.settings, name)
        return slider(label, stops, current, self.setter(name), hint, self.texts.percent)
