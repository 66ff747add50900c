from tests.access.matrix import GM, url
from tsukiyono.exchange.archive.models import Import


def begun_by_the_gm(world):
    return Import.objects.create(user=world.gm.member.user).key


URLS = [url("archive-import-progress", GM, begun_by_the_gm)]
