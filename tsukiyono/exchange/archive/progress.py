from collections.abc import Iterator
from functools import cached_property
from time import monotonic
from typing import IO

from django.db.models import Model

from campaigns.database.locks import writing
from campaigns.models import Upload
from sheets.models import Character
from tsukiyono.exchange.archive import layout
from tsukiyono.exchange.archive.models import Import
from tsukiyono.exchange.archive.reading import Archive, Batch

PASSES = 2  # One to check it, and one to load it.
ROWS_AN_UPLOAD, ROWS_A_SHEET = 200, 2000  # So many rows take about as long as one of these.
REPORT_SECONDS = 0.5


class WatchedArchive(Archive):
    """Tells an import's page how far it has come."""

    def __init__(self, file: IO[bytes], job: Import) -> None:
        self._job, self._rows_read, self._reported_at = job, 0, monotonic()
        super().__init__(file)

    def batches(self, model: type[Model]) -> Iterator[Batch]:
        for batch in super().batches(model):
            yield batch
            self._advance(len(batch))

    def read(self, name: str, most_megabytes: int) -> bytes:
        if name.startswith(layout.upload_file("")):
            self._advance(ROWS_AN_UPLOAD)
        return super().read(name, most_megabytes)

    def note_tried(self, model: type[Model]) -> None:
        """The pages of one such row have been made."""
        self._advance(ROWS_A_SHEET if model is Character else 0)

    def _advance(self, rows: int) -> None:
        self._rows_read += rows
        if monotonic() - self._reported_at < REPORT_SECONDS:
            return
        with writing():
            self._job.note(percent=min(100 * self._rows_read // self._whole, 99))
        self._reported_at = monotonic()

    @cached_property
    def _whole(self) -> int:
        counts = self.manifest.rows
        uploads, sheets = (counts.get(each._meta.label_lower, 0) for each in (Upload, Character))
        return (
            PASSES * (sum(counts.values()) + ROWS_AN_UPLOAD * uploads) + ROWS_A_SHEET * sheets + 1
        )
