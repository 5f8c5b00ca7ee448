"""A player with the screen off: keys go in, and only the spoken lines come out."""

from pyglet.window import key

_QUIET_SECONDS = 0.8


class Listener:
    def __init__(self, driver):
        self.heard = []
        self._driver = driver

    def press(self, symbol):
        self._driver.key(symbol)
        return self.listen()

    def listen(self):
        """All that is said until the voice has been quiet for a moment, as one text."""
        driver, lines, quiet_since = self._driver, [], self._driver.seconds
        while driver.seconds < quiet_since + _QUIET_SECONDS:
            driver.frame(0.1)
            lines += (new := driver.voice.take())
            quiet_since = driver.seconds if new or driver.voice.is_speaking else quiet_since
        self.heard += lines
        return " ".join(lines)

    def wait_for(self, words, said=""):
        for _ in range(20):
            if words in said:
                return said
            said += " " + self.listen()
        raise AssertionError(f"never heard {words!r} after {self.heard[-5:]}")

    def choose(self, words):
        """Tabs round to the control whose name starts with these words, and presses it."""
        for _ in range(40):
            if self.press(key.TAB).startswith(words):
                return self.press(key.ENTER)
        raise AssertionError(f"no control is called {words!r} in {self.heard[-40:]}")
