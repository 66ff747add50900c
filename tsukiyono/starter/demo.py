"""A campaign that is ready to play, with a member in every seat."""

from pathlib import Path

from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.commands import join
from campaigns.database.locks import writing
from campaigns.journal.acts import acting
from campaigns.models import Campaign, Member, PersonalLink, User
from campaigns.models.campaigns import PRACTICE_KEY
from campaigns.rules.audiences import Role
from combat.models import Table
from combat.rules.actions import Phase
from sheets.characters.commands import take_character
from sheets.models import Character
from tsukiyono.hosting import locales
from tsukiyono.hosting.startup import uses_postgresql
from tsukiyono.starter.demo_story import Story
from tsukiyono.starter.founding import create_campaign


def seat_links(language: str, marker: Path, phase: str | None = None) -> list[tuple[str, str]]:
    """Each seat's name and a link that signs in to it, the GM's first."""
    with writing(), translation.override(language):
        campaign = _own_campaign(language, marker, phase)
        if phase:
            campaign = _running_in(phase, language) or _set_up(language, phase)
        pcs = {pc.owner_id: pc.name for pc in Character.objects.filter(campaign=campaign)}
        return [
            (
                f"{member.name} ({pcs[member.pk]})" if member.pk in pcs else member.name,
                PersonalLink.issue(PersonalLink.Purpose.DEVICE, user=member.user),
            )
            for member in Member.objects.filter(campaign=campaign).exclude(user=None)
        ]


def _own_campaign(language: str, marker: Path, phase: str | None) -> Campaign:
    campaign = Campaign.objects.order_by("pk").first()
    # An empty folder is no proof of an empty database, when the database is elsewhere.
    is_own = campaign is not None and campaign.key == marker.read_text()
    if uses_postgresql() and not is_own and User.objects.exists():
        raise SystemExit(
            locales.gettext("The database at DATABASE_URL holds other data. Unset it for the demo.")
        )
    campaign = campaign or _set_up(language, phase)
    marker.write_text(campaign.key)
    return campaign


def _running_in(phase: str, language: str) -> Campaign | None:
    tables = Table.objects.filter(phase=phase, game_session__ended_at=None)
    tables = tables.exclude(campaign__key__startswith=PRACTICE_KEY)
    latest = tables.filter(campaign__language=language, campaign__deleted_at=None).last()
    return latest.campaign if latest else None


def _set_up(language: str, phase: str | None) -> Campaign:
    """With accounts of its own, so that its links lead to its table and earlier play is kept."""
    host = User.objects.create_user(_("GM"), is_host=True)
    campaign = create_campaign(host, _("Moonlit Mayugase"), language).campaign
    for number, character in enumerate(Character.objects.filter(campaign=campaign), start=1):
        name = _("Player {number}").format(number=number)
        with acting(join(campaign, User.objects.create_user(name), name, Role.PLAYER)) as act:
            take_character(act, character)
    if phase:
        Story(campaign).play_until(Phase(phase))
    return campaign
