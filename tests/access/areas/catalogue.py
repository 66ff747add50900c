from sheets.models import Condition, Grant, Route
from tests.access.matrix import GM, MEMBERS, key_of, region, url

URLS = [
    url("catalogue", MEMBERS),
    url("settings", MEMBERS),
    url("settings-edit", GM, "prices", data={"heal": 2}, checks_keys=False),
    url("items", MEMBERS, "skill"),
    url("item-add", GM, "skill", data={"name": "Juggling"}),
    url("item-edit", GM, "blade", data={"name": "Katana"}),
    url("item-delete", GM, "foresight"),
    url("outline", MEMBERS, "clerk"),
    url("outline-add", GM, "job", data={"name": "Baker"}),
    url("outline-edit", GM, "clerk", data={"name": "Teller"}),
    url("outline-delete", GM, "busker"),
    url("outline-week", GM, "clerk"),
    url("grant-add", GM, "clerk"),
    url("grant-edit", GM, key_of(Grant), data={"levels": 5}),
    url("grant-delete", GM, key_of(Grant)),
    url("route-add-up", GM, "busker"),
    url("route-add-down", GM, "busker"),
    url("route-add-change", GM, "busker"),
    url("route-edit", GM, key_of(Route)),
    url("route-delete", GM, key_of(Route)),
    url("condition-add", GM, key_of(Route, direction="up")),
    url("condition-edit", GM, key_of(Condition)),
    url("condition-delete", GM, key_of(Condition)),
    url("sheet-map", MEMBERS, "aya"),
    url("catalogue-file", GM),
    url("catalogue-file-confirm", GM),
    url("catalogue-file-export", GM),
]

REGIONS = [
    region("outlines", MEMBERS),
    region("items", MEMBERS, "skill", checks_keys=False),
    region("outline", MEMBERS, "clerk", checks_keys=False),
    region("settings", MEMBERS),
    region("map", MEMBERS, "aya"),
]
