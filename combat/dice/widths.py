"""Reading what was typed with a Japanese input method switched on.

Both functions swap one character for one, so a position in the result is also a position in
the typed text. NFKC and str.upper() do not, and they would make `²` and `ſ` part of a command.
"""

from string import ascii_lowercase, ascii_uppercase

_FULL_WIDTH_OFFSET = ord("！") - ord("!")
_NARROW = {code + _FULL_WIDTH_OFFSET: code for code in range(ord("!"), ord("~") + 1)}
_NARROW |= str.maketrans("−ー", "--")  # What input methods make of the minus key.
_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)


def narrow(text: str) -> str:
    return text.translate(_NARROW)


def fold(text: str) -> str:
    """Narrow and in capitals: the form in which commands are recognised."""
    return narrow(text).translate(_CAPITALS)
