"""Parses XML within size limits, and explains each mistake in plain words."""

import re
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from tasksorter.content.limits import too_many
from tasksorter.content.syntax import DEEPEST, cut_short, mistake, too_deep
from tasksorter.errors import FileError
from tasksorter.language import message, tr

_MOST_PARTS = 500_000
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_ENDS_EARLY = (
    errors.XML_ERROR_NO_ELEMENTS,
    errors.XML_ERROR_UNCLOSED_TOKEN,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
)
_HINTS = {
    errors.XML_ERROR_TAG_MISMATCH: message("a tag is closed that is not the open one"),
    errors.XML_ERROR_INVALID_TOKEN: message("an & or a < may need writing as &amp; or &lt;"),
}


def parse_xml(text: str) -> Element:
    # Expat refuses a declaration that is not at the very start. Blanks keep the positions.
    text = _DECLARATION.sub(lambda found: re.sub(".", " ", found[0]), text).replace("\x00", "")
    if text.count("=") > _MOST_PARTS:  # a tag's attributes are all read before the builder is told
        raise too_many("parts", _MOST_PARTS)
    parser = DefusedXMLParser(target=_LimitedBuilder())
    try:
        parser.feed(text)
        root: Element = parser.close()
    except ParseError as error:
        cause, (line, column) = errors.messages.get(error.code, ""), error.position
        if cause in _ENDS_EARLY:
            raise cut_short(tr("XML"), text) from None
        raise mistake(tr("XML"), line, column + 1, _HINTS.get(cause, "")) from None
    except DefusedXmlException:
        raise FileError(tr("is XML that declares entities, which no schedule needs")) from None
    return root


class _LimitedBuilder(TreeBuilder):
    _depth = 0
    _elements = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self._elements += 1
        if self._depth > DEEPEST:
            raise too_deep()
        if self._elements > _MOST_PARTS:
            raise too_many("parts", _MOST_PARTS)
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)
