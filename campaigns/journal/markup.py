"""The two marks that users' prose may hold: ruby, and web addresses. All else stays text."""

import re
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.rules.ruby import RUBY, base_and_reading

_ADDRESS_SIGN = r"[-A-Za-z0-9._~:/?#\[\]@!$&'()*+,;=%]"
# Japanese runs on with no space. It is part of an address only as a whole name: /wiki/月夜野.
_JAPANESE_NAME = r"(?<=[/=#_(])[々ァ-ヺ一-鿿][々ぁ-ゖァ-ヺー一-鿿]*"
_ADDRESS = rf"(?P<address>(?ai:https?)://[A-Za-z0-9\[](?:{_ADDRESS_SIGN}|{_JAPANESE_NAME})*)"
_MARK = re.compile(f"{RUBY}|{_ADDRESS}")
_OPENERS = {")": "(", "]": "["}


def prose(text: str) -> SafeString:
    """As HTML. Without its tags, ruby reads 改札鋏（かいさつばさみ）."""
    pieces, done = [], 0
    for mark in _MARK.finditer(text):
        pieces.append(escape(text[done : mark.start()]))
        if mark["address"]:
            address = _without_punctuation(mark["address"])
            pieces.append(_link(address))
            done = mark.start() + len(address)
        else:
            pieces.append(_ruby(*base_and_reading(mark[0])))
            done = mark.end()
    return SafeString("".join(pieces) + escape(text[done:]))


def without_readings(html: str) -> str:
    return re.sub("<rp>（</rp><rt>[^<]*</rt><rp>）</rp>", "", html)


def _ruby(base: str, reading: str) -> str:
    return format_html("<ruby>{}<rp>（</rp><rt>{}</rt><rp>）</rp></ruby>", base, reading)


def _link(address: str) -> str:
    return format_html('<a href="{0}" target="_blank" rel="noopener noreferrer">{0}</a>', address)


def _without_punctuation(address: str) -> str:
    """It ends before a bracket that it did not open, and before the sentence's full stop."""
    opened: list[str] = []
    for place, sign in enumerate(address):
        if sign in _OPENERS.values():
            opened.append(sign)
        elif sign in _OPENERS and not (opened and opened.pop() == _OPENERS[sign]):
            address = address[:place]
            break
    return address.rstrip(".,:;!?'*([")
