from django.urls import URLPattern, URLResolver, include, path

from sheets.models import Condition, Grant, Route
from sheets.rules.moves import Direction
from sheets.views import catalogue, outlines, planner

outline_patterns = [
    path("", outlines.outline, name="outline"),
    path("edit/", outlines.edit, name="outline-edit"),
    path("delete/", outlines.delete, name="outline-delete"),
    path("week/", outlines.week, name="outline-week"),
    path("grants/", outlines.add_grant, name="grant-add"),
    *(
        path(f"{way}/", outlines.add_route, {"direction": way}, f"route-add-{way}")
        for way in Direction
    ),
]

catalogue_patterns: list[URLPattern | URLResolver] = [
    path("", catalogue.outlines, name="catalogue"),
    path("settings/", catalogue.settings, name="settings"),
    path("settings/<slug:name>/", catalogue.edit_settings, name="settings-edit"),
    path("<kind:kind>/", catalogue.items, name="items"),
    path("<kind:kind>/new/", catalogue.add_item, name="item-add"),
    path("items/<slug:key>/", catalogue.edit_item, name="item-edit"),
    path("items/<slug:key>/delete/", catalogue.delete_item, name="item-delete"),
    path("<outline_kind:kind>/new/", outlines.add, name="outline-add"),
    path("outlines/<slug:key>/", include(outline_patterns)),
    path("grants/<slug:key>/", outlines.edit_grant, name="grant-edit"),
    path("grants/<slug:key>/delete/", outlines.remove_part, {"model": Grant}, "grant-delete"),
    path("routes/<slug:key>/", outlines.edit_route, name="route-edit"),
    path("routes/<slug:key>/delete/", outlines.remove_part, {"model": Route}, "route-delete"),
    path("routes/<slug:key>/conditions/", outlines.add_condition, name="condition-add"),
    path("conditions/<slug:key>/", outlines.edit_condition, name="condition-edit"),
    path(
        "conditions/<slug:key>/delete/",
        outlines.remove_part,
        {"model": Condition},
        "condition-delete",
    ),
]

campaign_patterns: list[URLPattern | URLResolver] = [
    path("catalogue/", include(catalogue_patterns)),
    path("characters/<slug:key>/map/", catalogue.sheet_map, name="sheet-map"),
    path("characters/<slug:key>/map/<slug:outline>/", planner.plan, name="sheet-plan"),
]
