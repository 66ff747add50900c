from importlib.resources import files
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.maps.layout import NODE_HEIGHT, NODE_WIDTH, ROW, lay_out
from sheets.maps.ranks import Edge, islands
from sheets.rules.moves import Direction
from tsukiyono.exchange.catalogue_file.reading import read

SIGNS = {"<": Direction.UP, ">": Direction.DOWN, "~": Direction.CHANGE}


def moves(text):
    """In "a<b b>c c~d", a ranks up to b, b ranks down to c, and c changes to d."""
    return [Edge(source, target, SIGNS[sign]) for source, sign, target in text.split()]


def ranks(keys, text):
    return [["".join(sorted(row)) for row in rows] for rows in islands(keys, moves(text))]


@pytest.mark.parametrize(
    ("keys", "text", "expected"),
    [
        ("abc", "b<c b>a c>b", [["a", "b", "c"]]),
        ("abcd", "a<b b<c d<c", [["a", "bd", "c"]]),
        ("abcd", "a<b c<d b~c", [["a", "bc", "d"]]),
        ("abc", "a~b b~c", [["abc"]]),
        ("abc", "a<b b<c c<a", [["a", "b", "c"]]),
        ("ab", "a>b a<b", [["a", "b"]]),
        ("abcd", "a<b c~d", [["a", "b"], ["cd"]]),
    ],
)
def test_ranks_follow_from_the_moves(keys, text, expected):
    assert ranks(keys, text) == expected


def test_crossed_ladders_are_untangled():
    at = lay_out("abcd", moves("a~b a<d b<c")).centres

    assert (at["a"].x, at["b"].x) == (at["d"].x, at["c"].x)


def test_outlines_with_no_move_wrap_underneath():
    loose = [str(number) for number in range(60)]

    layout = lay_out(["a", "b", *loose], moves("a<b"))

    assert layout.width < 1000
    assert all(layout.centres[key].y > layout.centres["a"].y for key in loose)


def test_nothing_takes_no_room():
    assert (lay_out([], []).width, lay_out([], []).height) == (0, 0)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("kind", ["job", "home"])
def test_the_starter_fits_a_page_with_each_rank_move_one_row_long(language, kind):
    starter = read((files("tsukiyono") / "starter" / f"{language}.toml").read_bytes())
    outlines = {key: each for key, each in starter.outlines.items() if each.kind == kind}
    ups = [Edge(key, each.up.to, Direction.UP) for key, each in outlines.items() if each.up]
    downs = [Edge(key, each.down, Direction.DOWN) for key, each in outlines.items() if each.down]

    layout = lay_out(list(outlines), ups + downs)

    def rise(edge):
        return layout.centres[edge.source].y - layout.centres[edge.target].y

    assert ({*map(rise, ups)}, {*map(rise, downs)}) == ({ROW}, {-ROW})
    assert layout.width < 1000


@st.composite
def graphs(draw):
    keys = [str(number) for number in range(draw(st.sampled_from([1, 2, 5, 12, 60])))]
    key, size = st.sampled_from(keys), draw(st.integers(0, 2 * len(keys)))
    edge = st.builds(Edge, key, key, st.sampled_from(Direction))
    edges = draw(st.lists(edge, min_size=size, max_size=size))
    return keys, [each for each in dict.fromkeys(edges) if each.source != each.target]


def points_on(curve):
    for t in (0.1, 0.3, 0.5, 0.7, 0.9):
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
        yield [sum(w * p[axis] for w, p in zip(weights, curve, strict=True)) for axis in (0, 1)]


def depth_in(centre, x, y):
    """Positive inside a node, and 0 on its border."""
    return min(NODE_WIDTH / 2 - abs(x - centre.x), NODE_HEIGHT / 2 - abs(y - centre.y))


@settings(max_examples=50)
@given(graphs())
def test_any_graph_is_drawn_whole_with_nothing_over_a_node(graph):
    keys, edges = graph

    layout = lay_out(keys, edges)

    assert (set(layout.centres), set(layout.paths)) == (set(keys), set(edges))
    for one, other in combinations(layout.centres.values(), 2):
        assert abs(one.x - other.x) > NODE_WIDTH or abs(one.y - other.y) > NODE_HEIGHT
    for edge, curves in layout.paths.items():
        assert depth_in(layout.centres[edge.source], *curves[0][0]) == 0
        assert depth_in(layout.centres[edge.target], *curves[-1][-1]) == 0
        assert all(one[-1] == following[0] for one, following in pairwise(curves))
        for x, y in (point for curve in curves for point in points_on(curve)):
            assert 0 < x < layout.width
            assert 0 < y < layout.height
            assert all(depth_in(centre, x, y) < 0 for centre in layout.centres.values())
