import dataclasses

import pytest

from campaigns.rules.copying import replace
from sheets.rules.stats import Stats
from tests.combat.rules.builders import pc


@pytest.mark.parametrize("changes", [{"ap": 3}, {"skills": ()}, {"bases": Stats(melee=4)}])
def test_a_fast_copy_is_like_a_slow_one_and_never_keeps_a_stale_value(changes):
    def everything(figure):
        return figure, figure.stats, figure.intact

    aya = pc("aya")
    assert everything(aya) == everything(pc("aya"))

    assert everything(replace(aya, **changes)) == everything(dataclasses.replace(aya, **changes))
    assert everything(aya) == everything(pc("aya"))
