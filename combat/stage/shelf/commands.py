from campaigns.journal.acts import Act
from campaigns.models import Upload
from campaigns.rules.outcomes import Refusal, event
from combat.models import Handout, Mood, Table
from combat.stage.shelf.history import showings


def take_back_scenery(act: Act, table: Table, picture: Upload) -> None:
    """Take back a slip: the scene picture leaves the shelf, and the table if it is still up."""
    entries = showings(table, picture)
    if not entries:
        raise Refusal("already_done")
    for entry in entries:
        act.amend(entry, undone=True)
    for mood in Mood.objects.filter(table=table, picture=picture):
        act.update(mood, picture=None)
    act.record(event("scenery_taken_back", name=picture.name))


def require_on_no_shown_handout(upload: Upload) -> None:
    """Making room among the uploads must not empty a handout that someone has on their shelf."""
    handouts = Handout.objects.filter(picture=upload).prefetch_related("readers")
    if shown := next((each for each in handouts if each.is_out), None):
        session = shown.scenario.table.game_session.number
        raise Refusal("picture_on_the_shelf", name=shown.name, session=session)
