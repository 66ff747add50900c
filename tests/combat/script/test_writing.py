"""The script's page: saving, the preview, and the dialogs that write marks."""

import json

import pytest
from django.utils import translation

from combat.models import Npc, PcHandout, Scenario
from combat.rules.actions import Phase
from combat.rules.script import cues
from combat.rules.script.cues import MOST_CHARACTERS
from combat.rules.script.reading import read
from combat.scenarios import commands as scenarios
from combat.script.writing.help import MARKS
from combat.script.writing.preview import REACH
from tests.buttons import HTMX, accepted, reads, refusal, words
from tests.cast import form_data, soup
from tests.wording import worded


def stored():
    return Scenario.objects.get(key="heist").script


def save(cast, script, base="", once=""):
    return cast.gm.press("script-save", "heist", script=script, base=base, once=once)


def preview(cast, script, line=1):
    return soup(cast.gm.press("script-preview", "heist", script=script, line=line))


def edited(script, edits):
    """As the page does it."""
    lines = script.split("\n")
    for line, removed, inserted in sorted(edits, key=lambda each: each[:2], reverse=True):
        lines[line - 1 : line - 1 + removed] = inserted
    return "\n".join(lines)


def tapped(cast, script, selector):
    return edited(script, json.loads(preview(cast, script).select_one(selector)["data-edits"]))


def test_a_script_is_saved_as_typed_with_all_its_mistakes(cast):
    save(cast, "\ufeff\r\n　■ 駅前\r\n@なに </textarea>\0\r\n")
    assert stored() == "\n　■ 駅前\n@なに </textarea>\n"
    assert cast.gm.form("script", "heist")["script"] == [stored()]
    assert reads(cast.gm, "#script-cues li", ("scenario", "heist")) == "駅前"


def test_two_writers_lose_nothing_and_a_repeat_changes_nothing(cast):
    base = "# A\nOne.\n\n# B\nTwo.\n"
    save(cast, base)
    save(cast, "# A\nUno.\n\n# B\nDos.\n", base)
    for _ in range(2):
        answer = save(cast, "# A\nOne.\n\n# B\nDeux.\n", base, once="same").json()
        assert stored() == answer["script"] == "# A\nUno.\n\n# B\nDos.\nDeux.\n"


def test_the_longest_script_fits_a_request_beside_its_base_and_one_more_is_refused(cast):
    old, new = "🌙" * MOST_CHARACTERS, "𠮷" * MOST_CHARACTERS
    save(cast, old)
    assert save(cast, new, old).json()["script"] == new
    too_long = worded("script_too_long", most="200,000", length="200,001")
    assert refusal(save(cast, new + "あ", new)) == too_long
    assert stored() == new


def test_a_save_without_its_text_empties_nothing(cast):
    save(cast, "Rain.")
    assert cast.gm.press("script-save", "heist", base="Rain.").status_code == 400
    assert stored() == "Rain."


def test_each_mistake_names_its_line_and_the_near_miss(cast):
    said = {
        "@bakdrop lake": "no mark called bakdrop. Did you mean backdrop?",
        "@backdrop Laek": "Did you mean Lake?",
        "@cast Thugg": "Did you mean Thug?",
        "@flag Secret dairy": "Did you mean Secret diary?",
        "@handout Map": "no handout called Map",
        "@music Rain": "No music called Rain",
        'Thug (smiel): "Hi"': "Did you mean smile?",
        "@when destroyed Door: Lok": "Did you mean Lock?",
        "@when time up": "no turn limit",
        "@phase opening": "cannot change to Opening",
        "@phase midle": "Did you mean middle?",
        "@roll hard": "needs a difficulty",
        "@roll Nobody 12": "No PC or PC handout",
        "@time teatime": "no slot called teatime",
        'Thug: "Hi': "never closed",
    }
    found = preview(cast, "\n".join(said)).select("#mistakes .mistake")
    assert [each.button["data-jump"] for each in found] == [str(n + 1) for n in range(len(said))]
    for each, expected in zip(found, said.values(), strict=True):
        assert expected in each.span.get_text()


def test_a_roll_names_only_those_whom_playing_it_would_find(cast):
    cast.gm.do(
        scenarios.add, PcHandout, scenario=Scenario.objects.get(key="heist"), name="HO10 Map"
    )
    found = preview(cast, "@roll HO10 12\n@roll ａｙａ 12\n@roll HO1 12\n@roll Ay 12")
    mistakes = found.select("#mistakes .mistake")
    assert [each.button["data-jump"] for each in mistakes] == ["3", "4"]
    assert "Did you mean Aya?" in mistakes[1].get_text()


