"""Where a large file waits while it is being sent or received."""

from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler, TemporaryFileUploadHandler


def scratch_file() -> IO[bytes]:
    """It has no name, so no crash leaves it behind. The system's own folder is often in memory."""
    return TemporaryFile(dir=settings.DATA)


class ScratchUploadHandler(TemporaryFileUploadHandler):
    def new_file(self, *args: Any, **kwargs: Any) -> None:
        FileUploadHandler.new_file(self, *args, **kwargs)
        self.file: Any = UploadedFile(scratch_file(), self.file_name, self.content_type)

    def upload_interrupted(self) -> None:
        if hasattr(self, "file"):
            self.file.close()
