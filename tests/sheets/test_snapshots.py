from sheets.models import Snapshot
from sheets.xp.ledger import award_xp


def test_a_game_sessions_end_snapshots_who_played_and_who_has_changed_since_they_did(cast):
    def play(*keys):
        cast.start(*keys)
        cast.end()
        taken = Snapshot.objects.filter(game_session=Snapshot.objects.last().game_session)
        snapshotted = [each.character.key for each in taken]
        cast.confirm(*keys)
        return snapshotted

    assert play("aya", "ren") == ["aya", "ren"]
    assert play("aya") == ["aya"]
    cast.gm.do(award_xp, [cast.character("ren"), cast.character("mio")], 5, "")
    assert play("aya") == ["aya", "ren"]
    assert play("aya") == ["aya"]
