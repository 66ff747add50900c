"""Makes a new campaign from an archive: all of it, or nothing."""

from collections import defaultdict
from contextlib import suppress
from typing import IO, Any

from django.db import DataError, IntegrityError
from django.db.models import Model
from django.http import Http404

from campaigns.acts import acting
from campaigns.live.regions import Capture, registry
from campaigns.locks import writing
from campaigns.models import Blob, Campaign, Change, Entry, Member, Upload, User
from campaigns.portable import Values
from campaigns.rules.audiences import Audience, Role
from campaigns.rules.outcomes import Refusal, event
from combat.models import Scenario
from sheets.models import Character
from tsukiyono.archive import layout, limits
from tsukiyono.archive.checking import check
from tsukiyono.archive.layout import Column
from tsukiyono.archive.reading import Archive


def import_campaign(user: User, file: IO[bytes]) -> Member:
    """Gives the seat of the GM who exported it, which is now this user's."""
    archive = Archive(file)
    check(archive)
    with writing():
        campaign = _create_campaign(archive.manifest.campaign)
        _Loader(archive, campaign).load()
        gm = _take_seat(user, campaign, archive.manifest.gm)
        _try_pages(gm)
        with acting(gm) as act:
            act.record(event("campaign_imported"), audience=Audience.EVERYONE)
    return gm


def _create_campaign(values: Values) -> Campaign:
    campaign = Campaign._base_manager.create(**values)
    Campaign._base_manager.filter(pk=campaign.pk).update(**values)  # Creating stamps the time.
    return campaign


class _Loader:
    """Saves rows that have been checked, turning keys into this server's primary keys."""

    def __init__(self, archive: Archive, campaign: Campaign) -> None:
        self.archive, self.campaign = archive, campaign
        self.pks: dict[type[Model], dict[str, int]] = defaultdict(dict)

    def load(self) -> None:
        try:
            for model in layout.plan().order:
                self._insert(model)
            for link in layout.plan().late:
                model = link.model
                model._base_manager.bulk_update(self._linked(link), [link.name], batch_size=200)
        except (DataError, IntegrityError) as error:
            raise Refusal("archive_rows_clash", file=layout.rows_file(model)) from error
        for key, pk in self.pks[Upload].items():
            content = self.archive.read(layout.upload_file(key), limits.MOST_UPLOAD_MEGABYTES)
            Blob.objects.create(upload_id=pk, content=content)

    def _insert(self, model: type[Model]) -> None:
        for batch in self.archive.batches(model):
            rows = [self._build(model, line, values) for line, values in batch]
            model._base_manager.bulk_create(rows)
            if model is not Change:
                self.pks[model].update((row.key, row.pk) for row in rows)

    def _build(self, model: type[Model], line: int, values: Values) -> Any:
        for name, link in layout.links_of(model).items():
            key = values.pop(name, None)
            if key and link not in layout.plan().late:
                values[link.attname] = self._find(link, key, line)
        if model is Entry:
            values |= {"number": line, "revision": line}
        return model(**values) if model is Change else model(campaign_id=self.campaign.pk, **values)

    def _linked(self, link: Column) -> list[Model]:
        pks = self.pks[link.model]
        return [
            link.model(pk=pks[values["key"]], **{link.attname: self._find(link, key, line)})
            for batch in self.archive.batches(link.model)
            for line, values in batch
            if (key := values.get(link.name))
        ]

    def _find(self, link: Column, key: str, line: int) -> int:
        try:
            return self.pks[layout.target(link)][key]
        except KeyError as error:
            file = layout.rows_file(link.model)
            raise Refusal("archive_dangling", file=file, line=line, name=key) from error


def _take_seat(user: User, campaign: Campaign, key: str) -> Member:
    seat = Member.objects.filter(campaign=campaign, key=key, role=Role.GM, removed=False)
    if not seat.update(user=user):
        raise Refusal("archive_has_no_gm")
    return seat.select_related("campaign").get()


def _try_pages(gm: Member) -> None:
    """Rows that are each sound may still not add up, and no list of checks would cover it all."""
    keys = [
        key
        for model in (Character, Scenario)
        for key in layout.rows_of(model, gm.campaign).values_list("key", flat=True)
    ]
    for name in registry:
        try:
            _try_region(gm, name, keys)
        except Exception as error:
            raise Refusal("archive_does_not_add_up", name=name) from error


def _try_region(gm: Member, name: str, keys: list[str]) -> None:
    try:
        Capture(gm.campaign).render(name, gm.viewer)
    except Http404:  # It shows one thing, and needs its key.
        for key in keys:
            with suppress(Http404):
                Capture(gm.campaign).render(f"{name}.{key}", gm.viewer)
