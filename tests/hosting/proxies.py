"""Real proxies with TLS on loopback, each set up from the text of a page in the docs."""

import json
import re
import ssl
import subprocess
from contextlib import contextmanager, suppress
from functools import cached_property, partial

from tests.hosting.clients import Visitor
from tests.machine import ROOT, free_port, program, until

NAME = "table.example"
NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    RECIPE
}
"""
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
)
# With these Caddy asks nobody for a certificate, and touches nothing outside its folder.
CADDY_ON_LOOPBACK = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port PORT
    servers {
        protocols h1 h2
    }
}
"""


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))


class Proxy:
    sees = "127.0.0.1"

    def __init__(self, page):
        self.page = page

    @cached_property
    def port(self):
        return free_port()

    @property
    def address(self):
        return f"https://{NAME}:{self.port}"

    @contextmanager
    def before(self, server, folder):
        """Gives a maker of visitors who come through it."""
        (recipe,) = blocks(self.page, self.language)
        recipe = re.sub(r"127\.0\.0\.1:800\d", f"127.0.0.1:{server.port}", recipe)
        with self.start(recipe, folder) as process:
            try:
                yield until(lambda: self._if_it_answers(process, folder / self.authority))
            finally:
                process.terminate()

    def _if_it_answers(self, process, authority):
        assert process.poll() is None
        with suppress(OSError):
            tls = ssl.create_default_context(cafile=authority)
            Visitor(self.port, NAME, tls).request("HEAD", "/healthz")
            return partial(Visitor, self.port, NAME, tls)
        return None


class Nginx(Proxy):
    language, authority = "nginx", "fullchain.pem"

    def start(self, recipe, folder):
        nginx = program("nginx")
        program("openssl")
        subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
        recipe = re.sub(r"/etc/letsencrypt/live/[^/]+/", "", recipe)
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        (folder / "nginx.conf").write_text(NGINX.replace("RECIPE", recipe))
        return subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


class Caddy(Proxy):
    language, authority = "caddyfile", "caddy/pki/authorities/local/root.crt"

    def start(self, recipe, folder):
        caddy = program("caddy")
        options = CADDY_ON_LOOPBACK.replace("PORT", str(self.port))
        (folder / "Caddyfile").write_text(options + recipe.replace("table.example.com", NAME))
        own = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        self._check(json.loads(subprocess.check_output([caddy, "adapt"], cwd=folder, env=own)))
        return subprocess.Popen([caddy, "run"], cwd=folder, env=own)

    def _check(self, configuration):
        """That no later recipe can lead it off this machine."""
        apps = configuration["apps"]
        listening = [each["listen"] for each in apps["http"]["servers"].values()]
        issuers = [each["issuers"] for each in apps["tls"]["automation"]["policies"]]
        assert listening == [[f"127.0.0.1:{self.port}"]]
        assert issuers == [[{"module": "internal"}]]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        assert configuration["admin"]["disabled"]
