from campaigns.journal.acts import Act
from combat.models import ScriptMove
from combat.script.playing import commands, store
from tests.access.matrix import GM, key_of, region, url


def a_script(text):
    def given(world):
        world.gm.do(Act.update, world.table_row.scenario, script=text, summary="A trailer")

    return given


words, a_phase = a_script("# Dusk\nIt rains."), a_script("@phase climax")


def a_move(world):
    words(world)
    world.gm.do(commands.play, at(world))


def at(world):
    return store.version(world.campaign, store.standing(world.campaign).place)


def cue(world):
    return store.skeleton(world.campaign)[0].key


URLS = [
    url("script-contents", GM, given=words),
    url("script-trailer", GM, given=words),
    url("script-whole-cue", GM, cue, given=words),
    url("script-jump", GM, cue, 0, given=words),
    url("script-dismiss", GM, cue, given=words),
    url("script-play", GM, at, given=words),
    url("script-skip", GM, at, given=words),
    url("script-reword", GM, at, given=words),
    url("script-phase", GM, at, given=a_phase),
    url("script-take-back", GM, key_of(ScriptMove), given=a_move),
]

REGIONS = [region("script", GM), region("prompter", GM)]
