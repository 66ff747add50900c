from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        from campaigns import wording
        from campaigns.live.regions import registry
        from sheets import phrases, regions

        wording.register(phrases.EVENTS, phrases.REFUSALS, phrases.TERMS)
        registry.update(regions.REGIONS)
