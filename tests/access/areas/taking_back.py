from tests.access.matrix import GM, url


def it_has_ended(world):
    world.end(xp=5)


URLS = [url("end-take-back", GM, given=it_has_ended)]
