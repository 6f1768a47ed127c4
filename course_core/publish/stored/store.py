"""Has the figures' frames computed while the pages are converted, then writes those of the pages that were built."""

import contextlib
import re
import threading
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from course_core.publish.cache import digest
from course_core.publish.compute import Computer, library_digest
from course_core.publish.errors import BuildError
from course_core.publish.reads import DATA
from course_core.publish.stored.sweeps import files

# Frames for a control: all the notches of a usual slider; in a partial build, which is a draft, only a few.
MOST_FRAMES, MOST_IN_A_DRAFT = 256, 9
PREFIX = "assets/frames-"
_FOLDER = re.compile(rf'data-frames="({PREFIX}\w+/([\w/]+)/)"')


def frames_folder(project: Path, scene_id: str) -> str:
    """Where a figure's frames lie in the site. It moves when they may change, so two deployments never mix."""
    return f"{PREFIX}{digest([library_digest(), project / 'figures', project / DATA])}/{scene_id}/"


class FrameStore:
    """It starts on a process of its own, and so on the second core. `write` lends it the build's."""

    def __init__(self, project: Path, scenes: Iterable[str], draft: bool) -> None:
        self._most = MOST_IN_A_DRAFT if draft else MOST_FRAMES
        self._waiting = deque(dict.fromkeys(scenes))
        self._files: dict[str, dict[str, bytes]] = {}
        self._computer = Computer(project)
        self._thread = threading.Thread(target=self._work, args=(self._computer,), daemon=True)
        self._thread.start()

    def _work(self, computer: Computer) -> None:
        # A faulty figure is reported at its line by its page, or else by `write`.
        with contextlib.closing(computer), contextlib.suppress(IndexError, BuildError):
            while True:
                scene_id = self._waiting.popleft()
                self._files[scene_id] = computer(files, scene_id, self._most)

    def write(self, site: Path, pages: Iterable[str], computer: Computer) -> None:
        """`pages` is their HTML: a figure that none of them shows leaves no file."""
        self._work(computer)
        self._thread.join()
        for folder, scene_id in {found for page in pages for found in _FOLDER.findall(page)}:
            (site / folder).mkdir(parents=True, exist_ok=True)
            for name, content in (self._files.get(scene_id) or computer(files, scene_id, self._most)).items():
                (site / folder / name).write_bytes(content)

    def close(self) -> None:
        self._waiting.clear()
        self._computer.close()
