"""The voice's thread, over stand-ins for Speech Dispatcher and for Prism."""

import importlib
import socket
import sys
import threading
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tasksorter.speech import dispatcher
from tasksorter.speech.system_voice import SystemVoice
from tasksorter.speech.voice import Line, plain


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class StandIn:
    """Answers SSIP as Speech Dispatcher 0.11 does. A message ends when `finish` is called."""

    def __init__(self):
        self.commands, self.texts, self.answering = [], [], True

    def connect(self):
        ours, self.socket = socket.socketpair()
        ours.settimeout(dispatcher._ANSWER_SECONDS)
        threading.Thread(target=self._serve, args=[self.socket], daemon=True).start()
        return ours

    def finish(self, code=702, number=None):
        number = number or len(self.texts)
        self.socket.sendall(f"{code}-{number}\r\n{code}-1\r\n{code} END\r\n".encode())

    def _serve(self, connection):
        with connection, connection.makefile("rb") as file, suppress(OSError):
            lines = (line.decode().removesuffix("\r\n") for line in file)
            for command in lines:
                self.commands.append(command)
                if command == "SPEAK":
                    connection.sendall(b"230 OK RECEIVING DATA\r\n")
                    body = iter(lines.__next__, ".")
                    self.texts.append("\n".join(line.removeprefix(".") for line in body))
                    connection.sendall(f"225-{len(self.texts)}\r\n225 OK QUEUED\r\n".encode())
                elif self.answering:
                    connection.sendall(b"200 OK\r\n")


@pytest.fixture
def service(monkeypatch):
    service = StandIn()
    monkeypatch.setattr(dispatcher, "_connect", service.connect)
    return service


@pytest.fixture
def voice(service):
    voice = SystemVoice(dispatcher.Dispatcher)
    yield voice
    voice.close()


def spoken(voice, text, language="en"):
    voice.say(line := Line(plain(text), language))
    until(lambda: line.begun or voice.failed)
    return line


def test_nothing_starts_until_the_first_line(service):
    threads = threading.active_count()
    SystemVoice(dispatcher.Dispatcher).close()
    assert threading.active_count() <= threads
    assert service.commands == []


def test_a_line_ends_when_the_service_says_so_and_the_next_cuts_it_off(service, voice):
    first = spoken(voice, "First")
    second = spoken(voice, "Segunda", "es_MX")
    assert service.commands[-3:] == ["CANCEL self", "SET self LANGUAGE es-MX", "SPEAK"]
    service.finish(703, number=1)
    service.finish()
    until(lambda: second.ended)
    assert not first.ended
    spoken(voice, "Tercera", "es_MX")
    assert service.commands[-2:] == ["SPEAK", "SPEAK"]


def test_a_users_text_cannot_give_commands(service, voice):
    for text in (". ", "..", "a\r\n.\r\nSET all VOLUME -100", ".\nQUIT"):
        spoken(voice, f"{text} é")
    assert service.texts == [". é", ".. é", "a . SET all VOLUME -100 é", ". QUIT é"]
    assert "SET self SSML_MODE off" in service.commands
    assert not [command for command in service.commands if "VOLUME" in command or "QUIT" in command]


def test_a_service_that_died_is_connected_to_again(service, voice):
    line = spoken(voice, "First")
    service.finish()
    until(lambda: line.ended)
    service.socket.shutdown(socket.SHUT_RDWR)
    assert spoken(voice, "Second").begun
    assert service.texts == ["First", "Second"]


def test_a_service_that_hangs_fails_on_the_voices_thread(service, voice, monkeypatch):
    monkeypatch.setattr(dispatcher, "_ANSWER_SECONDS", 0.05)
    service.answering = False
    assert not spoken(voice, "Anyone there?").begun


def test_say_and_close_return_while_the_service_is_stuck():
    entered, release = threading.Event(), threading.Event()
    voice = SystemVoice(lambda: entered.set() or release.wait())
    voice.say(Line("First", "en"))
    assert entered.wait(20)
    voice.say(Line("Second", "en"))
    voice.close()
    assert not voice.failed
    release.set()


def test_the_tests_have_no_voice():
    assert not spoken(SystemVoice(), "Hello").begun


class PrismError(Exception):
    pass


@pytest.fixture
def prism_voice(monkeypatch):
    """Makes a voice over a backend with the names of prismatoid 0.18."""

    def make(backend):
        context = SimpleNamespace(create_best=lambda: backend)
        prism = SimpleNamespace(Context=lambda: context, PrismError=PrismError)
        monkeypatch.setitem(sys.modules, "prism", prism)
        module = importlib.reload(importlib.import_module("tasksorter.speech.screen_readers"))
        return SystemVoice(module.Prism)

    return make


def test_a_system_voice_takes_the_games_language_and_reports_its_end(prism_voice):
    said, features = [], SimpleNamespace(supports_output=False, supports_is_speaking=True)
    backend = SimpleNamespace(features=features, speak=said.append, stop=list, speaking=True)
    backend.voices_count, backend.voice = 3, 1
    backend.get_voice_language = ["en-GB", "en-US", "es-MX"].__getitem__
    voice = prism_voice(backend)
    spoken(voice, "Hello")
    assert backend.voice == 1
    line = spoken(voice, "Hola", "es")
    backend.speaking = False
    until(lambda: line.ended)
    assert (said, backend.voice) == (["Hello", "Hola"], 2)
    voice.close()


def test_a_screen_reader_that_tells_nothing_is_given_the_usual_time(prism_voice):
    class Reader:
        features = SimpleNamespace(supports_output=True, supports_is_speaking=False)
        output = (said := []).append

        def __getattr__(self, name):
            raise PrismError

    voice = prism_voice(Reader())
    line = spoken(voice, "Go")
    until(lambda: line.ended)
    assert spoken(voice, "On").begun
    assert Reader.said == ["Go", "On"]
    voice.close()
