"""One match by rollback, as one side plays it. It has no socket and no clock: hand it messages, and tick it.

It keeps two duels. The recorder's is played only with intents that are certain, so it is never restored, and
its checksums are final. `duel`, the one that is shown, runs ahead of that on guesses, and is restored from it
when a guess turns out wrong. Only the ticks that are still uncertain are then played again.
"""

from collections.abc import Callable
from dataclasses import dataclass

from game.components import IDLE, Intent, Knockout
from game.content.rivals import HUMANS, Who
from game.modes.duel import Duel
from game.net.messages import MOST_INTENTS, Play, pack, unpack, without_presses
from game.net.news import News
from game.net.pacing import Pacing
from game.net.transport import LONGEST_DELAY
from game.players.bots import Player
from game.players.recording import Recorder
from game.systems.referee import standing_result

MOST_PREDICTED = 20  # ticks
PING_PER_DELAY = 4  # ticks of round trip for each tick of input delay


def delay_for(ping: float) -> int:
    """The input delay for a round trip, both in ticks."""
    return min(LONGEST_DELAY, int(ping / PING_PER_DELAY + 0.25))


@dataclass
class Stats:
    """Depths and `waits` are ticks. `holds` are those in which the picture waited for the end of a round."""

    rollbacks: int = 0
    total_depth: int = 0
    last_depth: int = 0
    longest_rollback: int = 0
    waits: int = 0
    holds: int = 0

    def count_rollback(self, depth: int) -> None:
        self.rollbacks, self.total_depth = self.rollbacks + 1, self.total_depth + depth
        self.last_depth, self.longest_rollback = depth, max(self.longest_rollback, depth)


