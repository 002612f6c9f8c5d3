"""A sitting with a rival at another computer, from the first greeting to the last match."""

import contextlib
from collections import Counter

from game.components import IDLE, Intent, Match, Result
from game.content.controls import Device
from game.content.rivals import Who
from game.engine.errors import UserError
from game.engine.world import World
from game.net.errors import NetError
from game.net.meeting import Meeting
from game.net.messages import Terms
from game.net.peer import Peer
from game.net.session import Session
from game.render.overlay import LEFT, Box, Overlay
from game.roster import class_name
from game.storage.desync_report import write_report
from game.storage.online_file import RecentRival
from game.ui import theme
from game.ui.glyphs import drawable
from game.ui.legends import device_of
from game.ui.online.lobby import Lobby, ready_row
from game.ui.online.notice import NoticeCard
from game.ui.online.waiting import WaitingCard
from game.ui.online.words import in_ms, names_in, shown_name, silence_in
from game.ui.shell import Shell
from game.ui.stages.match import MatchStage
from game.ui.widgets import Row, button
from game.views.appearance import MARKERS

SHOWN_FOR = 100  # ticks for which the deepest rollback stays on the screen


class OnlineStage(MatchStage):
    """The peer plays each match, and this shows it. `name` and `delay` replace the player's stored ones."""

    can_pause = False

    def __init__(
        self,
        shell: Shell,
        meeting: Meeting,
        terms: Terms | None = None,
        *,
        who: Who = "human",
        name: str | None = None,
        delay: int | None = None,
    ) -> None:
        self.at_title = True  # until the first match
        super().__init__(shell)
        name = shell.store.online.choices.name if name is None else name
        human = self if who == "human" else None
        self.peer = Peer(
            meeting.link, terms, name=name, who=who, human=human, texts=shell.texts, seeds=shell.seeds
        )
        self._meeting, self._delay = meeting, delay
        self._way_back = [*shell.cards]
        self._session: Session | None = None
        self._has_met = self._has_told = False
        self._deepest = self._rollback = 0

    @property
    def simulation(self) -> None:  # type: ignore[override]
        """There is none for the inspector to edit or reload: the rival's would not follow."""

    @property
    def world(self) -> World:
        return self.duel.world

    @property
    def is_playing(self) -> bool:
        return super().is_playing and not self.peer.ending

    @property
    def player_names(self) -> tuple[str, ...]:
        """Headlines are in a face with no Greek or Cyrillic, so such a name gives way to its number."""
        return tuple(name * (drawable(name, "BlackIt") == name) for name in map(shown_name, self.peer.names))

    def next_intent(self) -> Intent:
        """The keys that work a menu do not also move the fighter."""
        intent = self.shell.seats.either.next_intent()
        return IDLE if self.shell.cards else intent

    # The sitting

    def tick(self) -> None:
        shell, peer = self.shell, self.peer
        peer.delay = shell.store.online.choices.delay if self._delay is None else self._delay
        peer.is_ready |= peer.who != "human" and self.at_title  # a bot takes any terms, for one match
        peer.tick(self._after_rollback)
        if peer.session and peer.session is not self._session:
            self._session, self.at_title = peer.session, False
            self._begin(peer.session.recorder, peer.session.duel)
            shell.resume()
        elif peer.rival and not self._has_met:
            self._meet()
        elif peer.ending:
            self._tell_the_end(peer.ending)
        elif self.at_title and self._has_met and not shell.cards:
            self._open_lobby()
        elif self.at_title and not shell.cards:
            shell.open(WaitingCard(shell, self._meeting, self._leave))
        if self._session:
            self._count_down(self._session)
        if shell.ticks % SHOWN_FOR == 0:
            self._rollback, self._deepest = self._deepest, 0
        super().tick()

    def _count_down(self, session: Session) -> None:
        if self.waits and not session.starts_in and not self.world.single(Match).stopped:
            self.shell.sound("fight")  # or else a countdown will say it
        self.waits = session.starts_in and session.starts_in + 1

    def _advance(self) -> bool:
        return self._session is not None and self._session.has_moved

    def _after_rollback(self) -> None:
        assert self._session
        self._deepest = max(self._deepest, self._session.stats.last_depth)
        self.view.ease_correction()

    def _meet(self) -> None:
        shell, peer, self._has_met = self.shell, self.peer, True
        if peer.is_guest:
            shell.store.online.remember(RecentRival(peer.names[0], self._meeting.addresses[0]))
        shell.sound("lesson_step")
        shell.resume()
        self._open_lobby()

    def _open_lobby(self) -> None:
        self.shell.open(Lobby(self.shell, self.peer, self._leave))

    def _tell_the_end(self, ending: NetError) -> None:
        """On the result card it is only a line, until the player goes elsewhere."""
        shell, is_desync = self.shell, ending.key == "desync"
        is_in_the_lobby = any(isinstance(card, Lobby) for card in shell.cards)
        if self._has_told or (self.duel.result and not (is_desync or is_in_the_lobby)):
            return
        self._has_told, notes = True, [ending]
        was_cut = not (self.at_title or self._kept)
        self.close()
        if was_cut and shell.store.is_worth_keeping(self._recorder):
            notes.append(NetError("replay_kept"))
        if is_desync and self._session:
            with contextlib.suppress(UserError):
                notes.append(NetError("report", name=write_report(self._session, shell.store.home.logs).name))
        shell.resume()
        shell.open(
            NoticeCard(shell, "online.ended" if self._has_met else "online.failed", notes, self._leave)
        )
        shell.ignore_fight_keys()

    def _leave(self) -> None:
        """For the page from which the player came."""
        self.shell.open_main_menu()
        self.shell.cards = self._way_back or self.shell.cards

    def finish(self) -> None:
        super().close()

    def close(self) -> None:
        super().close()
        self.peer.leave()

    # Input

    def ask_to_restart(self) -> None:
        """R does nothing: a match is not one player's to restart."""

    def _other_matches(self) -> list[Row]:
        return []

    def menu_rows(self) -> list[Row]:
        return [] if self.at_title else super().menu_rows()

    def result_rows(self) -> list[Row]:
        shell, texts, peer = self.shell, self.texts, self.peer
        lobby = button(texts("online.lobby"), self._open_lobby)
        rematch = ready_row(shell, peer, "front.rematch")
        if self._has_terms_to_read:
            rematch = rematch._replace(accept=self._open_lobby)
        return [
            *[rematch, lobby] * (not peer.ending),
            button(texts("front.breakdown"), self.show_breakdown),
            button(texts("online.leave"), self._leave),
        ]

    @property
    def _has_terms_to_read(self) -> bool:
        """The result card does not show the rules, so a guest cannot agree to new ones there."""
        return self.peer.is_guest and self.peer.has_new_terms and not self.peer.is_ready

    def _devices(self) -> list[Device | None]:
        return [device_of(self.shell, None) if side == self.peer.side else None for side in (0, 1)]

    # The picture

    def names(self) -> list[str]:
        names, classes = names_in(self.shell, self.peer), self.duel.classes
        return [
            f"{name} · {class_name(classes[side], self.texts)}" if classes else name
            for side, name in enumerate(names)
        ]

    def while_waiting(self) -> list[str]:
        own = f"{MARKERS[self.peer.side]} {self.names()[self.peer.side]}"
        return [self.texts("online.you_are", who=own), self.texts("online.get_ready")]

    def result_card(self) -> tuple[list[str], str]:
        texts, peer, names = self.texts, self.peer, names_in(self.shell, self.peer)
        (*lines, _), hint = super().result_card()  # the last line offers R
        state = "wants_to_fight" if peer.rival_is_ready else "waits_for" if peer.is_ready else "may_rematch"
        state = "new_terms" if self._has_terms_to_read else state
        news = silence_in(self.shell, peer) or texts(f"online.{state}", name=names[1 - peer.side])
        if trouble := peer.ending or peer.problem:
            news = trouble.words(texts).partition(". ")[0]
        return [*lines, news], hint

    def _tally(self) -> Counter[Result]:
        return self.peer.score

    def draw(self, overlay: Overlay, blend: float) -> None:
        if not self._session:
            return
        super().draw(overlay, blend)
        if not self.is_playing:
            return
        figures = {"ping": self.peer.link.ping, "delay": self._session.delay, "rollback": self._rollback}
        line = self.texts("online.figures", **{name: in_ms(ticks) for name, ticks in figures.items()})
        plate = Box(theme.MARGIN, overlay.height - 29, overlay.text_width(line, theme.TINY) + 20, 23)
        overlay.add_shape(plate, theme.WELL, radius=7)
        overlay.add_text(
            line, plate.x + 10, plate.centre[1], theme.TINY, theme.TEXT, align=LEFT, floating=True
        )
        if warning := silence_in(self.shell, self.peer):
            box = Box.around(overlay.width / 2, overlay.height - 150, 460, 56)
            theme.draw_panel(overlay, box, theme.ALARM)
            overlay.add_text(warning, *box.centre, theme.STRONG, theme.WHITE, room=box.width - 32)
