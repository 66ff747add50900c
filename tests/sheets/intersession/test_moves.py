"""A change of job in the intersession, forced or chosen."""

from tests.buttons import accepted, offers, reads, refusal, tap
from tests.sheets.intersession.steps import PAGE, begin, confirm, shows, version, wish
from tests.wording import worded


def test_a_rank_down_is_previewed_and_then_made(cast):
    begin(cast, office={"minus": True})
    assert "Clerk → Temp" in shows(cast, ".coming.down")
    assert not offers(cast.owner, "[aria-pressed]", PAGE)

    accepted(confirm(cast.owner))

    aya = cast.sheet("aya")
    assert (aya.positions["job"].outline, "office" in aya.traits) == ("temp", False)
    assert "ranks down from Clerk to Temp" in reads(cast.other, "#log")


def test_one_tap_takes_the_cheapest_escape(cast):
    begin(cast, office={"minus": True, "current": 0})
    assert shows(cast, "#escape-job-1") == "Stay, for 3 XP"

    tap(cast.owner, "#escape-job-1", PAGE)
    assert shows(cast, ".coming") == ""
    accepted(confirm(cast.owner))

    aya = cast.sheet("aya")
    assert (aya.positions["job"].outline, aya.xp) == ("clerk", 17)


def test_a_purchase_can_force_a_rank_up(cast):
    begin(cast)
    accepted(wish(cast, "grow:office: grow:office:"))
    assert "Clerk → Manager" in shows(cast, ".coming.up")

    accepted(confirm(cast.owner))

    traits = cast.sheet("aya").traits
    assert (traits["office"].level, traits["board"].level) == (6, 2)


def test_a_change_that_needs_the_gm_is_asked_for_approved_and_chosen(cast):
    begin(cast)
    button = "#move-change-busker button"
    early = cast.owner.press("basket-change", "aya", "job", "busker", version=version())
    assert refusal(early) == worded("change_not_on_offer", name="Busker")
    tap(cast.owner, button, PAGE)
    assert "Waiting for the GM" in shows(cast, "#move-change-busker")
    assert cast.owner.press("move-approve", "aya", "busker").status_code == 403
    tap(cast.gm, "[hx-post$='/decline/busker/']", PAGE)
    assert "Declined" in shows(cast, "#move-change-busker")

    tap(cast.gm, "[hx-post$='/approve/busker/']", PAGE)
    assert shows(cast, ".coming") == ""
    tap(cast.owner, button, PAGE)
    accepted(confirm(cast.owner))

    assert cast.character("aya").job.key == "busker"


def test_a_choice_that_a_forced_move_overtakes_has_to_be_dropped(cast):
    begin(cast)
    accepted(cast.gm.press("move-approve", "aya", "busker"))
    tap(cast.owner, "#move-change-busker button", PAGE)

    accepted(wish(cast, "grow:office: grow:office:"))

    assert refusal(confirm(cast.owner)) == worded("change_not_on_offer", name="Busker")
    tap(cast.owner, "[hx-post$='/stay/job/']", PAGE)
    accepted(confirm(cast.owner))
    assert cast.character("aya").job.key == "manager"