class Session:
    """`new_duel` must make the same duel each time, on both sides. `match` tells it from earlier ones."""

    def __init__(
        self,
        new_duel: Callable[[], Duel],
        side: int,
        *,
        match: int = 1,
        delay: int = 0,
        starts_in: int = 0,
        players: tuple[Who, Who] = HUMANS,
    ) -> None:
        self.side, self.match, self.delay, self.starts_in = side, match, delay, starts_in
        self.duel, self.recorder = new_duel(), Recorder(new_duel(), players)
        self.stats = Stats()
        self.tick = 0
        """How many ticks the local player has played."""
        self.has_heard = self.has_moved = self.is_agreed = False
        self.desync: Play | None = None
        """The message whose checksum was not this side's."""
        self._own: list[int] = [pack(IDLE)] * delay
        self._rivals: list[int] = []
        self._guesses: dict[int, int] = {}
        self._acknowledged = 0
        self._held_at: int | None = None
        self._latest: Play | None = None
        self._news, self._pacing = News(self.duel.world, self.recorder.duel.world), Pacing()

    @property
    def confirmed(self) -> int:
        """The ticks that can no longer change."""
        return self.recorder.duel.tick

    @property
    def is_over(self) -> bool:
        return self.recorder.duel.result is not None

    def receive(self, play: Play, latency: float = 0.0) -> None:
        """One from another match, or that no fair rival could send, is dropped. `latency` is in ticks."""
        known, farthest = len(self._rivals), len(self._own) + MOST_PREDICTED + LONGEST_DELAY
        is_fair = play.first <= known and play.first + len(play.intents) <= farthest
        if play.match != self.match or not is_fair or play.received > len(self._own):
            return
        self._rivals += play.intents[known - play.first :]
        self._acknowledged = max(self._acknowledged, play.received)
        self._pacing.rivals_lead, self._latest, self.has_heard = play.lead, play, True
        if self.side and self.starts_in:  # the guest takes its countdown from the host
            self.starts_in = max(0, round(play.starts_in - latency))

    def message(self) -> Play:
        first, (checked_at, checksum) = self._acknowledged, next(reversed(self.recorder.checksums.items()))
        intents, lead = self._own[first : first + MOST_INTENTS], self._pacing.lead
        return Play(self.match, self.starts_in, first, intents, len(self._rivals), lead, checked_at, checksum)

    def advance(self, player: Player, after_rollback: Callable[[], None] = lambda: None) -> None:
        """Call once a tick. `player` is asked for an intent only if a tick can be played with it.

        Afterwards `duel.world.events` has every event that is new, whichever tick it came from.
        `after_rollback` is called when `duel` has been corrected, and is back at the tick where it was.
        """
        shown = self.duel.tick
        if self._confirm():
            self._play_to(shown)
            after_rollback()
        if self.is_over:
            self.tick += 1
        elif self.starts_in:
            self.starts_in -= self.has_heard
        elif self._must_wait():
            self.stats.waits += 1
        else:
            self._own.append(pack(player.next_intent()))
            self.tick += 1
            self._confirm()
        self._play_to(self.tick)
        self._news.publish()
        self.has_moved = self.duel.tick != shown or bool(self.duel.world.events)
        self.stats.holds += self.duel.tick < self.tick
        self._compare()

    def _must_wait(self) -> bool:
        lead = self.tick - len(self._rivals)
        return self._pacing.should_skip(lead) or lead >= MOST_PREDICTED

    def _confirm(self) -> bool:
        """Record the ticks that have become certain. Returns whether a wrong guess has restored `duel`."""
        was_wrong = False
        while self._can_confirm():
            tick = self.confirmed
            if self._guesses.pop(tick, self._rivals[tick]) == self._rivals[tick]:
                self.recorder.step(*self._intents(tick))
            else:
                was_wrong = True
                self._roll_back()
        if self._held_at is not None and self._held_at < self.confirmed:
            self._held_at = None
        if self.is_over and self.duel.result is None and self.duel.tick >= self.confirmed:
            self._restore()  # the shown duel has strayed: some mod keeps state outside its components
        return was_wrong

    def _can_confirm(self) -> bool:
        tick = self.confirmed
        return tick < self.tick and tick < len(self._rivals) and not self.is_over

    def _roll_back(self) -> None:
        """The recorder must play the certain ticks anyway, so `duel` skips them and takes their events."""
        self.stats.count_rollback(self.duel.tick - self.confirmed)
        self._news.retract()
        while self.confirmed < self.duel.tick and self._can_confirm():
            self.recorder.step(*self._intents(self.confirmed))
            self._news.note(self.recorder.duel.world)
        self._restore()

    def _restore(self) -> None:
        """To the last confirmed tick. Every guess after it is made afresh."""
        self._news.retract()
        self.duel.restore(self.recorder.duel.snapshot())
        self.duel.world.frozen = self.recorder.duel.world.frozen
        self._guesses, self._held_at = {}, None

    def _play_to(self, present: int) -> None:
        """A round never ends on a guess: the picture stays on the tick before, until the end is certain."""
        duel = self.duel
        while duel.tick < (present if self._held_at is None else self._held_at):
            was_undecided = standing_result(duel.world) is None
            duel.step(*self._intents(duel.tick))
            if was_undecided and duel.tick > self.confirmed and _ends_a_round(duel):
                last = duel.tick - 1
                self._restore()
                self._held_at = last
            else:
                self._news.note(duel.world)

    def _intents(self, tick: int) -> tuple[Intent, Intent]:
        if self.is_over and tick >= self.confirmed:
            return IDLE, IDLE
        if tick < len(self._rivals):
            rivals = self._rivals[tick]
        else:  # the rival goes on walking and guarding as it was, and presses nothing
            last = self._rivals[-1] if self._rivals else pack(IDLE)
            rivals = self._guesses[tick] = without_presses(last)
        own, rival = unpack(self._own[tick]), unpack(rivals)
        return (rival, own) if self.side else (own, rival)

    def _compare(self) -> None:
        """If the rival's checksum is for a tick that has none here, the match has ended on one side only."""
        play = self._latest
        if play and (play.checked_at <= self.confirmed or self.is_over):
            if self.recorder.checksums.get(play.checked_at) != play.checksum:
                self.desync = play
            elif self.is_over and play.checked_at == self.confirmed:
                self.is_agreed = True


def _ends_a_round(duel: Duel) -> bool:
    knockouts = duel.world.events_of(Knockout)
    return standing_result(duel.world) is not None or any(each.victim in duel.fighters for each in knockouts)
