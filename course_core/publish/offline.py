"""The service worker that keeps a whole deployment in the reader's browser."""

import base64
import hashlib
import json
from pathlib import Path

from course_core.publish import figure_pages
from course_core.publish.cache import source_files
from course_core.publish.stored.store import PREFIX as FRAMES

NOT_STORED = {"cours.pdf", "404.html", "sitemap.xml", "sitemap.xml.gz", "sw.js", "offline.json"}


def _entry(site: Path, file: Path) -> dict[str, str | int]:
    """The checksum makes a download fail rather than mix two deployments."""
    content = file.read_bytes()
    checksum = hashlib.sha256(content).digest()
    return {
        "url": file.relative_to(site).as_posix(),
        "revision": checksum.hex()[:16],
        "integrity": "sha256-" + base64.b64encode(checksum).decode(),
        "bytes": len(content),
    }


def write_service_worker(site: Path, program: Path) -> None:
    """Write `sw.js`, which lists every file of the site: call it last."""
    files = [
        file for file in source_files(site) if file.name not in NOT_STORED and not file.name.startswith(".")
    ]
    stand_ins = set(site.glob(f"{FRAMES}*/**/*"))  # for Python, which the copy has
    alone = set(site.glob(figure_pages.address("**/*"))) - set(
        site.rglob("index.html")
    )  # their sections hold them
    files = [file for file in files if file not in alone and file not in stand_ins]
    entries = [_entry(site, file) for file in files]
    (site / "offline.json").write_text(json.dumps({"bytes": sum(file.stat().st_size for file in files)}))
    (site / "sw.js").write_text(
        f"const COURSE_FILES = {json.dumps(entries)};\n{program.read_text('utf-8')}", "utf-8"
    )


def write_serving_notice(site: Path) -> None:
    """Under `mkdocs serve` every edit must show: a copy stored from that address reads this, and removes itself."""
    (site / "offline.json").write_text(json.dumps({"serving": True}))
