"""What the GM shows, and the beats that reach a stage."""

from bs4 import BeautifulSoup

from campaigns.media.uploads import Media
from combat.models import Handout
from combat.scenarios import commands as scenarios
from combat.stage.atmosphere import commands as atmosphere
from combat.stage.handouts import commands as handouts


def picture(name, content=b"pixels"):
    return Media(content, "image/webp", name)


def hand_out(cast, name, *readers, content=b"pixels"):
    """To everyone, if no readers are named."""
    upload = cast.gm.do(atmosphere.add_upload, picture("Secret file", content), "picture")
    values = {"name": name, "text": f"{name} says <b>🌙", "picture": upload}
    handout = cast.gm.do(scenarios.add, Handout, scenario=cast.table_row.scenario, **values)
    if readers:
        cast.gm.do(handouts.show_to, handout, [each.member for each in readers])
    else:
        cast.gm.do(handouts.show, handout)
    return handout


def beats(frames):
    html = "".join(beat for frame in frames for beat in frame.get("beats", ()))
    return BeautifulSoup(html, "html.parser").select("[data-beat]")
