"""The Firefox and the WebKit that are installed, under Selenium. Nothing is downloaded."""

import os
import subprocess
from contextlib import closing, contextmanager

from selenium import webdriver

from tests.machine import program, until
from tests.other_browsers.marionette import Marionette

FIREFOX_PREFERENCES = """
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true); // It has no calls of its own to make.
"""


@contextmanager
def started(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text(FIREFOX_PREFERENCES)
    port = folder / "MarionetteActivePort"
    options = "--headless", "--marionette", "--profile", folder
    with started(program("firefox-esr", "firefox"), *options) as process:
        until(lambda: process.poll() is not None or (port.exists() and port.read_text()))
        assert process.poll() is None
        with closing(Marionette(int(port.read_text()))) as marionette:
            yield webdriver.Remote(marionette, options=webdriver.FirefoxOptions())


@contextmanager
def webkit(folder):
    """It cannot run without a screen, so it gets one of its own."""
    driver = program("WebKitWebDriver")  # Given no path, Selenium would go and fetch one.
    with started(program("Xvfb"), "-displayfd", "1", "-screen", "0", "1360x860x24") as screen:
        own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        service = webdriver.WebKitGTKService(driver, env=os.environ | own)
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser
