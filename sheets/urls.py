from django.urls import URLPattern, URLResolver, include, path

from sheets.characters import history
from sheets.characters import views as characters
from sheets.creation import views as creation
from sheets.editing import views as editing
from sheets.intersession import views as intersessions
from sheets.maps import views as maps
from sheets.rulings import views as rulings
from sheets.xp import views as xp

sheet_patterns = [
    path("", characters.sheet, name="sheet"),
    path("history/", history.history, name="sheet-history"),
    path("history/before/<slug:before>/", history.history, name="sheet-history"),
    path("map/", maps.sheet_map, name="sheet-map"),
    path("map/<slug:outline>/", maps.plan, name="sheet-plan"),
    path("snapshots/<slug:snapshot>/", history.snapshot, name="sheet-snapshot"),
    path("create/<step:step>/", creation.step, name="creation"),
    path("create/<step:step>/budget/", creation.budget, name="creation-budget"),
    path("create/<step:step>/roll/", creation.roll, name="creation-roll"),
    path("submit/", characters.submit, name="sheet-submit"),
    path("accept/", characters.accept, name="sheet-accept"),
    path("send-back/", characters.send_back, name="sheet-send-back"),
    path("retire/", characters.retire, name="sheet-retire"),
    path("bring-back/", characters.bring_back, name="sheet-bring-back"),
    path("delete/", characters.delete, name="sheet-delete"),
    path("restore/", characters.restore, name="sheet-restore"),
    path("portrait/", characters.portrait, name="sheet-portrait"),
    path("portrait/remove/", characters.remove_portrait, name="sheet-portrait-remove"),
    path("edit/<slug:name>/", editing.part, name="sheet-part"),
    path("kept-notes/<slug:kept>/give/<slug:member>/", characters.hand_on, name="notes-hand-on"),
    path("life/", editing.life, name="sheet-life"),
    path("damage/", editing.damage, name="sheet-damage"),
    path("mark/", editing.mark, name="sheet-mark"),
    path("abilities/<slug:item>/", editing.ability, name="sheet-ability"),
    path("traits/<slug:item>/", editing.trait, name="sheet-trait"),
    path("elements/<slug:item>/", editing.element, name="sheet-element"),
    path("outlines/<outline_kind:kind>/", editing.outline, name="sheet-outline"),
    path("give/<kind:kind>/", editing.give, name="sheet-give"),
    path("take/<slug:item>/", editing.take, name="sheet-take"),
    path("take-box/", editing.take_box, name="sheet-take-box"),
    path("take-box/<slug:item>/", editing.take_box, name="sheet-take-box"),
]

basket_patterns = [
    path("add/", intersessions.add, name="basket-add"),
    path("take-out/<slug:line>/", intersessions.take_out, name="basket-take-out"),
    path("stay/<outline_kind:kind>/", intersessions.choose, name="basket-stay"),
    path("change/<outline_kind:kind>/<slug:outline>/", intersessions.choose, name="basket-change"),
    path("towards/<slug:outline>/", maps.take_next_step, name="basket-towards"),
]

intersession_patterns: list[URLPattern | URLResolver] = [
    path("", intersessions.intersession, name="intersession"),
    path("basket/", include(basket_patterns)),
    path("confirm/", intersessions.confirm, name="intersession-confirm"),
    path("reopen/", rulings.reopen, name="intersession-reopen"),
    path("waive/<slug:outline>/", rulings.waive, name="move-waive"),
    path("sit-out/", intersessions.sit_out, {"sits_out": True}, name="sit-out"),
    path("await/", intersessions.sit_out, {"sits_out": False}, name="await"),
    *(
        path(f"{verb}/<slug:outline>/", rulings.rule_on, {"verdict": verdict}, f"move-{verb}")
        for verb, verdict in {"ask": "asked", "approve": "approved", "decline": "declined"}.items()
    ),
]

campaign_patterns: list[URLPattern | URLResolver] = [
    path("characters/", characters.party, name="characters"),
    path("characters/<slug:key>/", include(sheet_patterns)),
    path("characters/<slug:key>/intersession/", include(intersession_patterns)),
    path("", include("sheets.interludes.urls")),
    path("catalogue/", include("sheets.catalogue.urls")),
    path("new-character/", creation.begin, name="character-new"),
    path("xp/", xp.award, name="award-xp"),
    path("intersessions/", intersessions.open_for, name="open-intersessions"),
]
