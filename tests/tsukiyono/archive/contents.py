"""All of a campaign that an archive must bring back."""

from django.apps import apps
from django.db.models import Model

from campaigns.models import Blob, Campaign, Change

CREDENTIALS = {"User", "Invite", "PersonalLink", "Claim", "SpareKey", "KeyNotice", "Arrival"}
MODELS_LEFT_OUT = {*CREDENTIALS, "ReadMark"}
FIELDS_LEFT_OUT = {
    "Campaign.key",
    "Campaign.edition",
    "Campaign.stamps",
    "Member.user",
    "Entry.number",
    "Entry.revision",
    "Entry.token",
}
MODELS = [
    model
    for app in ("campaigns", "sheets", "combat")
    for model in apps.get_app_config(app).get_models(include_auto_created=True)
    if model.__name__ not in MODELS_LEFT_OUT
]
OWNERS = {Campaign: "pk", Change: "entry__campaign", Blob: "upload__campaign"}


def field_names(model):
    names = (field.name for field in model._meta.fields if field.name not in ("id", "campaign"))
    return [name for name in names if f"{model.__name__}.{name}" not in FIELDS_LEFT_OUT]


def contents(model, campaign):
    """Read without the archive's own code, which is what is on trial."""
    rows = model._base_manager.filter(**{OWNERS.get(model, "campaign"): campaign.pk})
    links = [field.name for field in model._meta.fields if field.is_relation]
    return [
        {name: comparable(getattr(row, name), campaign) for name in field_names(model)}
        for row in rows.select_related(*links).order_by("pk")
    ]


def comparable(value, campaign):
    if isinstance(value, Model):
        assert value.campaign_id == campaign.pk
        return value.key
    return bytes(value) if isinstance(value, memoryview) else value
