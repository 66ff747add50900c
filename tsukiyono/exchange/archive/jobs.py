"""Runs an import in a thread of its own, and clears up after one whose process died."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from io import BytesIO
from typing import IO, Any

from django.conf import settings
from django.db import connection
from django.utils import timezone, translation
from filelock import BaseFileLock, FileLock, Timeout

from campaigns.database.locks import writing
from campaigns.models import User
from campaigns.rules.outcomes import Refusal
from tsukiyono.exchange.archive.importing import import_campaign
from tsukiyono.exchange.archive.models import Import
from tsukiyono.hosting.purging import erase
from tsukiyono.views.failures import is_lack_of_room

REMEMBERED = timedelta(days=1)

logger = logging.getLogger(__name__)


def start(user: User, upload: Any, token: str) -> Import:
    """Takes the upload's file, which would otherwise be closed with its request."""
    same = Import.objects.filter(user=user, token=token, file_name=upload.name).exclude(token="")
    if sent_before := same.exclude(state=Import.State.FAILED).first():
        return sent_before
    with ExitStack() as held:
        try:
            held.enter_context(_turn_of(user.pk))
        except Timeout as error:
            raise Refusal("import_running") from error
        file, upload.file = held.enter_context(upload.file), BytesIO()
        with writing():
            _call_interrupted(user.pk)
            job = Import.objects.create(user=user, token=token, file_name=upload.name)
        handed_over = held.pop_all()
    in_background(lambda: _run(job, file, handed_over))
    return job


def _turn_of(user_id: int) -> BaseFileLock:
    """Held for as long as a user's import runs. The system frees it if the process dies."""
    return FileLock(settings.DATA / f"import-{user_id}.lock", blocking=False, thread_local=False)


def in_background(work: Callable[[], None]) -> None:
    language = translation.get_language()

    def run() -> None:
        with closing(connection), translation.override(language):
            work()

    threading.Thread(target=run, name="import", daemon=True).start()


def _run(job: Import, file: IO[bytes], held: ExitStack) -> None:
    with held:
        try:
            import_campaign(job.user, file, job)
        except Exception as error:
            refusal = _as_refusal(error)
            with writing():
                job.fail(refusal)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    logger.error("An import failed", exc_info=error)
    return Refusal("import_has_no_room" if is_lack_of_room(error) else "import_failed")


def _call_interrupted(user_id: int) -> None:
    for job in Import.running().filter(user=user_id):
        job.fail(Refusal("import_interrupted"))


def sweep() -> None:
    for user_id in set(Import.running().values_list("user", flat=True)):
        with suppress(Timeout), _turn_of(user_id), writing():
            _call_interrupted(user_id)
    for job in Import.objects.filter(state=Import.State.FAILED).select_related("campaign"):
        if job.campaign:
            erase(job.campaign)
    old = Import.objects.filter(begun_at__lt=timezone.now() - REMEMBERED)
    if over := list(old.exclude(state=Import.State.RUNNING).values_list("pk", flat=True)):
        with writing():
            Import.objects.filter(pk__in=over).delete()
