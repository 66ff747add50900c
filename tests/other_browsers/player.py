"""A person at a browser that Selenium drives."""

import os
from pathlib import Path

from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

SHOWN = """
    return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.checkVisibility() && each.textContent.includes(arguments[1]));
"""
LINES = 'return [...document.querySelectorAll("#log [data-line]")].map((e) => e.dataset.line)'


class Player:
    def __init__(self, browser):
        self.browser = browser
        self.until = WebDriverWait(browser, 20, 0.1, [StaleElementReferenceException]).until

    def sees(self, selector, text=""):
        return self.until(lambda _: self.shown(selector, text), f"No {selector} {text}")[0]

    def shown(self, selector, text=""):
        return self.browser.execute_script(SHOWN, selector, text)

    def taps(self, selector):
        self.until(lambda _: self.sees(selector).click() or True)

    def types(self, selector, *keys):
        self.sees(selector).send_keys(*keys)

    def lines(self):
        return self.browser.execute_script(LINES)

    def shoot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(Path(folder, f"{self.browser.name}-{name}.png"))
