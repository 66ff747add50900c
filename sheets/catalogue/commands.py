"""Editing the catalogue's entries, and the campaign's settings."""

from typing import Any, TypeVar

from campaigns.journal.acts import Act
from campaigns.rules.audiences import Audience
from campaigns.rules.outcomes import Event, Refusal, event
from sheets.catalogue.entries import CatalogueEntry, uses
from sheets.models import Element, HouseRules, Item, Outline

E = TypeVar("E", Item, Outline)


def add_entry(act: Act, model: type[E], **values: Any) -> E:
    entry = act.create(model, **values)
    report(act, event("entry_added", name=entry.name))
    return entry


def obtain(act: Act, entry: E) -> E:
    """The entry that an `EntryChoice` gave, added to the catalogue first if it was only named."""
    if entry.pk:
        return entry
    # An outline that is only a name so far is no place for a new character to start.
    values: dict[str, bool] = {"starting": False} if isinstance(entry, Outline) else {}
    return add_entry(act, type(entry), kind=entry.kind, name=entry.name, **values)


def edit_entry(act: Act, entry: CatalogueEntry, **values: Any) -> None:
    values = {name: new for name, new in values.items() if getattr(entry, name) != new}
    if isinstance(entry, Item) and values.get("power"):
        _require_boxes(entry)
    old_name = entry.name
    act.update(entry, **values)
    if "name" in values:
        report(act, event("renamed", old=old_name, new=entry.name))
    if values.keys() - {"name", "retired"}:
        report(act, event("entry_edited", name=entry.name))
    if "retired" in values:
        report(act, event("entry_retired" if entry.retired else "entry_restored", name=entry.name))


def _require_boxes(power: Item) -> None:
    boxless = Element.objects.filter(item=power, character__boxes=None)
    if names := list(boxless.values_list("character__name", flat=True)):
        raise Refusal("power_without_box", name=power.name, names=names)


def delete_entry(act: Act, entry: CatalogueEntry) -> None:
    if users := uses(entry):
        raise Refusal("entry_in_use", name=entry.name, names=users)
    report(act, event("entry_deleted", name=entry.name))
    act.delete(entry)


def edit_house_rules(act: Act, house_rules: HouseRules, **values: Any) -> None:
    for name, new in values.items():
        if (old := getattr(house_rules, name)) != new:
            report(act, _describe(name, old, new))
    act.update(house_rules, **values)


def _describe(setting: str, old: Any, new: Any) -> Event:
    if isinstance(new, bool):
        return event("setting_on" if new else "setting_off", setting=setting)
    old, new = ("–" if value is None else value for value in (old, new))
    return event("setting_changed", setting=setting, old=old, new=new)


def report(act: Act, happened: Event) -> None:
    """Everyone can read the catalogue, and so its history."""
    act.record(happened, audience=Audience.EVERYONE)
