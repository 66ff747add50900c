from django.apps import AppConfig


class TsukiyonoConfig(AppConfig):
    name = "tsukiyono"

    def ready(self) -> None:
        from campaigns import wording
        from tsukiyono.catalogue_file import phrases

        wording.register(phrases.EVENTS, phrases.REFUSALS, {})
