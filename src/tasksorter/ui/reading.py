"""The words of a branch of the scene, in the order that it was built."""

from collections.abc import Collection, Iterable, Iterator

from tasksorter.engine.labels import Figure, Label
from tasksorter.engine.nodes import Node

_STOPS = ".!?:…"


def words_of(node: Node, *, controls: bool = False, but: Collection[str] = ()) -> Iterator[str]:
    """As `texts_of`, made fit for a voice."""
    return map(unshouted, texts_of(node, controls=controls, but=but))


def texts_of(node: Node, *, controls: bool = False, but: Collection[str] = ()) -> Iterator[str]:
    """What can be seen of it, a text at a time, `but` for some labels, given in lower case."""
    if not (node.visible and node.alpha):
        return
    if described := getattr(node, "described", None):  # a widget, whose module imports this one
        if controls:
            yield described()
    elif node.spoken is not None:
        if words := node.spoken() if callable(node.spoken) else node.spoken:
            yield words
    elif isinstance(node, Label | Figure):
        if any(map(str.isalnum, node.text)) and node.text.casefold() not in but:
            yield node.text
    else:
        for child in node.children:
            yield from texts_of(child, controls=controls, but=but)


def joined(texts: Iterable[str]) -> str:
    """As one phrase, with commas."""
    *first, last = [text for text in texts if text] or [""]
    return " ".join([*(text if text[-1] in _STOPS else f"{text}," for text in first), last])


def unshouted(text: str) -> str:
    """A voice may spell out a word in capitals. Two letters alone are a button, such as LB,
    and a list may be a `spelled` code.
    """
    return text.capitalize() if text.isupper() and len(text) > 2 and ", " not in text else text


def sentences(texts: Iterable[str]) -> str:
    """As one line, with a stop after each so that the voice pauses."""
    return " ".join(
        text if text.rstrip('”"')[-1:] in _STOPS else f"{text}." for text in texts if text
    )


def spelled(code: str) -> str:
    """A character at a time, so that it can be written down."""
    return ", ".join(char for char in code if char.isalnum())
