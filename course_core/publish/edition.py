"""The course as the calendar opens it. All that makes the site reads this, and so never sees what is withheld."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from urllib.parse import unquote

from course_core.publish.blocks import block_types
from course_core.publish.outline import Outline, numbered
from course_core.publish.page import page_url
from course_core.publish.schedule import Schedule, solution_notice
from course_core.publish.solutions import page_without_solutions
from course_core.publish.source import PageSource, scan

_NUMBER = re.compile(r"\[\[#([\w./-]*)\]\]")


def names(text: str, file: str) -> bool:
    """Whether the file's name is in the text, and not as the end of a longer one."""
    return file in text and bool(re.search(rf"(?<![\w-]){re.escape(file)}", text))


def _anchors(source: PageSource) -> set[str]:
    """Those of a page's blocks and equations, and those that it types."""
    blocks = block_types()
    return {
        *(item[2] for item in numbered(source, blocks)),
        *(blocks[node.name].anchor(node) for node in source.nodes if "id" in node.options),
        *re.findall(r"\{ *#([\w-]+)", source.text),
    }


class Edition(Outline):
    """Numbers are those of the whole course. `sources` and `targets` hold only what is open."""

    def __init__(
        self,
        whole: Mapping[str, PageSource],
        chapters: Sequence[str],
        schedule: Schedule,
        files: Iterable[str],
    ) -> None:
        """`whole` is every page, in reading order, and `files` every path under `docs/`."""
        super().__init__(whole, chapters, block_types())
        self.schedule, self._whole = schedule, whole
        self.sources = {path: self._published(path) for path in whole if not schedule.closed_until(path)}
        shown = {item[1] for source in self.sources.values() for item in numbered(source, block_types())}
        shown.update(self.sources)
        self.closed = {key: self.targets.pop(key) for key in list(self.targets) if key not in shown}
        self._unquoted = cache(unquote)
        self._cut = {
            path: whole[path] for path in whole if path not in self.sources or self.sources[path].withheld
        }
        self.left_out = set(filter(self._withholds, files))
        self.page_at = {page_url(path).rstrip("/"): path for path in whole}

    @property
    def is_whole(self) -> bool:
        """Whether every page, solution and file is open."""
        return not self._cut and not self.left_out

    def _published(self, path: str) -> PageSource:
        def number(match: re.Match[str]) -> str:
            """`[[#key]]` is a bare number, and `[[#]]` the chapter's. `Prose` reports those that are left."""
            target = self.targets.get(match[1])
            return (target.number if target else "" if match[1] else self.chapter_of(path)) or match[0]

        source = scan(self._whole[path].path, _NUMBER.sub(number, self._whole[path].text))
        day = self.schedule.solutions_until(path)
        return page_without_solutions(source, solution_notice(day)) if day else source

    def opens(self, path: str, anchor: str = "") -> date | None:
        """When a page, a file, or an anchor inside a solution opens. None if it is open."""
        source = self.sources.get(path)
        if source and source.withheld and anchor in _anchors(self._whole[path]) - _anchors(source):
            return self.schedule.solutions_until(path)
        return self.schedule.closed_until(path)

    def _withholds(self, file: str) -> bool:
        """Whether a file of `docs/` is closed, or is a picture or a download that only withheld text names."""

        def is_named(sources: Mapping[str, PageSource]) -> bool:
            return any(
                names(self._unquoted(source.text), posixpath.relpath(file, posixpath.dirname(path) or "."))
                for path, source in sources.items()
            )

        if self.schedule.closed_until(file):
            return True
        return file not in self._whole and is_named(self._cut) and not is_named(self.sources)

    def whole_texts(self) -> list[str]:
        """Only to tell a file that withheld text names from one that nothing names."""
        return [source.text for source in self._whole.values()]
