"""Saves one story as it is played, and never over what another copy of the game has gained."""

from concurrent.futures import Future, ThreadPoolExecutor

from game.content.texts import Language
from game.modes.adventure import Bookmark
from game.storage.notices import Notice
from game.storage.saves import Save, Saves
from game.storage.sharing import BusyError, locked


class Playthrough:
    """A story that begins at `start`, in a slot that the player saw holding `found`.

    Only checkpoints become the slot's earlier save, so that a run of autosaves does not push it out.
    """

    def __init__(self, saves: Saves, slot: int, found: Save | None, start: Bookmark) -> None:
        self._saves, self._slot = saves, slot
        self._in_slot = found.bookmark.gains if found else None
        self._saved = start.gains
        self._latest_is_checkpoint = True
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._queued: Future[None] = Future()

    def autosave(self, bookmark: Bookmark, language: Language) -> None:
        """Write in the background, so that no frame waits for the disk."""
        self._queue(bookmark, language, is_checkpoint=False)

    def checkpoint(self, bookmark: Bookmark, language: Language) -> None:
        """Write before returning."""
        self._queue(bookmark, language, is_checkpoint=True)
        self._queued.result()

    def _queue(self, bookmark: Bookmark, language: Language, *, is_checkpoint: bool) -> None:
        self._queued.cancel()
        self._queued = self._writer.submit(self._write, Save(bookmark, language), is_checkpoint)

    def _write(self, save: Save, is_checkpoint: bool) -> None:
        has_gained = save.bookmark.gains != self._saved
        if not (has_gained or is_checkpoint):
            return
        with self._saves.reporting_failure():
            try:
                if self._write_in(self._slot, save, is_checkpoint):
                    return
            except BusyError:
                if not is_checkpoint:  # the next save will try again, but a checkpoint may be the last
                    raise
            if has_gained:
                self._move_to_a_free_slot(save, is_checkpoint)

    def _move_to_a_free_slot(self, save: Save, is_checkpoint: bool) -> None:
        taken = self._slot
        free = (slot for slot in self._saves.free_numbers() if slot != taken)
        slot = next(slot for slot in free if self._write_in(slot, save, is_checkpoint))
        self._saves.notices.tell(
            Notice("storage.story_moved", str(slot)),
            f"{self._saves.paths_of(taken)[0]}: is in use elsewhere; this story goes on in slot {slot}",
        )

    def _write_in(self, slot: int, save: Save, is_checkpoint: bool) -> bool:
        """Returns False, having written nothing, if the slot holds gains that this story lacks."""
        latest, gains = self._saves.paths_of(slot)[0], save.bookmark.gains
        with locked(latest):
            state, found = self._saves.look(slot)
            if state == "barred":
                raise BusyError(latest, "it cannot be read")
            if found and state == "saved" and found.bookmark.gains not in (self._in_slot, gains):
                return False
            self._saves.put(slot, save, keep_latest=self._latest_is_checkpoint)
        self._slot, self._in_slot, self._saved = slot, gains, gains
        self._latest_is_checkpoint = is_checkpoint
        return True
