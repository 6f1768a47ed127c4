"""Turns links to what is closed into words, and finds the dead links of a built site with the line of each."""

import html
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from course_core.publish.edition import Edition
from course_core.publish.page import page_url
from course_core.publish.schedule import opening_note
from course_core.publish.source import PageSource

_ROOT = "https://site.invalid/root/"
_LINK = re.compile(r'<a\b(?:[^>]*?) href="(?P<href>[^"]*)"[^>]*>(?P<words>.*?)</a>', re.DOTALL)


def with_closed_links(content: str, path: str, edition: Edition) -> str:
    """A page's HTML, where each link to something closed has become its words and the day on which it opens."""

    def rewritten(link: re.Match[str]) -> str:
        href = html.unescape(link["href"])
        # MkDocs leaves as typed, and so relative to the source, a link to a file that it does not publish.
        typed, served = (urlsplit(urljoin(_ROOT + base, href)) for base in (path, page_url(path)))
        if not served.geturl().startswith(_ROOT):
            return link[0]
        file, url = (unquote(address.path).removeprefix("/root/") for address in (typed, served))
        target = edition.page_at.get(url.removesuffix("index.html").rstrip("/"))
        if not target:
            target = next((name for name in (file, url) if name in edition.left_out), "")
        day = target and edition.opens(target, unquote(served.fragment))
        if not day:
            return link[0]
        return f'<span class="closed">{link["words"]} <small>({opening_note(day)})</small></span>'

    return content if edition.is_whole else _LINK.sub(rewritten, content)


def _line_of(source: PageSource, href: str) -> int:
    """MkDocs rewrites the links that it resolves, so look for the part that it leaves as typed."""
    path, mark, anchor = unquote(href).partition("#")
    offsets = (source.text.find(part) for part in (unquote(href), mark + anchor, Path(path).name) if part)
    return source.line_at(next((offset for offset in offsets if offset >= 0), 0))


def dead_links(
    site: Path, contents: Mapping[str, str], sources: Mapping[str, PageSource], *, partial: bool = False
) -> Iterator[str]:
    """One message per dead link. `contents` (HTML) and `sources` go by page URL.

    In a partial build, only links between the pages of `contents` are judged.
    """
    anchors = {url: set(re.findall(r' id="([^"]*)"', content)) for url, content in contents.items()}
    for url, source in sources.items():
        for href in dict.fromkeys(
            map(html.unescape, re.findall(r'<(?:a|img)\b[^>]* (?:href|src)="([^"]*)"', contents[url]))
        ):
            if urlsplit(href).scheme or href.startswith("//"):
                continue
            address, _, anchor = unquote(urljoin(_ROOT + url, href)).partition("#")
            target = address.partition("?")[0].removeprefix(_ROOT)
            if not address.startswith(_ROOT):
                problem = "leaves the site, or would under a sub-path: make it relative"
            elif target in anchors:
                problem = "has no such anchor" if anchor and anchor not in anchors[target] else ""
            else:
                problem = "" if partial or (site / target).exists() else "leads to no page or file"
            if problem:
                yield f"{source.path}:{_line_of(source, href)}: the link `{href}` {problem}"
