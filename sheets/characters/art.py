"""Which standing art the table has seen. Only a GM or its owner may fetch the rest."""

from collections.abc import Iterable

from campaigns.database.readings import reading
from campaigns.journal.acts import Act
from campaigns.models import Campaign, Upload


@reading
def unseen(campaign: Campaign) -> frozenset[str]:
    pictures = Upload.objects.filter(campaign=campaign, purpose=Upload.Purpose.ART, seen=False)
    return frozenset(pictures.values_list("key", flat=True))


def show(act: Act, keys: Iterable[str]) -> None:
    """For good: no undo can take a picture off the screens that have had it."""
    wanted = set(filter(None, keys))
    if new := wanted and wanted & unseen(act.campaign):
        for upload in Upload.objects.filter(campaign=act.campaign, key__in=new):
            act.update(upload, seen=True)
