"""What must hold of taking back after any command. Each trial is rolled back."""

from contextlib import contextmanager
from importlib import import_module

from django.apps import apps

from campaigns.journal.acts import acting
from campaigns.journal.portable import local_fields
from campaigns.models import Entry, GameSession, Member, Record
from campaigns.rules.outcomes import why_not
from combat.rules.autoplay import left_to_app
from combat.table.commands import ends, undo
from combat.table.store import load_table
from sheets.intersession import commands as intersessions
from sheets.models import Character
from tests.rows import rolled_back

was_play = import_module("campaigns.migrations.0004_play").was_play


def rows_of(campaign):
    """By key, since a row that is put back has a new primary key."""
    found = {}
    for model in apps.get_models():
        if issubclass(model, Record) and model is not Entry and not model.permanent:
            fields = local_fields(model).items()
            names = (f"{name}__key" if field.is_relation else name for name, field in fields)
            rows = model.objects.filter(campaign=campaign).values("key", *names)
            found |= {(model.__name__, row["key"]): row for row in rows}
    return found


def with_the_app_halted(rows):
    """Any undo stops the app and forgets a single scene's tap. Whom it plays for must stay."""

    def halted(handover):
        is_lasting = handover.get("figures") or handover.get("all_npcs")
        stopped = {"is_stopped": True, "just_once": "", "staying_out": []}
        return handover | stopped if is_lasting else {}

    return {
        key: row | {"handover": halted(row["handover"])} if "handover" in row else row
        for key, row in rows.items()
    }


@contextmanager
def undoable(campaign):
    """Whatever is played inside can be undone, and that gives back every row as it was."""
    journal = Entry.objects.filter(campaign=campaign)
    before, mark = GameSession.running(campaign) and rows_of(campaign), journal.last().number
    yield
    entries = list(journal.filter(number__gt=mark).exclude(changes=None))
    for each in entries:
        if any(told["code"] == "end_taken_back" for told in each.events):
            assert not each.is_play  # Even if a retired PC goes off. `was_play` predates the event.
        elif was_play(each.game_session_id, each.tab, each.events):
            assert each.is_play, each.events
        assert each.tab == "main" or not each.is_play  # Or the dialog would have no line for it.
    if entries and all(each.is_play for each in entries):
        assert undo.can_undo(campaign)
        with rolled_back():
            assert not refused(campaign, undo.undo, entries[-1].key, entries[0].key)
            assert with_the_app_halted(rows_of(campaign)) == with_the_app_halted(before)
            assert not left_to_app(load_table(campaign))


def check_offers(campaign):
    """Each take-back is offered if it works, and only then."""

    def works(command, *args):
        with rolled_back():
            return not refused(campaign, command, *args)

    if GameSession.running(campaign):
        reach, scene = undo.reach(campaign), load_table(campaign).scene_number
        assert undo.can_undo(campaign) == bool(reach.steps)
        if reach.steps:
            assert works(undo.undo, reach.steps[0].key, reach.steps[-1].key)
        if reach.beyond:
            assert not works(undo.undo, undo.steps(campaign)[0].key, reach.beyond.key)
        assert undo.can_reopen_check(campaign) == works(undo.reopen_check, scene)
    assert (not ends.cannot_take_back_end(campaign)) == works(
        lambda act: ends.take_back_end(act, ends.last_end(campaign))
    )
    for pc in Character.objects.filter(campaign=campaign, intersessions__is_open=False).distinct():
        offered = not why_not(intersessions.reopening, pc)
        assert offered == works(intersessions.reopen, pc, "A slip")


def refused(campaign, command, *args):
    def run():
        gm = Member.objects.filter(campaign=campaign, role="gm", removed=False).first()
        with acting(gm) as act:
            command(act, *args)

    return why_not(run)
