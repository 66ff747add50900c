import pytest

from campaigns.media import uploads
from campaigns.models import Entry, Upload
from combat.models import Npc, Scenario
from combat.script.props import Props
from tests.cast import soup
from tests.catalogue_file.files import words
from tests.media import photo, tune
from tests.scenario_file.files import BARE, FORMAT_1, digest_of, exported, imported, preview, send
from tests.zips import unzipped, zipped
from tsukiyono.starter import shelf

PINNED = unzipped(FORMAT_1)


def with_backdrop(name, picture=None, title="Bare"):
    toml = f'format = 1\nname = "{title}"\npictures = {{ "{name}" = "a" }}'
    script = f"@backdrop {name}\n{name} is dark."
    return zipped({"scenario.toml": toml, "script.txt": script, "a": picture or photo().read()})


def test_a_preview_shows_everything_and_keeps_nothing(gm):
    entries = Entry.objects.count()

    page = preview(gm, zipped(PINNED | {"script.txt": PINNED["script.txt"] + b"@flag Lost"}))

    assert "それでも鐘が鳴っている。" in words(page)
    assert [words(each) for each in page.select("#cues li")] == ["車庫", "湖のほとり"]
    assert [words(each) for each in page.select("#npcs b")] == ["ハル婆", "影の車掌"]
    assert [words(each) for each in page.select(".named li")] == [
        "HO1 運転士",
        "切符",
        "車庫の日誌",
    ]
    assert [words(each) for each in page.select("#pictures li")] == ["古い車庫", "切符"]
    assert (len(page.select("[data-picture]")), "雨音" in words(page.find(id="music"))) == (3, True)
    (mistake,) = map(words, page.select("#mistakes li"))
    assert mistake.startswith("Line 15")
    assert "Lost" in mistake
    assert [model.objects.count() for model in (Scenario, Npc, Upload)] == [0, 0, 0]
    assert Entry.objects.count() == entries


def test_a_second_confirm_adds_nothing_and_says_why(gm):
    digest = digest_of(preview(gm, zipped(BARE)))
    send(gm, zipped(BARE), **digest)

    again = soup(send(gm, zipped(BARE), **digest))

    assert "Bare (2)" in words(again.find(id="namesake"))
    assert Scenario.objects.count() == 1


def test_a_file_other_than_the_one_previewed_is_previewed_first(gm):
    digest = digest_of(preview(gm, with_backdrop("Alley")))

    page = soup(send(gm, with_backdrop("Alley", PINNED["pictures/depot.png"]), **digest))

    assert "nothing was imported" in words(page)
    assert not Scenario.objects.exists()


def test_coming_home_it_shares_every_upload_and_changes_nothing(gm):
    first = imported(gm, FORMAT_1)

    second = imported(gm, exported(gm, first.key))

    assert (second.name, second.script) == ("濡れた切符 (2)", first.script)
    assert (second.key != first.key, Upload.objects.count()) == (True, 5)
    assert second.npcs.last().art == first.npcs.last().art


def test_a_taken_name_is_changed_in_the_marks_and_not_in_the_prose(gm):
    first = imported(gm, with_backdrop("Alley", PINNED["pictures/depot.png"]))
    own = Props(first).backdrop("Alley")

    assert (
        words(preview(gm, with_backdrop("alley")).select_one("#renamed li")) == "alley → alley (2)"
    )
    second, third = (imported(gm, with_backdrop("alley")) for _ in range(2))

    assert second.script == third.script == "@backdrop alley (2)\nalley is dark."
    assert Props(first).backdrop("alley") == own != Props(second).backdrop("alley (2)")
    assert Upload.objects.count() == 2


def test_music_is_renamed_too(gm):
    imported(gm, FORMAT_1)

    second = imported(gm, zipped(PINNED | {"music/rain.mp3": tune("wav").read()}))

    assert "@音楽 雨音 (2)\n" in second.script
    assert Props(second).music("雨音 (2)").content_type == "audio/wav"


def test_no_new_upload_hides_a_built_in_backdrop(gm):
    toml = PINNED["scenario.toml"].decode().replace('title = "切符"', 'title = "湖"')
    imported(gm, zipped(PINNED | {"scenario.toml": toml}))

    scenario = imported(gm, with_backdrop("Shrine"))

    assert [Props(scenario).backdrop(name) for name in ("湖", "Shrine")] == ["lake", "shrine"]


def test_an_upload_that_a_script_could_not_name_is_not_shared(gm):
    imported(gm, FORMAT_1)
    Upload.objects.filter(purpose="music").update(name="none")

    assert Props(imported(gm, FORMAT_1)).music("雨音").name == "雨音"


def test_uploads_lose_their_metadata_and_stay_from_players(cast):
    imported(cast.gm, with_backdrop("Alley"))

    picture = Upload.objects.get(name="Alley")
    assert b"Telltale" not in bytes(picture.blob.content)
    assert cast.owner.get(cast.owner.url("upload", picture.key)).status_code == 404


def test_a_full_campaign_says_so_in_the_preview(gm, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_MEGABYTES", 0)

    assert "0 MB" in words(preview(gm, FORMAT_1).find(id="problems"))


def test_a_plain_text_becomes_a_script(gm):
    scenario = imported(gm, "\ufeff■ 導入\r\n　雨だ。\r\n".encode(), "ト\u3099アの夜 v1.2.TXT")

    assert (scenario.name, scenario.script) == ("ドアの夜 v1.2", "■ 導入\n　雨だ。\n")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_campaign_adds_each_starter_in_its_own_language(gm, language):
    campaign = gm.member.campaign
    campaign.language = language
    campaign.save()

    for link in gm.page("scenarios").select("#starters a"):
        page = soup(gm.post(link["href"]))
        assert not page.find(id="mistakes")
        gm.post(link["href"], digest_of(page))

    folders = shelf.folders(language)
    scripts = {key: (each / "script.txt").read_text("utf-8") for key, each in folders.items()}
    assert dict(Scenario.objects.values_list("key", "script")) == scripts
    assert len(scripts) == 2
