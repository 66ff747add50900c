import re
import tomllib

import pytest

from campaigns.models import Upload
from combat.models import Scenario
from combat.script.props import Props
from tests.catalogue_file.files import FORMAT_1 as OLD_CATALOGUE
from tests.catalogue_file.files import confirm, download, gm_of, upload, words
from tests.machine import ROOT
from tests.scenario_file.files import BARE, FORMAT_1, exported, imported
from tests.zips import unzipped, zipped
from tsukiyono.exchange.files import parts
from tsukiyono.exchange.scenario_file import reading
from tsukiyono.exchange.scenario_file.schema import ScenarioFile


def test_format_1_keeps_its_meaning(gm):
    scenario = imported(gm, FORMAT_1)

    assert (scenario.key, scenario.name, scenario.turn_limit) == ("wet_ticket", "濡れた切符", 4)
    assert scenario.summary == "終電は一時間前に出た。\nそれでも鐘が鳴っている。"
    assert (scenario.notes, scenario.prepared) == ("車掌は悪人ではない。", True)
    assert scenario.script == unzipped(FORMAT_1)["script.txt"].decode()
    part, ticket, log = scenario.pc_handouts.get(), scenario.handouts.get(), scenario.flags.get()
    assert (part.name, part.text) == ("HO1 運転士", "きみは終電を運転した。")
    assert part.secret == "降りなかった客がいる。"
    assert (ticket.text, ticket.picture.name) == ("日付は六十年前だ。", "切符")
    assert (log.name, log.clue, log.needed_in) == ("車庫の日誌", "最後の頁が濡れている。", "middle")
    haru, boss = scenario.npcs.all()
    assert (haru.silhouette, haru.colour, haru.skills.count()) == ("granny", "#f4a9a0", 0)
    assert (boss.name, boss.phase, boss.passive, boss.max_ap) == ("影の車掌", "climax", True, 7)
    assert (boss.description, boss.notes) == ("帽子の下は暗い。", "切符を待っている。")
    assert boss.persuaded_by == boss.yields.get().flag == log
    assert (boss.skills.get().melee, boss.skills.get().clue) == (2, "鋏は錆びている。")
    calm, angry = boss.pictures
    assert (calm.label, calm.x, calm.y, calm.side, angry.label) == ("通常", 30, 20, 60, "怒り")
    assert Props(scenario).backdrop("古い車庫").content_type == "image/webp"
    assert Props(scenario).music("雨音").content_type == "audio/mpeg"


def meaning(content):
    """A file's texts, with each path replaced by what is there."""
    files = unzipped(content)
    text, script = files.pop("scenario.toml").decode(), files.pop("script.txt")
    for path, media in files.items():
        text = text.replace(path, media.hex())
    return tomllib.loads(text), script, len(files)


def test_a_round_trip_loses_nothing(gm):
    first = exported(gm, imported(gm, FORMAT_1).key)
    far = gm_of(name="Far")
    second = exported(far, imported(far, first).key)

    assert meaning(first) == meaning(second)
    data, script, uploads = meaning(first)
    written = tomllib.loads(unzipped(FORMAT_1)["scenario.toml"].decode())
    assert (set(data), script, uploads) == (set(written), unzipped(FORMAT_1)["script.txt"], 5)


def test_an_export_leaves_out_uploads_that_the_script_does_not_name(gm):
    scenario = imported(gm, FORMAT_1)
    Scenario.objects.update(script="@backdrop Lake\n@music none\n@music Lost\nRain.")

    data, _script, uploads = meaning(exported(gm, scenario.key))

    assert ("pictures" in data, "music" in data, uploads) == (False, False, 3)


def test_a_played_copy_goes_without_what_play_did(cast):
    prepared = exported(cast.gm, "heist")
    cast.start_middle()
    copy = Scenario.objects.get(prepared=False)
    copy.flags.update(held=True)
    copy.handouts.update(shown=True)
    copy.npcs.first().skills.update(destroyed=True)

    assert unzipped(exported(cast.gm, copy.key)) == unzipped(prepared)


def test_an_export_that_could_not_be_imported_is_offered_without_music(gm):
    key = imported(gm, FORMAT_1).key
    Upload.objects.filter(purpose="music").update(size=reading.MOST_MEGABYTES * 2**20)

    assert "larger than 100 MB" in words(page := gm.page("scenario-export", key))
    assert page.select_one("#silent")["href"].endswith("/export/?silent")
    assert meaning(exported(gm, key, silent=""))[2] == 4


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_zipped_again_by_windows_or_a_mac(gm, slash):
    files = unzipped(FORMAT_1)
    for name in ("scenario.toml", "script.txt"):
        files[name] = b"\xef\xbb\xbf" + files[name].replace(b"\n", b"\r\n")
    again = {f"切符/{name}".replace("/", slash): content for name, content in files.items()}
    again |= {"切符/": "", "__MACOSX/切符/._scenario.toml": b"\0\5", "切符/.DS_Store": b"\0"}

    scenario = imported(gm, zipped(again))

    assert scenario.script == unzipped(FORMAT_1)["script.txt"].decode()
    assert ("\r" in scenario.summary, Upload.objects.count()) == (False, 5)


def test_a_phase_is_read_whatever_its_case_or_width():
    toml = BARE["scenario.toml"] + 'npcs.a.phase = "Ｃｌｉｍａｘ"'

    assert reading.read_text(toml.encode()).npcs["a"].phase == "climax"


def test_the_manual_names_every_key_and_its_example_is_sound():
    manual = (ROOT / "docs/scenario-file.md").read_text(encoding="utf-8")
    own = set(ScenarioFile.model_fields) - set(parts.Scenario.model_fields)

    assert own == set(re.findall(r"^\| `(\w+)`", manual, re.MULTILINE))
    example = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    assert list(reading.read_text(example.encode()).npcs) == ["Haru", "Conductor"]


def test_a_catalogue_file_carries_the_script_and_pc_handouts(gm):
    script = '\n　"""Rain""" \\ falls.\t\n\n'
    files = unzipped(FORMAT_1) | {"script.txt": script}
    imported(gm, zipped(files))
    far = gm_of(name="Far")

    confirm(far, upload(far, download(gm, scenarios="on")))

    arrived = Scenario.objects.get(campaign=far.member.campaign)
    assert (arrived.script, arrived.pc_handouts.get().secret) == (script, "降りなかった客がいる。")
    assert [npc.skills.count() for npc in arrived.npcs.all()] == [0, 1]


def test_an_older_catalogue_file_leaves_a_script_alone(gm):
    title = tomllib.loads(OLD_CATALOGUE.decode())["scenarios"]["heist"].get("name", "heist")
    imported(gm, zipped(BARE | {"scenario.toml": f'format = 1\nname = "{title}"'}))

    confirm(gm, upload(gm, OLD_CATALOGUE))

    assert Scenario.objects.get().script == BARE["script.txt"]
