"""An Xbox 360 pad made of pyglet's own classes, worked by setting its raw controls."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device

_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder"),
    *("back", "start", "guide", "leftstick", "rightstick"),
)
_AXES = ("leftx", "lefty", "lefttrigger", "rightx", "righty", "righttrigger")
_HAT = {"dpleft": (0, -1), "dpright": (0, 1), "dpup": (1, -1), "dpdown": (1, 1)}
_STICK_END = 32767


def _mapping():
    from pyglet.input.controller import _parse_mapping

    fields = [
        *(f"{name}:b{index}" for index, name in enumerate(_BUTTONS)),
        *(f"{name}:a{index}" for index, name in enumerate(_AXES)),
        *("dpup:h0.1", "dpright:h0.2", "dpdown:h0.4", "dpleft:h0.8"),
    ]
    return _parse_mapping(",".join(["0" * 32, "Test pad", *fields]))


class _Hardware(Device):
    def __init__(self):
        super().__init__(None, "Test pad")
        self.buttons = [Button(f"b{index}") for index in range(len(_BUTTONS))]
        self.axes = [
            AbsoluteAxis(name, *((0, 255) if "z" in name else (-_STICK_END - 1, _STICK_END)))
            for name in ("x", "y", "z", "rx", "ry", "rz")
        ]
        self.hat = [AbsoluteAxis("hat_x", -1, 1), AbsoluteAxis("hat_y", -1, 1, inverted=True)]

    def get_controls(self):
        return self.buttons + self.axes + self.hat


class Pad:
    def __init__(self, driver):
        self.rumbles = []
        self._driver = driver
        self._hardware = _Hardware()
        self._controller = Controller(self._hardware, _mapping())
        self._controller.rumble_play_strong = lambda *pulse: self.rumbles.append(pulse)

    def plug_in(self):
        self._driver.loop.input.controllers.on_connect(self._controller)
        return self

    def unplug(self):
        self._driver.loop.input.controllers.on_disconnect(self._controller)

    def hold(self, name, down=True):
        """`name` is pyglet's: a, b, start, leftshoulder, lefttrigger, dpup and so on."""
        if name in _HAT:
            axis, value = _HAT[name]
            self._hardware.hat[axis].value = value if down else 0
        elif name in _AXES:
            self._hardware.axes[_AXES.index(name)].value = 255 if down else 0
        else:
            self._hardware.buttons[_BUTTONS.index(name)].value = int(down)

    def press(self, *names, then_wait=0.05):
        for name in names:
            self.hold(name)
            self.hold(name, down=False)
            self._driver.wait(then_wait)

    def lean(self, x, y):
        """The left stick, with y down."""
        for axis, share in zip(self._hardware.axes, (x, y), strict=False):
            axis.value = round(share * _STICK_END)
        self._driver.frame()
