from django.apps import AppConfig

from campaigns.web.converters import register_enum
from sheets.rules.catalogue import Kind, OutlineKind
from sheets.rules.creation import Step


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from campaigns.journal import wording
        from campaigns.live.regions import registry
        from sheets import phrases, regions
        from sheets.catalogue import phrases as catalogue
        from sheets.interludes import phrases as interludes
        from sheets.maps import phrases as maps

        wording.register(phrases.EVENTS, phrases.REFUSALS, phrases.TERMS)
        wording.register(catalogue.EVENTS, catalogue.REFUSALS, catalogue.TERMS)
        wording.register({}, maps.REFUSALS, {})
        wording.register(interludes.EVENTS, interludes.REFUSALS, interludes.TERMS)
        registry.update(regions.REGIONS)
        register_enum(Step, "step")
        register_enum(Kind, "kind")
        register_enum(OutlineKind, "outline_kind")
