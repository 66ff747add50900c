"""The zip in which a file travels, with its pictures and music beside it."""

import posixpath
import unicodedata
from collections.abc import Callable, Collection, Mapping
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from campaigns.media.uploads import MEGABYTE
from campaigns.models import Blob, Upload
from tsukiyono.exchange import zips
from tsukiyono.exchange.archive.layout import MANIFEST
from tsukiyono.exchange.files.problems import BadFile, problem

MOST_FILES = 10_000
SIGNATURE = b"PK\x03\x04"
EXTENSIONS = {"mpeg": "mp3", "mp4": "m4a"}  # Where that is not the content type's own word.

Folder = Callable[[str], bytes | None]
"""Gives the content at a path, if there is any."""


def path_of(upload: Upload) -> str:
    """In ASCII, which every tool that zips spells alike."""
    folder = "music" if upload.purpose == Upload.Purpose.MUSIC else "pictures"
    kind = upload.content_type.partition("/")[2]
    return f"{folder}/{upload.key}.{EXTENSIONS.get(kind, kind)}"


def pack(texts: Mapping[str, bytes], uploads: Collection[Upload], most_megabytes: int) -> bytes:
    size = sum(map(len, texts.values())) + sum(each.size for each in uploads)
    _require_size(size, most_megabytes)
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as bundle:
        for name, text in texts.items():
            bundle.writestr(name, text)
        for upload in uploads:
            content = bytes(Blob.objects.get(upload=upload).content)
            bundle.writestr(path_of(upload), content, ZIP_STORED)
    return file.getvalue()


class Bundle:
    def __init__(self, file: ZipFile) -> None:
        self._zip = file
        entries = {_composed(each.filename): each for each in file.infolist() if not each.is_dir()}
        self.names = {name: each for name, each in entries.items() if not _is_litter(name)}

    def named(self, name: str) -> list[str]:
        """If it was unzipped, edited and zipped again, all of it is inside a folder."""
        return [path for path in self.names if posixpath.basename(path) == name]

    def beside(self, text: str) -> Folder:
        def content_at(path: str) -> bytes | None:
            name = _composed(posixpath.join(posixpath.dirname(text), path))
            return self.read(name) if name in self.names else None

        return content_at

    def read(self, name: str) -> bytes:
        if self.names[name].compress_type not in zips.BOUNDED:
            raise BadFile(problem((), "damaged_zip"))
        try:
            with self._zip.open(self.names[name]) as file:
                return zips.read_whole(file)
        except zips.BROKEN:
            raise BadFile(problem((), "damaged_zip")) from None


def opened(upload: IO[bytes], most_megabytes: int) -> Bundle | None:
    """Nothing, if it is no zip."""
    is_a_zip = upload.read(len(SIGNATURE)) == SIGNATURE
    upload.seek(0)
    if not is_a_zip:
        return None
    too_many = BadFile(problem((), "too_many_files", most=MOST_FILES))
    try:
        file = ZipFile(zips.Capped(upload, MOST_FILES, too_many))
    except zips.BROKEN:
        raise BadFile(problem((), "damaged_zip")) from None
    if len(file.infolist()) > MOST_FILES:
        raise too_many
    bundle = Bundle(file)
    if bundle.named(MANIFEST) and any(name.endswith(".jsonl") for name in bundle.names):
        raise BadFile(problem((), "is_an_archive"))
    _require_size(sum(each.file_size for each in file.infolist()), most_megabytes)
    return bundle


def _require_size(size: int, most_megabytes: int) -> None:
    if size > most_megabytes * MEGABYTE:
        raise BadFile(problem((), "unpacks_too_big", most=most_megabytes))


def _composed(path: str) -> str:
    """A Mac spells ド in two characters, and Windows writes a backslash."""
    return unicodedata.normalize("NFC", posixpath.normpath(path.replace("\\", "/")))


def _is_litter(path: str) -> bool:
    """macOS puts one of these beside each file."""
    return posixpath.basename(path).startswith("._")
