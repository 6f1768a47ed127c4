"""Which of the project's own files the browser's Python gets: what the open pages use, and what that imports."""

import ast
import posixpath
import sys
from collections.abc import Iterator

from course_core.publish.cache import cached_value
from course_core.publish.compute import library_digest
from course_core.publish.edition import Edition, names
from course_core.publish.packing.archives import Files
from course_core.publish.solutions import exercise_without_solution
from course_core.publish.source import PageSource

SHOWN = {"scene": "figures", "exercise": "exercises"}
AT_BUILD = "compute"  # the block whose code never runs in the browser


def _named_modules(code: str | bytes, folder: str) -> Iterator[str]:
    """The paths, less `.py`, that code imports anywhere, or names in a string as a module or as an id."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError):  # its page reports it
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.replace(".", "/") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = [folder, *[".."] * (node.level - 1)] if node.level else []
            module = posixpath.normpath(posixpath.join(*start, *(node.module or "").split(".")))
            yield from (module, *(f"{module}/{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            name = node.value.removesuffix(".py").replace(".", "/")
            yield name
            if "/" in node.value:
                yield from (f"{package}/{name}" for package in SHOWN.values())


def _reached(shown: list[str], codes: list[str], files: Files) -> Files:
    """The modules that are shown, those that the codes name, and all that these name in turn."""
    pending = [*shown, *(module for code in codes for module in _named_modules(code, ""))]
    found, seen = {}, set()
    while pending:
        if (module := pending.pop()) not in seen:
            seen.add(module)
            pending.append(posixpath.dirname(module))
            for name in {f"{module}.py", f"{module}/__init__.py"} & files.keys():
                found[name] = files[name]
                pending += _named_modules(files[name], posixpath.dirname(name))
    return found


def _modules(edition: Edition, files: Files) -> Files:
    """Cached, so that an edit of the prose parses no code."""
    nodes = [node for source in edition.sources.values() for node in source.nodes]
    shown = [f"{SHOWN[node.name]}/{node.title}" for node in nodes if node.name in SHOWN]
    codes = [node.code for node in nodes if node.code and node.name != AT_BUILD]
    inputs = [library_digest(), sys.version_info[:2], shown, codes, files]
    return cached_value("modules", inputs, lambda: _reached(shown, codes, files))


def _for_readers(source: PageSource) -> str:
    text = source.text
    for node in source.named(AT_BUILD):
        text = text.replace(node.body, "", 1)
    return text


def _data(edition: Edition, files: Files, modules: Files) -> Files:
    """A file goes with whatever names it. One that nothing names goes with the code beside it, if there is any."""
    code = {name: files[name].decode(errors="replace") for name in files if name.endswith(".py")}
    shown = "\n".join([*map(_for_readers, edition.sources.values()), *map(code.__getitem__, modules)])
    everything = "\n".join([*edition.whole_texts(), *code.values()])
    closed_folders = set(map(posixpath.dirname, code)) - set(map(posixpath.dirname, modules))

    def is_needed(path: str) -> bool:
        folder, name = posixpath.split(path)
        if ".py" in name:  # a module, or an editor's copy of one
            return False
        return names(shown, name) or not (names(everything, name) or folder in closed_folders)

    return {path: content for path, content in files.items() if is_needed(path)}


def shipped(edition: Edition, files: Files) -> Files:
    """Those of the project's `files` that the site may serve."""
    modules = _modules(edition, files)
    for source in edition.sources.values():
        for node in source.named("exercise") if source.withheld else ():
            if (name := f"exercises/{node.title}.py") in modules:
                modules[name] = exercise_without_solution(name, files[name], source.withheld)
    return dict(sorted((modules | _data(edition, files, modules)).items()))
