from django.apps import AppConfig


class TsukiyonoConfig(AppConfig):
    name = "tsukiyono"

    def ready(self) -> None:
        from campaigns import wording
        from campaigns.live.regions import registry
        from tsukiyono import dashboard
        from tsukiyono.catalogue_file import phrases

        wording.register(phrases.EVENTS, phrases.REFUSALS, {})
        registry.update(dashboard.REGIONS)
