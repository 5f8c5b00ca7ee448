"""Games without windows that talk to real servers, on the real clock."""

from contextlib import ExitStack

from support.cores import notices
from support.servers import PASSWORD, new_name, wait_for
from tasksorter.app.core import Core
from tasksorter.app.online.environment import Timings
from tasksorter.app.online.lobby import Phase
from tasksorter.diagnostics.bots import corner_for
from tasksorter.storage.folder import DataFolder

BRISK = Timings(
    upload_after=0.01,
    history_after=0.01,
    list_watch_every=0.02,
    first_retry=0.05,
    ticket_every=0.02,
    redial_after=0.05,
)


class Device:
    """While `think_ms` is set it plays any duel that it is in, and keeps the events."""

    def __init__(self, house, folder):
        self.house, self.folder = house, DataFolder(folder)
        self.think_ms, self.sorts_right, self.events = None, True, []
        self.frozen = False
        self.open()

    def open(self, transport=None):
        self.core = Core(self.folder, transport=transport)
        self._attach()

    def switch(self, player):
        self.core.switch(player)
        self._attach()

    def _attach(self):
        self.online = self.core.online
        self.online.env.timings = BRISK
        self.account, self.boards, self.lobby = (
            self.online.account,
            self.online.boards,
            self.online.lobby,
        )

    def restart(self):
        self.core.close()
        self.open()

    def crash(self):
        """The game goes without a word to the server, and is started again."""
        self.online.env.transport.close()
        self.core.worker.close()
        self.open()

    def frame(self):
        if self.frozen:
            return
        self.online.update()
        if run := self.lobby.run:
            self.events += run.tick()
            hand = run.round.hand
            if self.think_ms and hand and run.clock.now_ms() - hand.dealt_ms >= self.think_ms:
                self.events += run.move(corner_for(hand, right=self.sorts_right))

    def settle(self):
        self.house.until(lambda: not self.online.pending)
        self.core.worker.wait()
        return self.account.state

    def do(self, action, *arguments, **options):
        getattr(self.account, action)(*arguments, **options)
        return self.settle()

    def sign_up(self, address, name=None):
        return self._enter("sign_up", address, name or new_name())

    def sign_in(self, address, name):
        return self._enter("sign_in", address, name)

    def notices(self):
        return notices(self.core.worker)

    def _enter(self, action, address, name):
        assert self.do("connect", address).problem is None
        state = self.do(action, name, PASSWORD)
        assert state.problem is None
        return state


class House(ExitStack):
    """Makes devices, runs all their frames, and closes them."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self.devices = []

    def device(self, name=None):
        device = Device(self, self._folder / (name or f"device-{len(self.devices)}"))
        self.devices.append(device)
        self.callback(lambda: device.core.close())
        return device

    def until(self, condition):
        def after_a_frame():
            for device in self.devices:
                device.frame()
            return condition()

        return wait_for(after_a_frame)

    def rivals(self, address, other_address=None):
        """Two signed-in devices, in a room's duel."""
        ann, bob = self.device(), self.device()
        ann.sign_up(address)
        bob.sign_up(other_address or address)
        ann.lobby.host()
        bob.lobby.join(self.until(lambda: ann.lobby.state.room))
        self.until(lambda: ann.lobby.state.phase is bob.lobby.state.phase is Phase.MATCHED)
        return ann, bob
