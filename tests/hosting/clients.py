"""A client that connects to loopback, whatever name it calls the server by."""

import socket
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from bs4 import BeautifulSoup
from websockets.sync.client import connect

from tests.cast import form_data


class Visitor:
    def __init__(self, port, name="127.0.0.1", tls=None):
        self.port, self.name, self.tls = port, name, tls
        self.host = f"{name}:{port}"
        self.origin = f"{'https' if tls else 'http'}://{self.host}"
        self.cookies = SimpleCookie()

    @property
    def headers(self):
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        return {"Host": self.host, "Cookie": cookies, "Accept-Language": "en"}

    def on_the_way(self, headers):
        return headers

    def dial(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)

    def request(self, method, address, body=None, headers=None):
        connection, line = HTTPConnection("127.0.0.1"), self.dial()
        with self.tls.wrap_socket(line, server_hostname=self.name) if self.tls else line as line:
            connection.sock = line
            arriving = self.on_the_way(self.headers | (headers or {}))
            connection.request(method, urlsplit(address).path, body, arriving)
            response = connection.getresponse()
            response.content = response.read()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def page(self, address):
        response = self.request("GET", address)
        assert response.status == 200
        return BeautifulSoup(response.content, "html.parser")

    def submit(self, address, headers=None, **typed):
        body = urlencode(form_data(self.page(address)) | typed, doseq=True)
        form = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.origin}
        return self.request("POST", address, body, form | self.token | (headers or {}))

    @property
    def token(self):
        (cookie,) = (each for name, each in self.cookies.items() if name.startswith("csrf"))
        return {"X-CSRFToken": cookie.value}

    def socket(self, campaign, region, origin=None, **options):
        return connect(
            f"{'wss' if self.tls else 'ws'}://{self.host}{campaign}live/language=en&region={region}",
            sock=self.dial(),
            ssl=self.tls,
            origin=origin or self.origin,
            additional_headers=self.on_the_way({"Cookie": self.headers["Cookie"]}),
            **options,
        )


def wait_for(live, text):
    while text not in (frame := live.recv(timeout=30)):
        pass
    return frame


def send_archive(gm, content, headers=None):
    """Gives the address of its progress."""
    head = b'--edge\r\nContent-Disposition: form-data; name="archive"; filename="a.zip"\r\n\r\n'
    form = {"Content-Type": "multipart/form-data; boundary=edge"}
    body = head + content + b"\r\n--edge--\r\n"
    return gm.request("POST", "/import/", body, form | gm.token | (headers or {})).headers[
        "Location"
    ]
