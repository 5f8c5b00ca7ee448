"""The players on a computer. Their folders are the list, so there is no index to lose."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

from tasksorter.content.heroes import hero_names
from tasksorter.errors import GameError
from tasksorter.language import tr
from tasksorter.protocol.player_card import (
    PLAYER_CARD,
    PlayerCard,
    free_name,
    player_key,
    player_name,
)
from tasksorter.protocol.save import SAVE
from tasksorter.rules.profile import Profile
from tasksorter.rules.tuning import HERO_NAME_LENGTH
from tasksorter.storage.atomic import CANNOT_WRITE_IN, writing
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.lock import locked

DAYS_KEPT = 30  # after a player is removed


@dataclass(frozen=True)
class LocalPlayer:
    """A player's folder and name, without any of their progress."""

    folder: DataFolder
    name: str
    removed_on: date | None = None

    @property
    def number(self) -> int:
        return self.folder.player_number

    @property
    def is_first(self) -> bool:
        return self.folder == self.folder.computer


class Players:
    """The first player's folder is the data folder itself, and the others' are inside it.

    Every call reads the disk, so it sees what other programs have done.
    """

    def __init__(
        self,
        folder: DataFolder,
        warn: Callable[[str], None],
        today: Callable[[], date] = date.today,
    ) -> None:
        self._computer, self._warn, self._today = folder.computer, warn, today

    def all(self) -> list[LocalPlayer]:
        """In the order that they were added."""
        return [each for each in self._everyone() if not each.removed_on]

    def are_several(self) -> bool:
        """Whether there is a second player. It stops reading at the first that it finds."""
        cards = map(self._card, self._computer.player_folders()[1:])
        return any(not card.removed_on for card in cards)

    def removed(self) -> list[LocalPlayer]:
        return [each for each in self._everyone() if each.removed_on]

    def at(self, folder: DataFolder) -> LocalPlayer | None:
        return next((each for each in self._everyone() if each.folder == folder), None)

    def named(self, name: str) -> LocalPlayer | None:
        return find_named(self.all(), name)

    def profile_of(self, folder: DataFolder) -> Profile:
        """As it is on disk. Their account's, if they are signed in."""
        from tasksorter.storage.connection import save_in_play  # which loads the wire formats

        return DocumentFile(save_in_play(folder), SAVE, self._warn).peek()

    def add(self, name: str, *, or_numbered: bool = False) -> LocalPlayer:
        """A name that is taken is refused, unless `or_numbered` lets it become "Sam 2"."""
        with self._changing() as everyone:
            name = free_name(name, _names(everyone)) if or_numbered else player_name(name)
            _check_free(name, everyone)
            later = map(self._computer.player, count(everyone[-1].number + 1))
            folder = next(each for each in later if not os.path.lexists(each.root))
            self._write(everyone[0])  # so that their name no longer follows their hero's
            # It is made aside and moved in, so that a kill leaves no half of a player.
            draft = DataFolder(self._computer.players / ".draft")
            shutil.rmtree(draft.root, ignore_errors=True)
            self._write(LocalPlayer(draft, name))
            profile = _new_profile(name, folder.player_number)
            DocumentFile(draft.save, SAVE, self._warn).update(lambda _: profile)
            with writing(self._computer.players, CANNOT_WRITE_IN):
                draft.root.rename(folder.root)
            return LocalPlayer(folder, name)

    def rename(self, player: LocalPlayer, name: str) -> LocalPlayer:
        with self._changing() as everyone:
            name = player_name(name)
            _check_free(name, [each for each in everyone if each.folder != player.folder])
            return self._write(replace(_current(player, everyone), name=name))

    def remove(self, player: LocalPlayer) -> None:
        """Their folder stays for `DAYS_KEPT` days, and `restore` brings them back."""
        if player.is_first:
            raise GameError(tr("The first player cannot be removed, only renamed or reset."))
        with self._changing() as everyone:
            self._write(replace(_current(player, everyone), removed_on=self._today()))

    def restore(self, player: LocalPlayer) -> LocalPlayer:
        with self._changing() as everyone:
            others = _names([each for each in everyone if each.folder != player.folder])
            name = free_name(_current(player, everyone).name, others)
            return self._write(LocalPlayer(player.folder, name))

    def delete_expired(self) -> None:
        """Deletes the folders of those who were removed more than `DAYS_KEPT` days ago."""

        def expired() -> list[LocalPlayer]:
            oldest = self._today() - timedelta(DAYS_KEPT)
            return [each for each in self.removed() if each.removed_on and each.removed_on < oldest]

        folder = self._computer.players
        if len(self._computer.player_folders()) > 1 and expired():
            with self._changing(), suppress(OSError):
                for each in expired():  # moved first, or a kill could leave a part of them
                    each.folder.root.rename(folder / f".gone-{secrets.token_hex(4)}")
        with suppress(OSError):
            for path in folder.glob(".gone-*"):
                shutil.rmtree(path, ignore_errors=True)

    @contextmanager
    def _changing(self) -> Iterator[list[LocalPlayer]]:
        with locked(self._computer.players):
            yield self._everyone()

    def _everyone(self) -> list[LocalPlayer]:
        """A player whose card is lost, or was copied from another, is still given a name."""
        folders = self._computer.player_folders()
        cards = {folder: self._card(folder) for folder in folders}
        found: list[LocalPlayer] = []
        for folder in sorted(folders, key=lambda each: not cards[each].name):
            card = cards[folder]
            removed_on = None if folder == self._computer else card.removed_on
            name = card.name or self.profile_of(folder).name
            found.append(
                LocalPlayer(
                    folder, free_name(name, () if removed_on else _names(found)), removed_on
                )
            )
        return sorted(found, key=lambda each: each.number)

    def _card(self, folder: DataFolder) -> PlayerCard:
        return DocumentFile(folder.card, PLAYER_CARD, self._warn).peek()

    def _write(self, player: LocalPlayer) -> LocalPlayer:
        card = PlayerCard(name=player.name, removed_on=player.removed_on)
        DocumentFile(player.folder.card, PLAYER_CARD, self._warn).update(lambda _: card)
        return player


def find_named(players: list[LocalPlayer], name: str) -> LocalPlayer | None:
    """The latest to be added, if there are two."""
    key = player_key(name)
    return next((each for each in reversed(players) if player_key(each.name) == key), None)


def hero_name(name: str) -> str:
    """A player's name, made short enough for their hero."""
    return name if len(name) <= HERO_NAME_LENGTH else name.split()[0][:HERO_NAME_LENGTH]


def _names(players: list[LocalPlayer]) -> list[str]:
    return [each.name for each in players if not each.removed_on]


def _check_free(name: str, players: list[LocalPlayer]) -> None:
    if holder := find_named([each for each in players if not each.removed_on], name):
        raise GameError(tr("There is already a player called {name}.", name=holder.name))


def _current(player: LocalPlayer, everyone: list[LocalPlayer]) -> LocalPlayer:
    for each in everyone:
        if each.folder == player.folder:
            return each
    raise GameError(tr("{name} is no longer on this computer.", name=player.name))


def _new_profile(name: str, number: int) -> Profile:
    """The heroes are handed out in turn, so that the players' badges differ."""
    heroes = list(hero_names())
    return Profile(name=hero_name(name), hero=heroes[(number - 1) % len(heroes)])
