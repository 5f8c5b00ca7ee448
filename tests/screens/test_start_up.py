"""The title is drawn before anything that it does not need is imported or read."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLE_SAVE = Path(__file__).parents[1] / "samples/format-1/save.json"
PROGRAM = """
import os, sys
from tasksorter.cli import main
from tasksorter.engine.startup import load_graphics

load_graphics()
import arcade

def first_frame_shown(window):
    print(*sys.modules, *opened, sep="\\n", flush=True)
    os._exit(0)

opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(details[0]))
arcade.Window.flip = first_frame_shown
main(["--size", "640x360"])
"""
LATER_LIBRARIES = """babel chardet dateutil httpx icalendar miniaudio numpy prism
    python_calamine ssl tomli_w websockets"""
LATER_PACKAGES = "app.classroom app.my_list client diagnostics exchange views.routing"
MOST_OWN_MODULES = 280  # each takes about a millisecond


@pytest.mark.parametrize("returning", [False, True])
def test_the_title_waits_for_no_content_and_no_other_screen(home, returning):
    if returning:
        home.mkdir(exist_ok=True)
        shutil.copy(SAMPLE_SAVE, home)
    command = [sys.executable, "-c", PROGRAM]
    loaded = subprocess.check_output(command, text=True, timeout=120).splitlines()
    own = [name for name in loaded if name.startswith("tasksorter.")]
    assert "tasksorter.views.home.title" in own
    later = {*LATER_LIBRARIES.split(), *(f"tasksorter.{name}" for name in LATER_PACKAGES.split())}
    assert not [name for name in loaded if name in later]
    assert {Path(name).name for name in loaded if name.endswith(".toml")} <= {"captions.toml"}
    assert len(own) <= MOST_OWN_MODULES
    assert [Path(name).name for name in loaded].count("cork-frame.webp") == 1
