"""Whom the party has met, and where a member could read of them."""

from combat.memory.whos_who.people import whos_who
from tests.tsukiyono.logs.files import download

PAGE = ("whos-who",)


def met(cast):
    return {each.seen.name: each for each in whos_who(cast.campaign)}


def everywhere(cast, who):
    pages = [PAGE, ("shelf",), ("memory-people",), ("memory-look-up",), ("sheet", "aya")]
    pages += [("met", each.key) for each in whos_who(cast.campaign)]
    return "".join([*(str(who.page(*each)) for each in pages), download(who, "book").text])


def rest(cast):
    cast.end()
    cast.confirm("aya", "ren")
