"""A cold build against a rebuild after a prose edit. Downloads are done beforehand and left out."""

import os
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from course_core.publish import copies
from course_core.publish.cache import cache_root
from course_core.publish.toolchain import node_modules

MKDOCS = [sys.executable, "-m", "mkdocs"]
COURS = str(Path(sys.executable).with_name("cours"))
EDITS = 5  # a rebuild is short enough to fall wholly in one of the machine's slow spells


def _edit(project: Path) -> None:
    with (project / "docs" / "regression" / "ridge.md").open("a", encoding="utf-8") as page:
        page.write("\nUne phrase de plus.\n")


def _build(project: Path) -> float:
    start = time.perf_counter()
    subprocess.run([*MKDOCS, "build", "--strict", "--quiet"], cwd=project, check=True)
    return time.perf_counter() - start


def _rebuild(project: Path) -> float:
    _edit(project)
    return _build(project)


def _rebuilds_while_serving(project: Path) -> list[float]:
    """MkDocs's own figures, after its first build. `mkdocs serve` would never log the same figure twice."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        command = [COURS, "serve", "--port", str(probe.getsockname()[1])]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, encoding="utf-8") as server:
        assert server.stderr
        try:
            next(line for line in server.stderr if "Serving on" in line)
            times = []
            for _ in range(EDITS):
                _edit(project)
                reports = (re.search(r"built in (\S+)", line) for line in server.stderr)
                times.append(float(next(filter(None, reports))[1]))
            return times
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project, cache = Path(folder, "project"), Path(folder, "cache")
        copies.make(project, copies.installed())
        for download in (node_modules().parent, *cache_root().glob("wheel-*")):
            shutil.copytree(download, cache / download.name, symlinks=True)
        os.environ["COURS_CACHE"] = str(cache)
        cold = _build(project)
        serving = _rebuilds_while_serving(project)
        new_process = [_rebuild(project) for _ in range(EDITS)]
    print(f"| Build | Seconds | Ratio | Slowest of {EDITS} | Target |\n|---|---|---|---|---|")
    print(f"| cold | {cold:.0f} | 1 | | about 180 s |")
    for name, times in (("while serving", serving), ("by a new `mkdocs build`", new_process)):
        seconds = statistics.median(times)
        ratios = f"{seconds / cold:.3f} | {max(times) / cold:.3f}"
        print(f"| after a prose edit, {name} | {seconds:.1f} | {ratios} | 0.05 |")


if __name__ == "__main__":
    main()
