import pytest

from tasksorter.cli.alert import alert_command

TEXT = 'No <b>GL</b> & "more"'


@pytest.fixture
def desktop(monkeypatch):
    def install(*programs):
        monkeypatch.setenv("DISPLAY", ":0")
        monkeypatch.setattr("shutil.which", lambda name: name in programs)

    return install


@pytest.mark.parametrize("program", ["zenity", "kdialog", "notify-send"])
def test_linux_uses_what_it_has_and_text_stays_text(desktop, program):
    desktop(program, "xmessage")
    command = alert_command(TEXT, "linux")
    assert command[0] == program
    assert 'No &lt;b&gt;GL&lt;/b&gt; &amp; "more"' in command[-1]


def test_with_no_program_or_no_display_there_is_no_box(desktop, monkeypatch):
    desktop()
    assert alert_command(TEXT, "linux") is None
    desktop("zenity")
    monkeypatch.delenv("DISPLAY")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert alert_command(TEXT, "linux") is None


def test_macos_gets_the_text_as_an_argument_and_not_as_script():
    *_, script, text = alert_command(TEXT, "darwin")
    assert text == TEXT
    assert "more" not in script
