from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.journal.portable import local_fields
from campaigns.journal.wording import Term
from campaigns.templatetags.live import signed
from sheets.models import Character, HouseRules, Standing
from sheets.models.catalogue import DIRECTION_NAMES, KIND_NAMES, OUTLINE_NAMES
from sheets.models.house_rules import BUDGET_NAMES

EVENTS = {
    "character_created": _("The sheet of {who} was started."),
    "plays": _("{member} plays {who}."),
    "unplayed": _("{who} has no player now."),
    "standing_changed": _("The sheet of {who}: {standing}."),
    "unlocked": _("The sheet of {who} is unlocked."),
    "locked": _("The sheet of {who} is locked."),
    "field_edited": _("{who}: {field} edited."),
    "field_changed": _("{who}: {field} {old} → {new}"),
    "value_changed": _("{who}: {what} {old} → {new}"),
    "level_changed": _("{who}: {trait} level {old} → {new}"),
    "state_changed": _("{who}: {what} is now {state}."),
    "marked": _("{who}: {trait}, {mark}."),
    "gained": _("{who} gained {item}."),
    "gained_trait": _("{who} gained {item} at level {level}."),
    "gained_provisional": _("{who} gained a provisional connection to {item}."),
    "lost": _("{who} lost {item}."),
    "lost_box": _("{who} lost a power box."),
    "outline_set": _("{who}: {outline} set to {new}."),
    "outline_cleared": _("{who}: {outline} removed."),
    "thrown": _("{dice} {modifier} = {total} against {difficulty}: {result}"),
    "xp_awarded": _("{signed} XP for {names}."),
    "xp_award": _("Awarded"),
    "xp_correction": _("Correction"),
    "xp_start": _("Starting XP"),
    "xp_refund": _("Refund: the intersession was reopened"),
    "end_taken_back": _("The GM took back the end of game session {session}."),
    "xp_catch_up": _("To catch up with the party"),
    "intersession_reopened": _("The GM reopened the intersession of {who}."),
    "move_waived": _("The GM waived the move of {who} to {new}."),
    "waiver_withdrawn": _("The GM no longer waives the move of {who} to {new}."),
    "intersession_opened": _("The intersession of {who} is open."),
    "intersession_confirmed": _("{who} finished the intersession, spending {xp} XP."),
    "months_passed": _("Months gone by: {months}."),
    "sits_out": _("{who} sits the next game session out."),
    "awaited": _("The next game session waits for {who} after all."),
    "marks_cancelled": _("The plus and minus on {trait} cancelled out."),
    "skill_restored": _("{trait} was restored."),
    "element_mended": _("{element} was mended."),
    "mended_by_time": _("Time mended {trait}: {old} → {new}."),
    "purchase_recover": _("Recover {item} by 1"),
    "purchase_heal": _("Heal life"),
    "purchase_clear_minus": _("Clear the minus on {item}"),
    "purchase_transfer": _("Transfer a level from {item} to {to}"),
    "purchase_promote": _("Make {item} a full connection"),
    "purchase_buy": _("Gain {item}"),
    "purchase_grow": _("Grow {item}"),
    "purchase_grow_keeping_plus": _("Grow {item}, keeping its plus"),
    "purchase_grow_ability": _("Grow {item}"),
    "purchase_buy_box": _("Gain a power box {item}"),
    "moved_down": _("{who}: {outline} ranks down from {old} to {new}."),
    "moved_up": _("{who}: {outline} ranks up from {old} to {new}."),
    "moved_change": _("{who}: {outline} changes from {old} to {new}."),
    "move_asked": _("{who} asks the GM to approve a move to {new}."),
    "move_approved": _("The GM approved the move of {who} to {new}."),
    "move_declined": _("The GM declined the move of {who} to {new}."),
}

