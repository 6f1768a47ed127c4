"""A tab that Playwright does not drive. In its own, the inspector keeps a copy of every page that was fetched."""

import json
import time
from itertools import count
from typing import Any

from playwright.sync_api import Browser


class BareTab:
    def __init__(self, browser: Browser, width: int, height: int, script: str) -> None:
        """`script` runs first in each page."""
        self._browser, self._ranks, self._answers = (
            browser.new_browser_cdp_session(),
            count(1),
            dict[int, Any](),
        )
        context = self._browser.send("Target.createBrowserContext")
        target = self._browser.send("Target.createTarget", {"url": "about:blank", **context})
        self._session = self._browser.send("Target.attachToTarget", target)
        self._browser.on("Target.receivedMessageFromTarget", self._receive)
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.send("Page.enable")
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def _receive(self, event: dict[str, str]) -> None:
        if "id" in (message := json.loads(event["message"])):
            self._answers[message["id"]] = message

    def send(self, method: str, **parameters: object) -> Any:
        message = {"id": (rank := next(self._ranks)), "method": method, "params": parameters}
        self._browser.send("Target.sendMessageToTarget", {**self._session, "message": json.dumps(message)})
        while rank not in self._answers:
            time.sleep(0.02)
            self._browser.send("Browser.getVersion")  # events are only delivered during a call
        answer = self._answers.pop(rank)
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RuntimeError(answer)
        return answer["result"]

    def evaluate(self, expression: str) -> Any:
        return self.send("Runtime.evaluate", expression=expression, awaitPromise=True)["result"].get("value")
