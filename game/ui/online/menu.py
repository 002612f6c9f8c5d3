"""The pages that host a game, and that join one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from game.net.errors import NetError
from game.net.invitation import LONGEST_ADDRESS, LONGEST_CODE, find_invitation, new_code
from game.net.meeting import Meeting, host, join, look_up
from game.net.messages import LONGEST_NAME, MOST_MODS, Terms, clean_name
from game.net.transport import EVERYWHERE, HIGHEST_PORT, LOOPBACK, Address
from game.storage.online_file import MOST_RIVALS, RecentRival
from game.ui.menu import Menu
from game.ui.online.lobby import delay_row, usual_classes
from game.ui.online.notice import NoticeCard
from game.ui.online.stage import OnlineStage
from game.ui.online.words import shown_name
from game.ui.remembered import remembered
from game.ui.shell import Shell
from game.ui.text_card import TextCard
from game.ui.widgets import Row, button, selector, shortened


def _meet(shell: Shell, meet: Callable[[], Meeting], terms: Terms | None = None) -> None:
    try:
        meeting = meet()
    except NetError as error:
        shell.open(NoticeCard(shell, "online.failed", [error], shell.back))
    else:
        shell.show(OnlineStage(shell, meeting, terms))


class OnlineMenu(Menu):
    title_key = "online.title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._file = shell.store.online
        self._binds = list(dict.fromkeys([EVERYWHERE, *shell.network.own_hosts(), LOOPBACK]))

    def rows(self) -> list[Row]:
        texts, choices, change = self.texts, self._file.choices, self._file.change
        name, port = shown_name(choices.name), str(choices.port)
        binds = {EVERYWHERE: texts("online.everywhere"), LOOPBACK: texts("online.this_computer")}
        return [
            button(texts("online.host"), self._host, hint=texts("online.host_hint")),
            self.link("online.join", JoinMenu, texts("online.join_hint")),
            self._text_row("name", name, LONGEST_NAME, lambda text: change(name=clean_name(text))),
            delay_row(self.shell),
            self._text_row("port", port, len(str(HIGHEST_PORT)), self._set_port),
            selector(
                texts("online.bind"),
                self._binds,
                choices.bind,
                lambda bind: binds.get(bind) or shortened(bind, 18),
                lambda bind: change(bind=bind),
                texts("online.bind_hint"),
            ),
            self.back_row(),
        ]

    def _text_row(self, name: str, text: str, longest: int, done: Callable[[str], None]) -> Row:
        key = f"online.{name}"
        card = partial(TextCard, title_key=key, text=text, longest=longest, done=done)
        return self.link(key, card, self.texts(f"{key}_hint"))._replace(value=text or "…")

    def _set_port(self, text: str) -> None:
        if text.isdecimal() and 0 < int(text) <= HIGHEST_PORT:
            self._file.change(port=int(text))
        else:
            self.shell.say("online.port_hint")

    def _host(self) -> None:
        """The code lasts until the game is closed, so that a rival who drops out can come back with it."""
        shell, choices, last = self.shell, self._file.choices, remembered(self.shell)
        code = shell.memory.setdefault("own_code", new_code())
        terms = Terms(
            last.rules, usual_classes(shell) if last.with_classes else None, last.mods[:MOST_MODS], last.arena
        )
        _meet(shell, partial(host, shell.network, choices.bind, choices.port, code), terms)


class JoinMenu(Menu):
    title_key = "online.join"
    width = 620

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        rivals = shell.store.online.choices.rivals
        self._typed: dict[str, str] = shell.memory.setdefault(
            "invitation", {"address": rivals[0].address if rivals else "", "code": ""}
        )
        self._look_up: Future[Address] | None = None

    def rows(self) -> list[Row]:
        texts, rivals = self.texts, self.shell.store.online.choices.rivals[:MOST_RIVALS]
        return [
            self._field("address"),
            self._field("code"),
            self._connect_row(),
            button(texts("online.paste_invitation"), self._paste, hint=texts("online.paste_hint")),
            *map(self._recent, rivals),
            self.back_row(),
        ]

    def _connect_row(self) -> Row:
        texts = self.texts
        if self._look_up:
            return button(texts("online.connecting"), None, hint=texts("online.looking_up"))
        if all(self._typed.values()):
            return button(texts("online.connect"), self._connect)
        return button(texts("online.connect"), None, hint=texts("online.connect_needs"))

    def _field(self, name: str) -> Row:
        label, hint = self.texts(f"online.{name}"), self.texts(f"online.{name}_hint")
        return button(label, partial(self._ask_for, name), shortened(self._typed[name], 34) or "…", hint)

    def _recent(self, rival: RecentRival) -> Row:
        def choose() -> None:
            if self._typed["address"] != rival.address:
                self._typed.update(address=rival.address, code="")
            self._ask_for("code")

        name = shown_name(rival.name) or self.texts("online.rival")
        return button(name, choose, shortened(rival.address, 28), self.texts("online.recent_hint"))

    def _ask_for(self, name: str) -> None:
        self._look_up = None

        def done(text: str) -> None:
            self._typed[name], self.selected = text, list(self._typed).index(name) + 1

        longest = LONGEST_ADDRESS if name == "address" else LONGEST_CODE
        self.shell.open(TextCard(self.shell, f"online.{name}", self._typed[name], longest, done, self._take))

    def _take(self, pasted: str) -> bool:
        if invitation := find_invitation(pasted):
            self._typed["address"], self._typed["code"] = invitation
            self.selected, self._look_up = len(self._typed), None
        return bool(invitation)

    def _paste(self) -> None:
        if not self._take(self.shell.clipboard.get_clipboard_text()):
            self.shell.say("online.no_invitation")

    def _connect(self) -> None:
        self._look_up = look_up(self.shell.network, self._typed["address"])
        self.tick()

    def tick(self) -> None:
        shell, found = self.shell, self._look_up
        if found and found.done():
            self._look_up = None
            _meet(
                shell,
                lambda: join(shell.network, self._typed["address"], self._typed["code"], found.result()),
            )
