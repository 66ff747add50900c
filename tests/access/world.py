from django.test import Client

from campaigns.models import User
from combat.rules.actions import Phase
from combat.table.commands import game_sessions, staging
from sheets.characters.commands import take_character
from sheets.intersession.commands import open_intersessions
from tests.cast import Browser, Cast
from tsukiyono.starter.founding import create_campaign


class World(Cast):
    """The cast between two scenes of the middle phase. `owner` also plays Mio, who has no seat
    and an open intersession. `outsider` is the GM of another campaign, which has an empty
    catalogue and a running table, and `stranger` is not signed in.
    """

    def __init__(self):
        super().__init__()
        self.start_middle()
        self.owner.do(take_character, self.character("mio"))
        self.gm.do(open_intersessions, [self.character("mio")])
        user = User.objects.create_user("Fuyu")
        self.outsider = Browser(create_campaign(user, "Elsewhere", "en", starter=False))
        self.outsider.do(game_sessions.start, None, [])
        self.outsider.do(staging.change_phase, Phase.MIDDLE)
        self.stranger = Client()
