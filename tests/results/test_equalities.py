"""The course's displayed equalities are checked, and the check notices any changed sign."""

from pathlib import Path

import pytest

from course_core.publish.blocks.statements import RESULTS
from course_core.publish.source import scan
from tools.equalities import found, main, problems

DOCS = Path(__file__).parents[2] / "docs"
CHECKED = [(path, one) for path, one in found(DOCS) if one.symbols is not None]


def is_stated_or_proved(path, line):
    blocks = scan(str(path), path.read_text("utf-8")).named(*RESULTS, "definition", "proof")
    return path.stem == "bilan" or any(block.line < line < block.end_line for block in blocks)


def test_statements_proofs_and_summaries_have_at_least_120_checked_equalities():
    assert sum(is_stated_or_proved(path, one.line) for path, one in CHECKED) >= 120


def test_changing_any_sign_of_a_checked_equality_fails():
    assert not [f"{path}:{one.line}: {problem}" for path, one in CHECKED for problem in problems(one)]


def test_the_command_takes_pages_and_several_folders(tmp_path, capsys):
    for name in ("un/a.md", "deux/b.md", "c.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("# Titre\n\n$$\nx = y\n$$\n", "utf-8")
    assert not main(*(str(tmp_path / name) for name in ("un", "deux", "c.md")))
    assert "0 checked, 3 not checked" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main(str(tmp_path / "absent"))
