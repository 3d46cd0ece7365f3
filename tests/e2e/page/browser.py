"""Drives a report in headless Chromium."""

import json
import os
import shutil
from urllib.parse import parse_qsl

import pytest

LAPTOP = (1366, 768)
PHONE = (375, 700)
WAIT_SECONDS = 30


class Browser:
    def __init__(self):
        self.selenium = pytest.importorskip(
            "selenium.webdriver", reason="python3-selenium is not installed")
        for program in "chromium", "chromedriver":
            if not shutil.which(program):
                pytest.skip(f"{program} is not installed")
        options = self.selenium.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.add_argument("--headless=new")
        options.add_argument("--disable-dev-shm-usage")  # which is tiny in a container
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        service = self.selenium.chrome.service.Service(shutil.which("chromedriver"))
        self.driver = self.selenium.Chrome(service=service, options=options)
        self.keys = self.selenium.Keys

    def emulate(self, size=LAPTOP, scheme="light"):
        width, height = size
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def wait_for(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait
        WebDriverWait(self.driver, WAIT_SECONDS, poll_frequency=0.02).until(lambda _: condition())

    def settle(self):
        self.wait_for(lambda: self.script("return document.body.dataset.shown === location.hash"))

    def load(self, url):
        self.driver.get("about:blank")  # or a change of hash alone would not load the page
        self.driver.get(url)

    def open(self, index, fragment=""):
        self.load(index.as_uri() + fragment)
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def back(self):
        self.driver.back()
        self.settle()

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector, containing=""):
        """The first element that has this text."""
        found = self.script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".find((node) => node.textContent.includes(arguments[1]))", selector, containing)
        assert found, f"no {selector} with {containing!r} among {self.texts(selector)}"
        return found

    def texts(self, selector):
        return self.script(
            "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)",
            selector)

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def click(self, selector, containing=""):
        self.one(selector, containing).click()
        self.settle()

    def press(self, *keys):
        """Types into whatever has the focus. A key in capitals, such as ENTER, is Selenium's."""
        for key in keys:
            actions = self.selenium.ActionChains(self.driver, duration=0)
            actions.send_keys(getattr(self.keys, key, key)).perform()
            self.settle()

    def has_focus(self, selector):
        return self.script("return document.activeElement.matches(arguments[0])", selector)

    def is_in_view(self, element):
        """Whether the middle of the element is on the screen, with nothing over it."""
        return self.script(
            "const {x, y, width, height} = arguments[0].getBoundingClientRect();"
            "const topmost = document.elementFromPoint(x + width / 2, y + height / 2);"
            "return arguments[0].contains(topmost)",
            element)

    @property
    def state(self):
        return dict(parse_qsl(self.script("return location.hash.slice(1)")))

    @property
    def tree(self):
        return self.texts("#tree .label")

    def console_messages(self):
        """Since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def requested_urls(self):
        """Since the last call."""
        events = [json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance")]
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]
