from typing import Any

from django.db import migrations, models

from campaigns.journal.upgrades import Derive

# The event codes of release 0.1.0, whose commands did not say whether they were play.
PLAY = {
    *("phase_began", "turn_began", "calendar_moved", "companions_set", "flag_won", "flag_lost"),
    *("seated", "came_on", "went_off", "gone", "incapacitated", "back_up", "clue"),
    *("declared", "acted", "repaired", "accompanied", "asks_to_accompany", "turned_away"),
    *("check_rolled", "supported", "resolved", "skill_destroyed", "scene_cancelled"),
    *("trait_rolled", "npc_rolled", "asks_to_mark", "table_changed", "figure_changed"),
    *("field_changed", "value_changed", "level_changed", "state_changed", "marked"),
    *("gained", "gained_trait", "gained_provisional", "lost", "lost_box"),
    *("outline_set", "outline_cleared"),
}
NEVER_PLAY = {
    *("game_session_started", "game_session_ended", "undone", "xp_awarded"),
    *("intersession_opened", "intersession_confirmed", "intersession_reopened"),
}


def was_play(game_session: object, tab: str, events: list[dict[str, Any]]) -> bool:
    codes = {each["code"] for each in events}
    return bool(game_session and tab == "main" and codes & PLAY and not codes & NEVER_PLAY)


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_key_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="is_play",
            field=models.BooleanField(default=False),
        ),
        Derive("entry", "is_play", was_play, reads=("game_session", "tab", "events")),
    ]
