"""A campaign in which every member's name, and everything private, holds the word HUSH."""

from campaigns.forms.pictures import PictureField
from campaigns.forms.sounds import SoundField
from campaigns.journal.acts import Act
from campaigns.models import Entry, Member, Upload, User
from campaigns.rules.dice import scripted
from campaigns.rules.outcomes import event
from campaigns.seats.members import edit_member, remove_member
from campaigns.seats.merging import merge
from combat.chat.amending import delete, reveal, reword
from combat.chat.commands import say
from combat.models import Handout, Npc, PcHandout
from combat.pc_handouts import commands as pc_handouts
from combat.stage.atmosphere.commands import add_upload, set_mood
from combat.stage.handouts import commands as handouts
from combat.stage.shelf.commands import take_back_scenery
from combat.table.commands import requests
from sheets.characters.commands import set_portrait, take_character
from tests.combat import play
from tests.media import photo, tune
from tests.standing_art import give_art

TOLD = (
    *("Aya speaks", "As myself", "The GM speaks", "Night falls", "A notice", "for luck"),
    *("Second thoughts", "shown later", "Passing by", "For all eyes", "Out at last", "The yard"),
    *("Player of Aya", "Call in a favour", "Under my old name"),
)


class Marked:
    """Its first game session is over. `shown` has the keys of that one's public files."""

    def __init__(self, cast):
        self.cast, self.shown = cast, set()
        for browser in (cast.gm, cast.owner, cast.other, cast.spectator):
            self._rename(browser, f"HUSH-{browser.member.name}")
        self._dress()
        cast.start_middle()
        self._talk()
        self._whisper()
        self._come_and_go()
        self._show_things()
        self._play()
        cast.end(xp=5)
        cast.owner.do(say, "HUSH-afterwards", speaker="aya")

    def _rename(self, browser, name):
        self.cast.gm.do(edit_member, browser.member, name=name)
        User.objects.filter(pk=browser.member.user_id).update(name=name)

    def _picture(self):
        media = PictureField(side=8).clean(photo("HUSH-file.jpg"))
        return self.cast.gm.do(add_upload, media, Upload.Purpose.PICTURE)

    def _dress(self):
        cast = self.cast
        cast.other.do(set_portrait, cast.character("ren"), PictureField(side=8).clean(photo()))
        art = give_art(cast.owner, cast.character("aya"), "calm", "HUSH-face")
        give_art(cast.gm, Npc.objects.get(name="Secret boss"), "calm")
        self.shown |= {art["calm"], cast.character("ren").portrait.key}

    def _talk(self):
        cast, last = self.cast, Entry.objects.last
        cast.owner.do(say, "Aya speaks", speaker="aya")
        cast.owner.do(say, "As myself")
        cast.owner.do(say, "2D6 for luck", dice=scripted(1, 2))
        cast.gm.do(say, "The GM speaks")
        cast.gm.do(say, "Night falls", narrates=True)
        cast.gm.do(say, "1D6", narrates=True, dice=scripted(1))
        cast.gm.do(say, "A notice", tab="info")
        cast.other.do(say, "HUSH-first-thoughts")
        cast.other.do(reword, last(), "Second thoughts")
        cast.gm.do(say, "HUSH-slip", name="HUSH-stranger")
        cast.gm.do(delete, last())
        cast.other.do(say, "S1D6 shown later", dice=scripted(5))
        cast.other.do(reveal, last())

    def _whisper(self):
        cast = self.cast
        cast.owner.do(say, "HUSH-whisper", speaker="aya", to=cast.gm.member)
        cast.gm.do(say, "HUSH-to-all", to=[each for each in Member.objects.all() if not each.is_gm])
        cast.owner.do(say, "S2D6 HUSH-roll", dice=scripted(3, 4))
        cast.owner.do(say, "HUSH-off-topic", tab="chatter", speaker="aya")
        cast.gm.do(say, "HUSH-among-gms", tab="gm")
        cast.owner.submit("note-add", name="HUSH-note", text="HUSH-note")
        cast.gm.do(Act.announce, event("of_a_later_release", who=cast.owner.member.name))

    def _come_and_go(self):
        cast = self.cast
        guest, twin = cast.admit("HUSH-guest"), cast.admit("HUSH-twin")
        guest.do(take_character, cast.character("mio"))
        guest.do(say, "Passing by")
        twin.do(say, "Under my old name")
        cast.gm.do(remove_member, guest.member)
        cast.gm.do(merge, cast.other.member, twin.member)
        self._rename(cast.owner, "HUSH-renamed")

    def _show_things(self):
        cast, gm = self.cast, self.cast.gm
        scenario, slip, yard = cast.table_row.scenario, self._picture(), self._picture()
        gm.do(set_mood, picture=slip)
        gm.do(take_back_scenery, cast.table_row, slip)
        music = SoundField().clean(tune("mp3", "HUSH-tune.mp3"))
        gm.do(set_mood, title="The yard", picture=yard, music=music)
        public, private, taken_back, _unshown = (
            gm.do(
                Act.create,
                Handout,
                scenario=scenario,
                name=name,
                text=name,
                picture=self._picture(),
            )
            for name in ("For all eyes", "HUSH-for-one", "HUSH-taken-back", "HUSH-unshown")
        )
        gm.do(handouts.show, public)
        gm.do(handouts.show_to, private, [cast.spectator.member])
        gm.do(handouts.show, taken_back)
        gm.do(handouts.hide, taken_back)
        self.shown |= {yard.key, public.picture.key, Upload.objects.get(purpose="music").key}
        gm.do(pc_handouts.publish, scenario)
        for who, secret in (("aya", "Out at last"), ("ren", "HUSH-secret")):
            values = {"name": who, "secret": secret, "character": cast.character(who)}
            gm.do(
                pc_handouts.reveal,
                card := gm.do(Act.create, PcHandout, scenario=scenario, **values),
            )
        gm.do(pc_handouts.conceal, card)

    def _play(self):
        cast = self.cast
        cast.gm.do(requests.ask, [cast.character("aya")], 12, "", "Call in a favour")
        cast.owner.do(say, ":life-1", speaker="aya")
        play.check(cast, "aya", "skirmish", cast.npc("Thug"), play.WIN)
