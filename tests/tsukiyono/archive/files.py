"""Archives as bytes, and as a dictionary of files to look into or to spoil."""

import json
from io import BytesIO
from unittest import mock
from zipfile import ZIP_DEFLATED

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from campaigns.models import User
from tests.zips import unzipped, zipped
from tsukiyono.exchange.archive import jobs
from tsukiyono.exchange.archive.exporting import export_campaign
from tsukiyono.exchange.archive.importing import import_campaign


def exported(gm):
    return b"".join(export_campaign(gm))


def newcomer(language="en", *, trusted=True):
    """The browser of someone who is in no campaign."""
    client = Client(headers={"accept-language": language})
    client.user = User.objects.create(name="Kaguya", trusted=trusted)
    client.force_login(client.user, "django.contrib.auth.backends.ModelBackend")
    return client


def upload(client, content, **fields):
    """What the import's page answers once it is over. Another thread would not see our rows."""
    file = SimpleUploadedFile("campaign.zip", content)
    with mock.patch.object(jobs, "in_background", lambda work: work()):
        response = client.post(reverse("archive-import"), {"archive": file, **fields})
    is_begun = response.get("Location", "").startswith(reverse("archive-import"))
    return client.get(response.url) if is_begun else response


class Files(dict):
    def __init__(self, content):
        super().__init__(unzipped(content))

    def zipped(self, compression=ZIP_DEFLATED):
        return zipped(self, compression)

    @property
    def manifest(self):
        return json.loads(self["manifest.json"])

    def edit_manifest(self, **values):
        self["manifest.json"] = json.dumps(self.manifest | values)

    def claim(self, label, count):
        self.edit_manifest(rows=self.manifest["rows"] | {label: count})

    def rows(self, label):
        return [json.loads(line) for line in self[f"rows/{label}.jsonl"].splitlines()]

    def set_rows(self, label, rows):
        self[f"rows/{label}.jsonl"] = "".join(f"{json.dumps(row)}\n" for row in rows)
        self.claim(label, len(rows))

    def edit(self, label, /, **values):
        """Change the last row."""
        *rows, last = self.rows(label)
        self.set_rows(label, [*rows, last | values])


def imported(content):
    """The GM's seat in the copy that a newcomer makes of this archive."""
    return import_campaign(User.objects.create_user("Kaguya"), BytesIO(content))
