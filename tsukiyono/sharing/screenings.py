"""All that a link serves, made in one pass and kept, so that a visitor cannot make it again."""

import json
import threading
import zlib
from dataclasses import dataclass

from django.core.cache import cache
from django.db.models import Max
from django.utils.translation import get_language

from campaigns.database.readings import snapshot
from campaigns.models import Change, Entry, GameSession
from campaigns.rules.audiences import ANYONE
from combat.models import Figure, Mood, Pose, Scene, ScriptMove, Table
from combat.replay.contents import Contents
from combat.replay.reel import Reel, Spool
from tsukiyono.sharing.retelling import Retelling
from tsukiyono.sharing.ways_in import without_ways_in

KEPT_FOR = 24 * 60 * 60
# A later game session writes these all evening. What touches this one's rows amends an entry of it.
OF_PLAY = {
    model._meta.db_table for model in (Entry, Change, Table, Figure, Scene, Mood, Pose, ScriptMove)
}

_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Screening:
    contents: Contents
    files: frozenset[str]  # The keys of the uploads that it shows, which alone it may serve.
    packed_spools: list[bytes]

    def spool(self, number: int) -> bytes:
        """As JSON."""
        return zlib.decompress(self.packed_spools[number])


def screening_of(session: GameSession, root: str) -> Screening:
    """In the active language, with its files under that path."""
    key, version = f"screening:{get_language()}:{root}", _version(session)
    if screening := _kept(key, version):
        return screening
    with _one_at_a_time:
        if not (screening := _kept(key, version)):
            screening = _make(session, root)
            cache.set(key, (version, screening), KEPT_FOR)
    return screening


def _kept(key: str, version: object) -> Screening | None:
    its_version, screening = cache.get(key, (None, None))
    return screening if its_version == version else None


def _version(session: GameSession) -> object:
    amended = Entry.objects.filter(game_session=session).aggregate(Max("revision"))
    stamps = session.campaign.stamps
    return amended, {table: stamps[table] for table in stamps.keys() - OF_PLAY}


def _make(session: GameSession, root: str) -> Screening:
    files: set[str] = set()

    def address(kind: str, key: str) -> str:
        files.add(key)
        return f"{root}files/{key}/"

    def cleaned(html: str) -> str:
        return without_ways_in(html, session.campaign.key)

    def packed(spool: Spool) -> bytes:
        pieces = list(map(cleaned, spool["pieces"]))
        return zlib.compress(json.dumps(spool | {"pieces": pieces}, ensure_ascii=False).encode())

    with snapshot():
        reel = Reel(session, ANYONE, address, Retelling(session))
        contents, spools = reel.contents(), list(map(packed, reel.spools()))
    contents.cues = [cue._replace(label=cleaned(cue.label)) for cue in contents.cues]
    return Screening(contents, frozenset(files), spools)
