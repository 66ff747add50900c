from tests.access.matrix import MEMBERS, url

URLS = [
    url("catalogue", MEMBERS),
    url("catalogue-file", MEMBERS),
]
