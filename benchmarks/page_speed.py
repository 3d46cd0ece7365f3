#!/usr/bin/python3
"""Measures how soon an HTML report responds in headless Chromium, and how fast it filters.

Each time is taken in the page, and ends once the frame that shows the result has been drawn.
"""

import argparse
import os
import shutil
import statistics
from collections import defaultdict
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

# Run before the page's own script. The page sets `data-shown` when it has drawn a state.
WATCHER = """
window.nextDrawn = () => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, {subtree: true, attributeFilter: ['data-shown']});
});
window.opened = nextDrawn();
"""

TIME_A_STEP = """
const start = performance.now();
const drawn = nextDrawn();
%s;
return drawn.then((end) => end - start);
"""


def search(text: str) -> str:
    return (f"const box = document.getElementById('search'); box.value = '{text}';"
            "box.dispatchEvent(new Event('input'))")


def click(selector: str) -> str:
    return f"document.querySelector('{selector}').click()"


STEPS = {
    "show the tree": click("#views a:nth-child(2)"),
    "search for a letter": search("e"),
    "search for two words": search("float 16"),
    "search in vain": search("no such name"),
    "clear the search": search(""),
    "filter by fail": click("[data-status=fail]"),
    "add pass to the filter": click("[data-status=pass]"),
    "show the causes": click("#views a:nth-child(3)"),
    "show the plots": click("#views a:nth-child(4)"),
    "open a test": click(".finding"),
}


def start_chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.arguments.extend(["--headless=new", "--window-size=1366,900"])
    if os.geteuid() == 0:
        options.arguments.append("--no-sandbox")
    service = Service(shutil.which("chromedriver") or "chromedriver")
    browser = webdriver.Chrome(service=service, options=options)
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCHER})
    return browser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="an index.html of `shoat summary html`")
    parser.add_argument("--repeat", type=int, default=5)
    arguments = parser.parse_args()
    if not arguments.page.is_file():
        parser.error(f"{arguments.page} is not a file")

    times: defaultdict[str, list[float]] = defaultdict(list)
    with start_chromium() as browser:
        for _ in range(arguments.repeat):
            browser.get("about:blank")
            browser.get(arguments.page.resolve().as_uri())
            times["open the page"].append(browser.execute_script("return opened"))
            for name, action in STEPS.items():
                times[name].append(browser.execute_script(TIME_A_STEP % action))

    print(f"{arguments.page.stat().st_size / 1e6:.1f} MB, {arguments.repeat} times")
    print(f"{'median':>9} {'worst':>9}")
    for name, samples in times.items():
        print(f"{statistics.median(samples):6.0f} ms {max(samples):6.0f} ms  {name}")


if __name__ == "__main__":
    main()
