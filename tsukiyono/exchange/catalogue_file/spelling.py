from collections import defaultdict

from campaigns.models import Campaign
from campaigns.models.columns import NAME_LENGTH
from sheets.catalogue.entries import items, plain_name
from sheets.models import Outline
from tsukiyono.exchange.catalogue_file import schema
from tsukiyono.exchange.files.naming import by_kind_and_name, told_apart


def respell(campaign: Campaign, file: schema.CatalogueFile) -> None:
    """Spell the file's entries as the campaign does: `wits` is Wits, and ﾊｯｷﾝｸﾞ is ハッキング."""
    known = [
        *by_kind_and_name(items(campaign)),
        *by_kind_and_name(Outline.objects.filter(campaign=campaign)),
    ]
    spellings = {(kind, plain_name(name)): name for kind, name in known}
    by_kind: dict[str, list[schema.Item | schema.Outline]] = defaultdict(list)
    for kind, _label, item in file.items():
        by_kind[kind].append(item)
    for outline in file.outlines.values():
        by_kind[outline.kind].append(outline)
    for of_kind, entries in by_kind.items():
        apart = told_apart([each.name for each in entries], NAME_LENGTH)
        for entry, name in zip(entries, apart, strict=True):
            entry.name = spellings.get((of_kind, plain_name(name)), name)
