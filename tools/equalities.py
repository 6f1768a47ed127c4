"""Checks and counts the displayed equalities: `python -m tools.equalities [PAGE_OR_FOLDER …] [--unchecked]`.

It also changes each sign of each checked equality in turn, and lists the changes that the check would let through.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from course_core.publish.equalities import Equality, equalities, fault
from course_core.publish.source import scan


def found(place: Path) -> Iterator[tuple[Path, Equality]]:
    for path in sorted(place.rglob("*.md")) if place.is_dir() else [place]:
        if path.parent.name != "manual":
            yield from ((path, one) for one in equalities(scan(str(path), path.read_text("utf-8"))))


def _flipped(member: str) -> Iterator[str]:
    for sign in re.finditer("[-+]", member):
        yield member[: sign.start()] + ("+" if sign[0] == "-" else "-") + member[sign.end() :]


def mutants(equality: Equality) -> list[Equality]:
    """With one sign changed. An equality that shows no sign gets one before its right side."""
    changed = [equality._replace(left=left) for left in _flipped(equality.left)]
    changed += [equality._replace(right=right) for right in _flipped(equality.right)]
    return changed or [equality._replace(right=f"-{equality.right}")]


def problems(equality: Equality) -> list[str]:
    if wrong := fault(equality):
        return [wrong]
    return [f"still passes as `{one.left} = {one.right}`" for one in mutants(equality) if not fault(one)]


def main(*arguments: str) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", type=Path, default=[Path("docs")], metavar="PAGE_OR_FOLDER")
    parser.add_argument("--unchecked", action="store_true", help="also list those that are not checked")
    options = parser.parse_args(arguments)
    if missing := [place for place in options.places if not place.exists()]:
        parser.error(f"{missing[0]} does not exist")
    everything = [one for place in options.places for one in found(place)]
    checked = [(path, one) for path, one in everything if one.symbols is not None]
    lines = [f"{path}:{one.line}: {problem}" for path, one in checked for problem in problems(one)]
    if options.unchecked:
        for path, one in everything:
            if one.symbols is None:
                print(f"{path}:{one.line}: unchecked: {one.left} = {one.right}")
    print(*lines, f"{len(checked)} checked, {len(everything) - len(checked)} not checked", sep="\n")
    return bool(lines)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
