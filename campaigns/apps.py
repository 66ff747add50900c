from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import phrases, regions, wording
        from campaigns.live.regions import registry

        wording.register(phrases.EVENTS, phrases.REFUSALS, phrases.TERMS)
        registry.update(regions.REGIONS)
