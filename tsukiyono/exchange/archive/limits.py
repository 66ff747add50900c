"""How much an archive may hold. All are well above a campaign of many years."""

from django.db.models import Model

from campaigns.models import Change, Entry, Member

MOST_MEGABYTES = 400
MOST_UNPACKED_MEGABYTES = 1_000
MOST_FILES = 10_000
MOST_ROW_MEGABYTES = 4
MOST_UPLOAD_MEGABYTES = 50  # For one upload. The campaign's limit on all of them holds too.

MOST_ROWS: dict[type[Model], int] = {Entry: 500_000, Change: 2_000_000, Member: 1_000}
MOST_OTHER_ROWS = 100_000


def most_rows(model: type[Model]) -> int:
    return getattr(model, "most", None) or MOST_ROWS.get(model, MOST_OTHER_ROWS)
