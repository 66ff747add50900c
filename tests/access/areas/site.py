from campaigns.models import PersonalLink
from tests.access.matrix import ANYONE, HOST, SIGNED_IN, url


def invite(world):
    return world.campaign.invites.get().token


def device_link(world):
    path = PersonalLink.issue(PersonalLink.Purpose.DEVICE, user=world.owner.member.user)
    return path.split("/")[-2]


URLS = [
    url("home", ANYONE),
    url("health", ANYONE),
    url("set-language", ANYONE, data={"language": "ja"}),
    url("sign-in", ANYONE),
    url("invite", ANYONE, invite),
    url("personal-link", ANYONE, device_link),
    url("sign-out", SIGNED_IN),
    url("sign-out-elsewhere", SIGNED_IN),
    url("account", SIGNED_IN),
    url("account-name", SIGNED_IN),
    url("account-password", SIGNED_IN, data={"username": "moon", "password": "over the roofs"}),
    url("device-link", SIGNED_IN),
    url("new-campaign", HOST, data={"name": "New", "starter": ""}),
    url("people", HOST),
    url("trust", HOST, lambda world: world.owner.member.user_id, data={"trusted": ""}),
]
