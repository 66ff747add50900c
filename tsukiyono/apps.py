from django.apps import AppConfig


class TsukiyonoConfig(AppConfig):
    name = "tsukiyono"

    def ready(self) -> None:
        from campaigns import wording
        from campaigns.live.regions import registry
        from tsukiyono import dashboard
        from tsukiyono.archive import phrases as archive_phrases
        from tsukiyono.catalogue_file import phrases

        wording.register(phrases.EVENTS, phrases.REFUSALS, {})
        wording.register(archive_phrases.EVENTS, archive_phrases.REFUSALS, {})
        registry.update(dashboard.REGIONS)
