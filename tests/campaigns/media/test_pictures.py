"""What becomes of a picture as it is prepared."""

from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw, ImageOps, ImageSequence
from PIL.PngImagePlugin import PngInfo

from campaigns.media import drawing, pictures
from tests.media import fade_in, flat, tagged
from tsukiyono.exchange.archive.media import is_a

KINDS = tuple(pictures.CONTENT_TYPES)


def prepared(content, side=1600, square=False):
    """As a worker does it, without the time that one takes to start."""
    content_type, stored = pictures.prepare(BytesIO(content), drawing.Frame(side, square))
    assert is_a(content_type, stored)
    return stored


def arrived(content, **room):
    """Whatever else a test looks at, no metadata may be left."""
    stored = prepared(content, **room)
    picture = Image.open(BytesIO(stored))
    assert b"Telltale" not in stored
    assert set(picture.getexif()) <= {ExifTags.Base.Orientation}
    return picture


def difference(one, other):
    """The most that any pixel is off by."""
    bands = ImageChops.difference(one.convert("RGBA"), other.convert("RGBA")).getextrema()
    return max(most for _least, most in bands)


def noise(mode, size):
    return Image.frombytes(mode, size, Random(1).randbytes(4 * size[0] * size[1]))


def frames(picture):
    return [
        (frame.convert("RGBA").tobytes(), frame.info["duration"])
        for frame in ImageSequence.Iterator(picture)
    ]


@pytest.fixture
def short_of_memory(monkeypatch):
    monkeypatch.setattr(pictures, "MEMORY", 0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_still_picture_is_drawn_afresh_with_its_shorter_side_held(kind):
    picture = arrived(tagged(flat("teal", size=(60, 600)), kind) + b"Telltale", side=20)

    assert (picture.format, picture.size) == ("WEBP", (20, 200))
    assert difference(picture, flat("teal", size=(20, 200))) <= 3


@pytest.mark.parametrize("square", [False, True])
@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "AVIF"])
def test_an_animation_keeps_every_frame_its_timing_and_its_loops(kind, square):
    content = fade_in(kind)
    original = Image.open(BytesIO(content))

    picture = arrived(content, side=8, square=square)

    assert b"Telltale" in content
    assert (picture.format, picture.info.get("loop")) == (kind, original.info.get("loop"))
    assert [duration for _pixels, duration in frames(picture)] == [70, 200, 1500]
    assert frames(picture) == frames(original)


@pytest.mark.parametrize("size", [(1080, 9000), (9000, 200), (300, 17_000)])
def test_text_of_any_shape_keeps_every_pixel(size):
    page = flat("white", size=size)
    for step in range(0, max(size), 500):
        place = (step, 20) if size[0] > size[1] else (20, step)
        ImageDraw.Draw(page).text(place, "The butler did it.", "crimson")

    picture = arrived(tagged(page, "PNG", compress_level=1))

    assert (picture.size, picture.convert("RGB").tobytes() == page.tobytes()) == (size, True)


def test_a_stored_picture_that_is_sent_again_loses_nothing_more():
    stored = prepared(tagged(noise("RGB", (64, 64)), "JPEG"), side=48)

    assert (stored[12:16], prepared(stored, side=48)) == (b"VP8 ", stored)


def test_a_phones_largest_photo_is_taken():
    picture = arrived(tagged(flat(90, "L", (8160, 6144)), "JPEG", orientation=6), side=192)

    assert picture.size == (192, 255)


def test_a_photo_with_more_pictures_after_it_is_no_animation():
    content = tagged(flat("teal"), "MPO", save_all=True, append_images=[flat("red")])

    assert difference(arrived(content), flat("teal")) <= 3


@pytest.mark.parametrize("size", [(50, 70), (37, 52), (9, 13)])
def test_tiles_leave_no_seams(monkeypatch, size):
    monkeypatch.setattr(drawing, "TILE", 16)
    source = noise("RGB", (50, 70)).point(lambda level: 64 + level // 2)  # So that none clips.

    drawn = drawing.draw(source, drawing.Frame(size[0]), size)

    assert difference(drawn, source.resize(size, Image.Resampling.LANCZOS)) <= 1


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("PNG", "RGBA"),
        ("PNG", "LA"),
        ("PNG", "P"),
        ("GIF", "RGBA"),
        ("WEBP", "RGBA"),
        ("AVIF", "RGBA"),
    ],
)
def test_transparency_stays_and_what_is_clear_does_not_darken_an_edge(kind, mode):
    figure = flat((0, 0, 0, 0), "RGBA", (64, 64))
    figure.paste("white", (0, 0, 31, 64))
    content = tagged(figure.convert(mode), kind, lossless=True, quality=100)

    picture = arrived(content, side=16)

    solid, edge, clear = (picture.getpixel((x, 8)) for x in (0, 7, 15))
    assert (solid[3], clear[3]) == (255, 0)
    assert 0 < edge[3] < 255
    assert min(edge[:3]) > 245


