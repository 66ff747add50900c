import pytest
from playwright.sync_api import expect

from tests.machine import ROOT
from tests.media import photo, tune

STATIC = ROOT / "static"
MEASURE_SOUNDS = """async () => {
    const { SCORES } = await import("/js/sounds.js");
    const { Band } = await import("/js/instruments.js");
    const [measures, rate] = [{}, 24000];
    for (const [name, score] of Object.entries(SCORES)) {
        const context = new OfflineAudioContext(1, 2.5 * rate, rate);
        score(new Band(context.destination));
        const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
        measures[name] = [levels.findLastIndex(Boolean) / rate, Math.max(...levels)];
    }
    return measures;
}"""
# Each fader's ramps, and how many backdrops were faded in.
WATCH_FADES = """
    Object.assign(window, { ramps: [], fades: 0 });
    const ramp = AudioParam.prototype.setTargetAtTime;
    const animate = Element.prototype.animate;
    AudioParam.prototype.setTargetAtTime = function (level, ...times) {
        ramps.push(level);
        return ramp.call(this, level, ...times);
    };
    Element.prototype.animate = function (...options) {
        if (this.matches("#backdrop > img + img") && this.complete) fades++;
        return animate.apply(this, options);
    };
"""
CUT_FADES_SHORT = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...options) {
        const animation = animate.apply(this, options);
        queueMicrotask(() => animation.cancel());
        return animation;
    };
}"""


def test_every_sound_is_short_and_neither_faint_nor_clipped(person):
    page = person().page
    page.route("**/", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route(
        "**/js/*", lambda route: route.fulfill(path=STATIC / route.request.url.split("/", 3)[3])
    )
    page.goto("http://localhost/")

    measures = page.evaluate(MEASURE_SOUNDS)

    assert (
        " ".join(measures)
        == "dice success failure break mark critical fumble phase flag fall persuasion"
    )
    for name, (seconds, peak) in measures.items():
        assert 0.3 < seconds < 2, name
        assert 0.2 < peak < 1, name


def playing(person):
    """The address on each deck that is running."""
    return person("#sound audio").evaluate_all("all => all.filter(a => !a.paused).map(a => a.src)")


@pytest.mark.thorough
def test_backdrops_and_music_fade_and_each_listener_has_their_own_volume(demo):
    gm, phone = demo.gm, demo.mio
    start_with_a_picture_and_music(gm, phone)
    music_waits_for_a_tap_and_plays_on_through_pushes(gm, phone)
    one_fades_into_the_next(gm, phone)

    phone("#volumes > summary").click()
    phone("#sounds-volume").fill("80")
    phone("#music-volume").fill("20")
    phone("#mute").check()
    phone.shoot("volumes")
    phone.reload()
    expect(phone("#sounds-volume")).to_have_value("80")
    expect(phone("#music-volume")).to_have_value("20")
    expect(phone("#mute")).to_be_checked()
    expect(phone("#music-start")).to_be_hidden()
    assert (playing(phone), len(playing(gm))) == ([], 1)

    gm.page.on("dialog", lambda question: question.accept())
    gm.open("[hx-get$='/uploads/']", menu="#table-menu")
    gm("#dialog [aria-label='Delete: Wind']").click()
    expect(gm(".library > li")).to_have_count(2)
    gm.until(lambda: playing(gm) == [])


def start_with_a_picture_and_music(gm, phone):
    gm.start_the_middle()
    expect(phone(".lane")).to_be_visible()
    expect(phone("#whole-picture")).to_be_hidden()
    plain = phone("#stage").bounding_box()

    gm.open("#mood")
    gm.attach("new_picture", photo())
    gm.attach("new_music", photo())
    gm("#dialog button.primary").click()
    expect(gm("#dialog .error")).to_contain_text("not an MP3")
    expect(gm("#dialog [name=new_music]")).to_have_value("")
    gm.attach("new_music", tune("mp3"))  # The picture is still chosen.
    gm.submit(title="The alley behind the station, long after the last train has left")

    expect(phone("#backdrop img").last).to_have_js_property("naturalWidth", 64)
    assert phone("#stage").bounding_box() == plain
    expect(phone(".lane")).to_be_in_viewport(ratio=1)
    phone.shoot("atmosphere")
    phone("#whole-picture").click()
    expect(phone("#zoom img")).to_have_js_property("naturalWidth", 64)
    expect(phone("#zoom img")).to_be_in_viewport(ratio=1)


def music_waits_for_a_tap_and_plays_on_through_pushes(gm, phone):
    # As a browser does until the page is touched. Playwright's own calls count as touches.
    phone.page.add_init_script(
        WATCH_FADES
        + """const play = Audio.prototype.play;
        Audio.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
        addEventListener("pointerdown", () => (Audio.prototype.play = play));"""
    )
    phone.reload()
    audio = phone("#sound audio[src]")
    phone("#music-start").click()
    expect(audio).not_to_have_js_property("currentTime", 0)
    expect(phone("#music-start")).to_be_hidden()
    expect(audio).to_have_js_property("loop", True)

    audio.evaluate("a => { a.stops = 0; a.onemptied = a.onpause = () => a.stops++; }")
    gm.open("#mood")
    gm.submit(title="Dawn")
    expect(phone(".scene-title")).to_have_text("Dawn")
    expect(audio).to_have_js_property("stops", 0)


def one_fades_into_the_next(gm, phone):
    (rain,) = playing(phone)
    assert phone.page.evaluate("[fades, ramps.splice(0).at(-1)]") == [0, 1]

    gm.open("#mood")
    gm.attach("new_music", tune("wav", "Wind.wav"))
    gm.submit(picture="lake")

    phone.until(lambda: len(playing(phone)) == 1 and rain not in playing(phone))
    expect(phone("#backdrop img")).to_have_count(1)
    expect(phone("#backdrop img[src$='lake.svg#day']")).to_be_visible()
    expect(phone("#whole-picture")).to_be_hidden()
    assert phone.page.evaluate("[fades, ramps.slice(ramps.indexOf(0)).slice(0, 2)]") == [1, [0, 1]]

    phone.page.emulate_media(reduced_motion="reduce")
    gm.open("#mood")
    gm.submit(picture="shrine")
    expect(phone("#backdrop img[src$='shrine.svg#day']")).to_be_visible()
    assert phone.page.evaluate("fades") == 1


@pytest.mark.thorough
def test_a_fade_that_is_cut_short_still_takes_the_old_backdrop_away(demo):
    gm, phone = demo.gm, demo.mio
    gm.open("#start")
    gm.submit()
    expect(phone("#backdrop img")).to_have_count(1)
    phone.page.evaluate(CUT_FADES_SHORT)

    gm.open("#mood")
    gm.submit(picture="lake")

    expect(phone("#backdrop img[src*='lake.svg']")).to_be_visible()
    expect(phone("#backdrop img")).to_have_count(1)
