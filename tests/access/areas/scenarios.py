from combat.models import Flag, Handout, Npc, NpcSkill
from tests.access.matrix import GM, key_of, region, url

NAMED = {"name": "New"}

URLS = [
    url("scenarios", GM),
    url("scenario-new", GM, data=NAMED),
    url("scenario", GM, "heist"),
    url("scenario-edit", GM, "heist", data=NAMED),
    url("scenario-delete", GM, "heist"),
    url("npc-add", GM, "heist", data=NAMED),
    url("npc-edit", GM, key_of(Npc), data=NAMED),
    url("npc-copy", GM, key_of(Npc)),
    url("npc-delete", GM, key_of(Npc)),
    url("npc-skill-add", GM, key_of(Npc), data=NAMED),
    url("npc-skill-edit", GM, key_of(NpcSkill), data=NAMED),
    url("npc-skill-delete", GM, key_of(NpcSkill)),
    url("flag-add", GM, "heist", data=NAMED),
    url("flag-edit", GM, key_of(Flag), data=NAMED),
    url("flag-delete", GM, key_of(Flag)),
    url("handout-add", GM, "heist", data=NAMED),
    url("handout-edit", GM, key_of(Handout), data=NAMED),
    url("handout-delete", GM, key_of(Handout)),
    url("handout-show", GM, key_of(Handout)),
    url("handout-hide", GM, key_of(Handout)),
]

REGIONS = [
    region("scenarios", GM),
    region("scenario", GM, "heist"),
]