def test_one_colour_can_be_the_clear_one():
    content = tagged(flat((0, 255, 0)), "PNG", transparency=(0, 255, 0))

    assert arrived(content).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("picture", "kind", "colour"),
    [
        (flat(0x4040, "I;16"), "PNG", (64, 64, 64)),
        (flat(1, "1"), "PNG", "white"),
        (flat((255, 0, 255, 0), "CMYK"), "JPEG", (0, 255, 0)),
    ],
)
def test_other_kinds_of_pixel_keep_their_colour(picture, kind, colour):
    assert difference(arrived(tagged(picture, kind), side=12), flat(colour, size=(16, 12))) <= 2


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF"])
def test_a_colour_profile_is_applied(kind):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    mode = "RGB" if kind == "JPEG" else "RGBA"
    red, blue = (flat(colour, "RGBA").convert(mode) for colour in ("#c8000080", "#0000c880"))

    assert difference(arrived(tagged(red, kind, icc_profile=swapped)), blue) <= 6
    assert difference(arrived(tagged(red, kind, icc_profile=b"broken")), red) <= 6


@pytest.mark.parametrize(
    ("chunk", "body"), [(b"gAMA", (100_000).to_bytes(4)), (b"cICP", bytes((12, 13, 0, 1)))]
)
def test_colours_that_only_a_browser_would_understand_are_left_to_it(chunk, body):
    info = PngInfo()
    info.add(chunk, body)

    assert chunk + body in prepared(tagged(flat("teal"), "PNG", pnginfo=info))


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_picture_is_turned_upright_and_a_square_is_cut_near_its_top(kind, orientation):
    source = Image.linear_gradient("L").resize((40, 40)).rotate(20, fillcolor=128).resize((20, 60))
    source = source.transpose(Image.Transpose.TRANSPOSE) if orientation > 4 else source
    content = tagged(source.convert("RGB"), kind, orientation=orientation, quality=100)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(content)))

    whole, square = arrived(content), arrived(content, square=True)

    assert (whole.size, square.size, dict(whole.getexif())) == ((20, 60), (20, 20), {})
    assert difference(whole, upright) <= 12
    assert difference(square, upright.crop((0, 4, 20, 24))) <= 12


@pytest.mark.usefixtures("short_of_memory")
@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_too_costly_to_draw_keeps_its_pixels_and_which_way_is_up(kind):
    content = tagged(noise("RGB", (32, 24)), kind, orientation=6, progressive=True)
    original = ImageOps.exif_transpose(Image.open(BytesIO(content)))

    picture = arrived(content + b"Telltale", side=8)

    assert picture.format == kind
    assert ImageOps.exif_transpose(picture).tobytes() == original.tobytes()


@pytest.mark.parametrize("memory", [0, pictures.MEMORY])
@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_that_is_cut_short_is_refused(monkeypatch, kind, memory):
    monkeypatch.setattr(pictures, "MEMORY", memory)
    content = tagged(noise("RGB", (64, 64)), kind)

    with pytest.raises(pictures.Unfit, match="unreadable"):
        prepared(content[: len(content) * 2 // 3])


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_picture_is_refused_or_stored_as_an_archive_may_hold_it(kind):
    chance, refused = Random(kind), 0
    originals = [tagged(noise("RGB", (8, 8)), kind, orientation=6)]
    originals += [] if kind == "JPEG" else [fade_in(kind, (8, 8))]
    for _ in range(150):
        content = bytearray(chance.choice(originals))
        content[chance.randrange(len(content))] = chance.choice((0, 1, 0x7F, 0xFF))
        try:
            prepared(bytes(content), side=4)
        except pictures.Unfit:
            refused += 1
    assert 0 < refused < 150
