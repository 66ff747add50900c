from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import set_language

import campaigns.dates.urls
import campaigns.notes.urls
import campaigns.seats.urls
import campaigns.urls
import combat.chat.urls
import combat.memory.urls
import combat.pc_handouts.urls
import combat.rehearsal.urls
import combat.replay.urls
import combat.stage.art.urls
import combat.urls
import sheets.urls
import tsukiyono.exchange.archive.urls
import tsukiyono.exchange.catalogue_file.urls
import tsukiyono.exchange.ccfolia.views
import tsukiyono.exchange.logs.urls
import tsukiyono.exchange.scenario_file.urls
import tsukiyono.guide.urls
import tsukiyono.notices.urls
import tsukiyono.practice.urls
import tsukiyono.sharing.urls
from tsukiyono.dashboard import views as dashboard
from tsukiyono.views import failures, problems, site

campaign_patterns: list[URLPattern | URLResolver] = [
    *combat.urls.campaign_patterns,  # The most used come first, as they are tried in turn.
    *combat.chat.urls.campaign_patterns,
    *combat.stage.art.urls.campaign_patterns,
    *campaigns.urls.campaign_patterns,
    *campaigns.seats.urls.campaign_patterns,
    *campaigns.notes.urls.campaign_patterns,
    *campaigns.dates.urls.campaign_patterns,
    *combat.pc_handouts.urls.campaign_patterns,
    *sheets.urls.campaign_patterns,
    *tsukiyono.exchange.catalogue_file.urls.campaign_patterns,
    *tsukiyono.exchange.scenario_file.urls.campaign_patterns,
    *tsukiyono.exchange.archive.urls.campaign_patterns,
    *tsukiyono.exchange.logs.urls.campaign_patterns,
    *combat.rehearsal.urls.campaign_patterns,
    *combat.memory.urls.campaign_patterns,
    *combat.replay.urls.campaign_patterns,
    *tsukiyono.guide.urls.campaign_patterns,
    *tsukiyono.notices.urls.campaign_patterns,
    *tsukiyono.sharing.urls.campaign_patterns,
    *tsukiyono.practice.urls.campaign_patterns,
    path("dashboard/", dashboard.dashboard, name="dashboard"),
    path("new-character/ccfolia/", tsukiyono.exchange.ccfolia.views.paste, name="character-paste"),
]

urlpatterns = [
    path("c/<slug:campaign>/", include(campaign_patterns)),
    path("", site.home, name="home"),
    path("healthz", site.health, name="health"),
    path("language/", set_language, name="set-language"),
    path("new/", site.new_campaign, name="new-campaign"),
    *tsukiyono.exchange.archive.urls.site_patterns,
    *campaigns.urls.site_patterns,
    *campaigns.seats.urls.site_patterns,
    *tsukiyono.sharing.urls.site_patterns,
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = failures.server_error
