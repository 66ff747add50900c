from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from bs4 import BeautifulSoup
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.cast import form_data


class Surfer:
    """Visits a real server, with cookies and without a browser."""

    def __init__(self, server, language="en", cookie=""):
        self.url = server.url
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self._opener.addheaders = [("Accept-Language", language)]
        self._opener.addheaders += [("Cookie", cookie)] if cookie else []

    def read(self, address, data=None):
        request = Request(urljoin(self.url, address), data and urlencode(data, doseq=True).encode())
        with self._opener.open(request, timeout=30) as response:
            self.url = response.url
            return response.read()

    def page(self, address, data=None):
        return BeautifulSoup(self.read(address, data), "html.parser")

    def submit(self, address, **typed):
        return self.page(address, form_data(self.page(address)) | typed)

    def upload(self, address, **fields):
        body, kind = encode_multipart(BOUNDARY, fields), {"Content-Type": MULTIPART_CONTENT}
        with self._opener.open(Request(urljoin(self.url, address), body, kind), timeout=60) as done:
            return done.status
