"""Pads as pyglet's macOS back end builds them, with the layouts that Arcade adds."""

import runpy
import sys
import warnings
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from support.back_ends import CAN_GO
from support.pyglet_input import PYGLET, lift, pyglet
from tasksorter.engine.input.controllers import Controllers
from tasksorter.systems import pads

ARCADE = Path(find_spec("arcade").origin).parent
DUALSENSE, XBOX_SERIES = (0x054C, 0x0CE6), (0x045E, 0x0B13)
BUTTON, AXIS = 2, 1
SYSTEMS = {"darwin": "Mac OS X", "win32": "Windows", "linux": "Linux"}


@pytest.fixture
def base():
    from pyglet.input import base

    return base


@pytest.fixture
def loaded(monkeypatch, base):
    """pyglet's list of layouts on a system, once Arcade has been imported."""
    from pyglet.input import controller

    def load(platform):
        with monkeypatch.context() as system:
            system.setattr(pyglet, "compat_platform", platform)
            layouts = runpy.run_path(str(PYGLET / "input/controller_db.py"))["mapping_list"]
        monkeypatch.setattr(controller, "mapping_list", layouts)
        added = (ARCADE / "resources/system/gamecontrollerdb.txt").read_text("utf-8")
        controller.add_mappings_from_string(added)
        return layouts, controller

    return load


@pytest.fixture
def hid(loaded, base):
    layouts, controller = loaded("darwin")
    hid = lift(
        "input/macos/darwin_hid.py",
        "HIDDevice PygletDevice _create_controller _axis_names kIOHIDElementTypeInput_Misc "
        "kIOHIDElementTypeInput_Button kIOHIDElementTypeInput_Axis",
        **{
            name: getattr(base, name) for name in ("Device", "Controller", "Button", "AbsoluteAxis")
        },
        _button_names={},
        warnings=warnings,
        get_mapping=controller.get_mapping,
        create_guid=controller.create_guid,
    )
    hid.layouts = layouts
    return hid


def mend(hid):
    with (
        patch.object(sys, "platform", "darwin"),
        patch.dict(sys.modules, {"pyglet.input.macos.darwin_hid": hid}),
        patch.object(sys.modules["pyglet.input.controller_db"], "mapping_list", hid.layouts),
    ):
        pads.fix_pads()


def mac_pad(hid, model, version):
    """Sticks, a hat, the two triggers' pedals, 15 buttons and a battery level."""
    parts = [(AXIS, 1, usage, 255) for usage in (0x30, 0x31, 0x32, 0x35)]
    parts += [(AXIS, 1, 0x39, 7), (AXIS, 2, 0xC4, 255), (AXIS, 2, 0xC5, 255), (AXIS, 6, 0x20, 255)]
    parts += [(BUTTON, 9, usage, 1) for usage in range(1, 16)]
    device = object.__new__(hid.HIDDevice)
    vars(device).update(
        vendorID=model[0],
        productID=model[1],
        versionNumber=version,
        product="Pad",
        transport="Bluetooth Low Energy",
        value_observers=set(),
        conforms_to=lambda *usage: usage == (1, 5),
        open=lambda exclusive: None,
        get_value=lambda element: None,
        elements=[
            SimpleNamespace(
                type=kind,
                usagePage=page,
                usage=usage,
                cookie=(page, usage),
                logicalMin=0,
                logicalMax=most,
                isRelative=False,
                name=None,
            )
            for kind, page, usage, most in parts
        ],
    )
    return hid._create_controller(device, None)


def report(pad, page, usage, value):
    element = SimpleNamespace(cookie=(page, usage))
    pad.device.device_value_changed(None, SimpleNamespace(element=element, intvalue=value))


def presses(pad):
    pressed = []
    controllers = Controllers(lambda name, down: down and pressed.append(name), lambda: None)
    controllers.on_connect(pad)
    pad.listener = controllers  # pyglet holds its handlers weakly
    return pressed


@pytest.mark.parametrize(
    ("model", "version", "a", "left_shoulder"), [(DUALSENSE, 0, 2, 5), (XBOX_SERIES, 0x0523, 1, 7)]
)
def test_a_mac_takes_a_pad_whose_firmware_is_not_listed(hid, model, version, a, left_shoulder):
    hid.layouts[:] = pads.layouts_for("darwin", hid.layouts)
    with warnings.catch_warnings(action="ignore"):
        assert mac_pad(hid, model, version) is None, CAN_GO
    mend(hid)
    pad = mac_pad(hid, model, version)
    pressed = presses(pad)
    report(pad, 9, a, 1)
    report(pad, 9, left_shoulder, 1)
    report(pad, 1, 0x39, 0)
    assert pressed == ["a", "leftshoulder", "dpup"]


def test_a_mac_leaves_out_a_model_that_nobody_lists(hid):
    mend(hid)
    with pytest.warns(UserWarning, match="no controller mappings"):
        assert mac_pad(hid, (0xFFFE, 0xFFFE), 1) is None


def test_a_battery_report_on_a_mac_is_no_error(hid):
    pad = mac_pad(hid, XBOX_SERIES, 0x0509)
    pressed = presses(pad)
    try:
        report(pad, 6, 0x20, 80)
    except KeyError:
        mend(hid)
    else:
        pytest.fail(CAN_GO)
    report(pad, 6, 0x20, 80)
    report(pad, 2, 0xC5, 255)
    assert pressed == ["lefttrigger"]


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_a_pad_gets_the_layout_of_this_system(loaded, platform):
    layouts, _ = loaded(platform)
    ours = {layout[:32] for layout in layouts if f"platform:{SYSTEMS[platform]}," in layout}

    def systems_used(layouts):
        first = {layout[:32]: layout for layout in reversed(layouts)}
        return {first[guid].partition("platform:")[2].strip(",") for guid in ours}

    assert len(systems_used(layouts)) > 1, CAN_GO
    assert systems_used(pads.layouts_for(platform, layouts)) == {SYSTEMS[platform]}


@pytest.mark.parametrize(
    ("axis", "least", "rest", "pulled"),
    [("a0", -255, -255, 255), ("a0~", 0, 255, 0), ("+a0", 0, 128, 255), ("-a0", 0, 128, 0)],
)
def test_every_kind_of_trigger_presses_once_a_pull(base, axis, least, rest, pulled):
    from pyglet.input.controller import _parse_mapping

    control = base.AbsoluteAxis("z", least, 255)
    device = SimpleNamespace(get_controls=lambda: [control], open=lambda *_: None)
    pad = base.Controller(device, _parse_mapping(f"0,Pad,lefttrigger:{axis}"))
    pressed = presses(pad)
    control.value = rest
    assert pad.lefttrigger != pytest.approx(0, abs=0.1), CAN_GO
    assert pressed == []
    for value in (pulled, rest, pulled):
        control.value = value
    assert pressed == ["lefttrigger"] * 2