REFUSALS = {
    "too_many_expressions": _("A character has at most {most} pictures. Delete some first."),
    "not_in_catalogue": _("That is not in the catalogue."),
    "not_held": _("That is not on the sheet of {who}."),
    "not_a_bond": _("{trait} is not a community or a connection."),
    "in_intersession": _("{who} has to finish the intersession first."),
    "no_intersession": _(
        "{who} has no open intersession. It may have been confirmed, "
        "or the GM may have taken back the end of the game session."
    ),
    "trait_unusable": _("{trait} is destroyed or at 0, so it cannot be used."),
    "element_broken": _("{element} is broken."),
    "too_many_bets": _("{trait} can pay for at most {most} in bets."),
    "too_many_raises": _("There cannot be more raises than bets."),
    "not_enough_xp": _("It costs {price} XP, with {xp} left."),
    "xp_below_zero": _("{who} has only {xp} XP, and XP cannot go below 0."),
    "already_full": _("{trait} is already at its level."),
    "life_full": _("Life is already full."),
    "no_minus": _("{trait} has no minus mark."),
    "no_plus": _("{trait} has no plus mark."),
    "transfer_kinds": _("A level moves between two communities, or between two connections."),
    "not_provisional": _("{trait} is not a provisional connection."),
    "provisional": _("{trait} has to become a full connection first."),
    "already_held": _("{who} already has {item}."),
    "connection_to_self": _("A character cannot have a connection to itself."),
    "needs_box": _("{item} needs a power box."),
    "retired": _("{item} is no longer on offer."),
    "change_not_on_offer": _("The change to {name} is not on offer now."),
    "life_above_maximum": _("Life cannot be above its maximum, {most}."),
    "current_above_level": _("{trait} cannot be above its level, {most}."),
    "character_taken": _("Someone has already taken {who}."),
    "basket_changed": _("The basket had just changed, so that tap did nothing. Have a look."),
    "basket_full": _("A basket holds at most {most} purchases."),
    "preview_changed": _("The sheet or the prices have changed. Here is the new preview."),
    "nothing_to_reopen": _("{who} has no confirmed intersession since last playing."),
    "another_confirmed": _("{who} has confirmed another intersession since you opened this."),
    "reopened_since": _("The intersession of {who} had just been reopened."),
    "box_in_use_since": _("{item} was given since then, and needs the power box that would go."),
    "not_forced": _("The move to {name} is not forced now, so there is nothing to waive."),
    "standing_moved_on": _("The sheet of {who} had already changed: {standing}."),
    "over_budget": _("{limit}: {used} is over the budget of {allowed}."),
    "sheet_locked": _(
        "The sheet of {who} has been accepted, so that changes in the intersession, "
        "or through the GM."
    ),
    "sheet_changed": _("The sheet has changed since you opened this. Here is how it stands now."),
    "needs_no_approval": _("No move to {name} is waiting for the GM's approval now."),
    "changed_hands": _("{who} has just changed hands, so nothing was given."),
    "too_long_together": _("{field}: together they would be over {most} characters."),
    "already_ruled": _("The GM has already decided that."),
    "only_at_the_table": _(
        "Players change current values only during a game session, and not while the PC is in an "
        "intersession."
    ),
}

REVIEW = {
    "unusual_value": _("{field}: {has}, where a new character has {usual}."),
    "no_place_to_start": _("{outline}: {name} is not one that a new character may start in."),
    "not_as_granted": _("{trait} is at level {has}, where job and home grant {usual}."),
    "starts_too_high": _("{trait} is at level {has}, where a new character has at most {most}."),
    "starts_full": _("The connection to {trait} is full, where one to a PC starts provisional."),
    "starts_with_plus": _("{trait} already has a plus mark."),
    "starts_with_minus": _("{trait} already has a minus mark."),
    "starts_worn": _("{item} is already spent, destroyed or broken."),
    "starts_with_boxes": _("Power boxes: {boxes}, where a new character has none."),
    "starts_with_power": _("{item} is a power, where a new character has none."),
    "none_chosen": _("{outline}: none is chosen."),
    "budget_left": _("{kind}: some of the budget is unspent."),
    "needs_skill_for_count": _("With no skill, the character cannot take part in the count."),
}
REFUSALS |= REVIEW

MARKS = {
    "plus": _("plus mark"),
    "minus": _("minus mark"),
    "clear_plus": _("plus mark cleared"),
    "clear_minus": _("minus mark cleared"),
}
STATES = {
    "provisional": _("provisional"),
    "not_provisional": _("a full connection"),
    "destroyed": _("destroyed"),
    "not_destroyed": _("intact"),
    "broken": _("broken"),
    "not_broken": _("whole"),
}
RESULTS = {"success": _("Success"), "failure": _("Failure")}

LIMITS = {
    **{name: local_fields(HouseRules)[name].verbose_name for name in BUDGET_NAMES},
    "pc_connections": _("Provisional connections to PCs"),
    "communities": _("Community levels beyond the outlines'"),
}

TERMS: dict[str, Term] = {
    "limit": LIMITS.__getitem__,
    "standing": lambda standing: Standing(standing).label,
    "kind": KIND_NAMES.__getitem__,
    "outline": OUTLINE_NAMES.__getitem__,
    "direction": DIRECTION_NAMES.__getitem__,
    "mark": MARKS.__getitem__,
    "state": STATES.__getitem__,
    "signed": lambda number: format_html("<b>{}</b>", signed(number)),
    "result": lambda result: format_html('<b class="{}">{}</b>', result, RESULTS[result]),
    "field": lambda name: local_fields(Character)[name].verbose_name,
}
