"""The answer to a request that failed. It asks nothing of the database, which may be the cause."""

import errno
import sqlite3
import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

_FULL_FILE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# SQLite calls it an I/O error when what fails to grow is its index, or a quota is the cause.
_FULL_SQLITE = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
_FULL_POSTGRESQL = "53100"


def server_error(request: HttpRequest) -> HttpResponse:
    if not is_lack_of_room(sys.exception()):
        return HttpResponse(render_to_string("500.html"), status=500)
    message = _("The server's disk is full, so nothing was changed. Ask the host to make room.")
    return HttpResponse(render_to_string("500.html", {"message": message}), status=507)


def is_lack_of_room(error: BaseException | None) -> bool:
    return error is not None and (
        getattr(error, "errno", None) in _FULL_FILE
        or getattr(error, "sqlite_errorcode", None) in _FULL_SQLITE
        or getattr(error, "sqlstate", None) == _FULL_POSTGRESQL
        or is_lack_of_room(error.__cause__ or error.__context__)
    )
