from campaigns.models import Entry
from campaigns.rules.dice import scripted
from combat.chat.amending import reword
from combat.chat.commands import say
from tests.sockets import live_parts


def test_every_role_hears_only_its_own_lines_live_and_on_catching_up(live, cast):
    everyone = (cast.gm, cast.owner, cast.other, cast.spectator)
    stale_pages = [each.page("table") for each in everyone]
    sockets = [live.open(each) for each in everyone]

    cast.gm.do(say, "gm-tab", tab="gm")
    cast.owner.do(say, "whisper", tab="chatter", to=cast.other.member)
    cast.other.do(say, "S1D100 hidden-roll", dice=scripted(87))
    cast.spectator.do(say, "aloud", tab="info")

    late = [live.attach(who, page) for who, page in zip(everyone, stale_pages, strict=True)]
    expected = [
        ["gm-tab", "aloud"],
        ["whisper", "aloud"],
        ["whisper", "hidden-roll", "aloud"],
        ["aloud"],
    ]
    for who, socket, caught_up, words in zip(everyone, sockets, late, expected, strict=True):
        assert socket.shown() == caught_up.shown() == live_parts(who.page("table"))
        for received in (socket.frames, caught_up.frames, who.page("journal")):
            heard = [
                w for w in ("gm-tab", "whisper<", "hidden-roll", "aloud") if w in str(received)
            ]
            assert [word.rstrip("<") for word in heard] == words


def test_an_edit_replaces_its_line_and_tells_no_outsider(live, cast):
    cast.owner.do(say, "first", to=cast.other.member)
    entry = Entry.objects.last()
    cast.owner.do(say, "second")
    reader, outsider = live.open(cast.other), live.open(cast.gm)

    cast.owner.do(reword, entry, "amended")

    assert outsider.news() == []
    assert reader.shown() == live_parts(cast.other.page("table"))
    assert "amended" in reader.lines[-2]


def test_typing_reaches_the_others_and_a_flood_of_it_is_dropped(live, cast):
    typist, reader = live.open(cast.owner), live.open(cast.other)
    typist.news(), reader.news()

    typist.say(*[{"typing": True}] * 50)

    assert typist.news() == []
    assert reader.news() == [{"typing": cast.owner.member.key}] * 5


def test_a_read_mark_follows_its_member_to_another_device_and_never_goes_back(live, cast):
    keys = []
    for text in ("one", "two"):
        cast.gm.do(say, text, tab="info")
        keys.append(Entry.objects.last().key)

    live.open(cast.owner).say(
        *({"read": each} for each in ([keys[1]], [keys[0]], ["nonsense"], None)), "read"
    )

    def read_to(who):
        return who.page("table").select_one("#log-info")["data-read-to"]

    assert (read_to(cast.owner), read_to(cast.other)) == (keys[1], "")