def test_endings_that_exclude_each_other_may_each_change_phase(cast):
    ending = "# End\n@if party down\n@phase ending\n"
    assert not preview(cast, f"@phase middle\n@phase climax\n{ending}{ending}").select(".mistake")
    assert preview(cast, "@phase climax").select(".mistake")


@pytest.mark.parametrize(
    ("script", "button", "expected"),
    [
        ("@cast Thugg, Door", "#mistakes [data-edits]", "@cast Thug, Door"),
        ("# Truth\nHush.", "#switch-1", "# Truth\n@public\nHush."),
        ("# Truth\n@public\nHush.", "#switch-1", "# Truth\n@private\nHush."),
        ("Rain.", ".switch", "※ Rain."),
        ("// Rain.", ".switch", "> Rain."),
        ("■駅\n雨。\n【解説】\n雪。", ".is-note .switch", "■駅\n雨。\n【解説】\n@public\n雪。"),
        ("■ミドルフェイズ\n雨。", "#phase-1", "■ミドルフェイズ\n@phase middle\n雨。"),
    ],
)
def test_one_tap_edits(cast, script, button, expected):
    assert tapped(cast, script, button) == expected


def test_a_long_script_is_drawn_only_around_the_caret(cast):
    page = preview(cast, "\n".join(f"Line <{n}>." for n in range(1, 1001)), line=500)
    assert len(page.select(".step")) == 2 * REACH
    assert words(page, "[data-line='500'] .text") == "Line <500>."
    assert (page.select_one("#earlier")["data-show"], page.select_one("#later")["data-show"]) == (
        "440",
        "560",
    )


def test_a_speaker_becomes_an_npc_of_the_story_once(cast):
    script = "ハル婆「やあ」\nthug「おう」"
    assert words(preview(cast, script), "#strangers button") == "ハル婆"
    accepted(cast.gm.press("script-make", "heist", kind="npc", name="ハル婆"))
    again = cast.gm.press("script-make", "heist", kind="npc", name="ハル 婆")
    assert refusal(again) == worded("already_done")
    npc = Npc.objects.get(name="ハル婆")
    assert npc.silhouette == "granny"
    assert not npc.passive  # Or a boss made so would never take a turn.
    assert not preview(cast, script).select("#strangers")
    assert "In the story only" in reads(cast.gm, f"#npc-{npc.key}", ("scenario", "heist"))


def test_a_cues_dialog_rewrites_only_the_marks_that_were_changed(cast):
    script = "■ 駅\n＠背景　湖 ※夜に\n＠出演　door、誰か\n＠きっかけ　全滅\n雨。"
    url = preview(cast, script).select_one("[data-sets]")["hx-get"]
    data = form_data(soup(cast.gm.get(url)))
    assert (data["backdrop"], data["cast"]) == (["@backdrop Lake"], ["Door", "誰か"])
    data |= {"backdrop": "@backdrop Shrine", "when0": "", "if0": "@if destroyed Door: Lock"}
    assert edited(script, cast.gm.post(url, data, headers=HTMX).json()["edits"]) == (
        "■ 駅\n@if destroyed Door: Lock\n@backdrop Shrine ※夜に\n＠出演　door、誰か\n雨。"
    )


@pytest.mark.parametrize("language", ["en", "ja"])
def test_whatever_is_inserted_reads_back_as_what_was_chosen(cast, language, settings):
    cast.gm.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    for kind, chosen, deed in [
        ("narration", {"text": "■ GM"}, cues.Narration("■ GM")),
        ("speech", {"stranger": "彼は", "text": "やあ"}, cues.Speech("彼は", "やあ")),
        ("speech", {"npc": "Thug", "text": "※ 1\n■ 2"}, cues.Speech("Thug", "※ 1 ■ 2")),
        ("enter", {"names": ["Door", "Thug"]}, cues.BringOn(("Door", "Thug"))),
        ("flag", {"name": "Secret diary"}, cues.GiveFlag("Secret diary")),
        ("roll", {"difficulty": "１５", "reason": "3 ways"}, cues.AskRoll(15, reason="3 ways")),
        ("time", {"weekday": "0"}, cues.MoveCalendar("", 0)),
        ("phase", {"to": "middle", "on": ["Door"]}, cues.ChangePhase(Phase.MIDDLE, ("Door",))),
    ]:
        lines = cast.gm.submit("script-insert", "heist", kind, **chosen).json()["lines"]
        assert [step.deed for step in read("\n".join(lines))[0].steps] == [deed]


@translation.override("en")
def test_the_help_cards_examples_can_all_be_read():
    steps = [step for example, _ in MARKS for cue in read(str(example)) for step in cue.steps]
    assert len(steps) == 13
    assert not any(isinstance(step.deed, cues.Unreadable) for step in steps)
