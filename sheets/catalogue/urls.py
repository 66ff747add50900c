from django.urls import URLPattern, URLResolver, include, path

from sheets.catalogue import views
from sheets.models import Condition, Grant, Route
from sheets.outlines import views as outlines
from sheets.rules.moves import Direction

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

urlpatterns: list[URLPattern | URLResolver] = [
    path("", views.outlines, name="catalogue"),
    path("settings/", views.settings, name="settings"),
    path("settings/<slug:name>/", views.edit_settings, name="settings-edit"),
    path("<kind:kind>/", views.items, name="items"),
    path("<kind:kind>/new/", views.add_item, name="item-add"),
    path("items/<slug:key>/", views.edit_item, name="item-edit"),
    path("items/<slug:key>/delete/", views.delete_item, name="item-delete"),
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
