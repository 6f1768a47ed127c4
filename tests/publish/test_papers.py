"""`cours sheet`: the printed papers, their corrections and answers; the class list; and bad input."""

import csv
import re

import openpyxl
import pytest
from pypdf import PdfReader

from course_core.publish import cli, outputs
from course_core.publish.errors import BuildError
from course_core.publish.papers.plan import read_plan
from course_core.publish.papers.students import Student, read_students
from tests.support.teaching import teachers_project

PLAN = """\
title: Partiel
instructions: On note $\\vect u$ un vecteur.
items:
  - exercise: secret/tiers
    points: 2,5
  - quiz: norme
    points: 1
  - quiz: pairs
    points: 1
  - quiz: carre
    points: 0.5
  - exercise: regression/gradient
    points: 3
    space: 4
  - exercise: regression/calcul_du_gradient
    points: 3
  - problem: carres
    points: [2, 3]
  - written: racine
    points: 4
"""
NAMES = ["Lefèvre", "=1+1", '<b>$x$"</style>']
CLASS = 'Nom;Prénom\nLefèvre;Zoé\n=1+1;Léa\n"<b>$x$""</style>";Al\n'


@pytest.fixture(scope="module")
def project(make_project):
    return teachers_project(make_project)


def sheet(project, folder, plan, students=None):
    (project / "partiel.yml").write_text(plan, "utf-8")
    (project / "liste.csv").write_text(students or "", "cp1252")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project)
        return cli.main(["sheet", "partiel.yml", folder, *(["--students", "liste.csv"] if students else [])])


def papers(file):
    """Each paper's text without spaces, after checking that it starts on a new A4 sheet."""
    pdf = PdfReader(file)
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages} == {(595, 842)}
    starts = [pdf.get_destination_page_number(mark) for mark in pdf.outline] or [0]
    assert not any(start % 2 for start in starts)
    texts = [re.sub(r"\s", "", page.extract_text(extraction_mode="layout")) for page in pdf.pages]
    return ["".join(texts[first:end]) for first, end in zip(starts, [*starts[1:], None], strict=True)]


def answers(folder):
    content = (folder / "reponses.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";"))


@pytest.fixture(scope="module")
def exam(project):
    assert sheet(project, "partiel", PLAN, CLASS) == 0
    return project / "partiel"


@pytest.mark.slow
def test_each_student_has_a_named_paper_with_no_answer_and_a_correction(exam):
    both = zip(NAMES, papers(exam / "sujets.pdf"), papers(exam / "corriges.pdf"), strict=True)
    for name, paper, correction in both:
        assert name in paper and name in correction and "page1" in paper
        for asked in ("20points", "2,5points", "Lesquelssontpairs", "defgradient", "Partezde", "théorème5.1"):
            assert asked in paper
        assert (paper.count("Soitunréel"), paper.count("Etlaracine"), paper.count("lesigne?")) == (2, 2, 1)
        assert not re.search("zz|Unepaire|Bonneréponse|gaps|Horsdusujet", paper)
        assert all(
            word in correction for word in ("zzsolutionzz", "zzsignezz", "zzpointzz", "Unepaire", "gaps")
        )


@pytest.mark.slow
def test_the_table_of_answers_is_that_of_the_printed_papers(exam):
    titles, *rows = answers(exam)
    assert titles[:4] == ["Nom", "Prénom", "Numéro", "Exercice 1 : Le tiers de u"]
    assert [row[0] for row in rows] == [NAMES[0], "'=1+1", NAMES[2]]
    assert len({row[3] for row in rows}) > 1 and any("," in row[3] for row in rows)
    for (*_, third, single, several, binary), paper in zip(rows, papers(exam / "sujets.pdf"), strict=True):
        assert re.fullmatch(r"-\d+(,\d+)?", third)
        assert float(third.replace(",", ".")) == pytest.approx(-int(re.search(r"nombre(\d+)", paper)[1]) / 3)
        assert f"{single}.Sept" in paper and f"{binary}.Faux" in paper
        assert several.split(", ") == sorted(re.findall(r"([A-C])\.(?:Deux|Quatre)", paper))


@pytest.mark.slow
def test_a_paper_stays_the_same_in_a_larger_class_for_which_variants_lack(project, exam, capsys):
    others = "".join(f"Autre{'abcdefg'[rank % 7]};Ana{'hijkl'[rank // 7]}\n" for rank in range(28))
    short = PLAN[: PLAN.index("  - exercise: regression/gradient")]
    assert sheet(project, "grand", short, CLASS.replace("Prénom\n", "Prénom\n" + others)) == 0
    assert "`secret/tiers` has only about 30 variants for 31 students" in capsys.readouterr().err
    assert answers(project / "grand")[-3:] == answers(exam)[1:]


@pytest.mark.slow
def test_a_problem_sheet_may_have_hints_and_is_the_same_each_time(project):
    plan, files = "title: TD\nhints: true\nitems:\n  - exercise: secret/tiers\n", []
    for _ in range(2):
        assert sheet(project, "td", plan) == 0
        files.append({file.name: file.read_bytes() for file in (project / "td").glob("[a-z]*")})
    assert files[0] == files[1] and len(files[0]) == 3
    assert re.findall("zz[a-z]+?zz", *papers(project / "td" / "sujets.pdf")) == ["zzindicezz"]


@pytest.mark.parametrize(
    ("plan", "faults"),
    [
        ("", [":1: a paper needs `title", ":1: a paper needs `items"]),
        ("title: A\nitems:\n- problem: carres\n  points: [1,5, 2]\n", [":4: .*write 1.5"]),
        ("title: [\n", [":2: this is not YAML"]),
        (
            "title: A\nitems:\n- exercise: svm/deux_point\n  points: -1\n- quiz: norme\n  pionts: 2\n- points: 1\n"
            "instructions: $\\inconnu$\n",
            [
                ":3: .*`svm/deux_points`",
                ":4: `points`",
                ":6: .*mean `points`",
                ":7: .*exactly one",
                ":8: .*bad TeX",
            ],
        ),
        (
            "title: A\nitems:\n- problem: carres\n  points: [1, 2, 3]\n- quiz: norme\n  seed: 0\n",
            [":3: .*2 here", ":5: only a by-hand"],
        ),
    ],
)
def test_every_fault_of_the_file_is_named_with_its_line(project, capsys, plan, faults):
    assert sheet(project, "rien", plan) == 1
    message = capsys.readouterr().err
    assert all(re.search(f"partiel.yml{fault}", message) for fault in faults), message
    assert not (project / "rien").exists()


def test_marks_typed_in_the_table_and_other_files_are_never_overwritten(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for content in (b"1", b"2"):
        outputs.write(tmp_path, {"sujets.pdf": content, "reponses.csv": content})
    (tmp_path / "reponses.csv").write_text("2;17")
    with pytest.raises(BuildError, match=r"reponses\.csv .* changed since"):
        outputs.write(tmp_path, {"sujets.pdf": b"3", "reponses.csv": b"3"})
    assert [file.read_text() for file in sorted(tmp_path.glob("[a-z]*"))] == ["mine", "2;17", "2"]


def listed(tmp_path, text, encoding="utf-8"):
    (tmp_path / "liste.csv").write_bytes(text.encode(encoding))
    return read_students(tmp_path / "liste.csv")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Nom,Prénom,Numéro\nLefèvre,Zoé,00123\nNA,Na,00124\n", "utf-8"),
        (
            "M1, groupe 2\r\n\r\nN° étudiant;NOM;Prénom;Note\r\n00123; Lefèvre ;Zoé;\r\n00124;NA;Na;ABS\r\n;;;\r\n",
            "cp1252",
        ),
        (
            "Prénom\tNom de famille\tNuméro d’identification\tNom du groupe\nZoé\tLefèvre\t00123\tA\nNa\tNA\t00124\tB\n",
            "utf-16",
        ),
        ("No Etu;Nom patronymique;Nom d'usage;Prénom 1\n00123;Lefèvre;;Zoé\n00124;NA;Roux;Na\n", "cp1252"),
        ("N°;N° dossier;Nom d'usage;Patronyme;Prénom\n1;00123;;Lefèvre;Zoé\n2;00124;NA;Roux;Na\n", "cp1252"),
        ("Nom;M. Roux;\nUE;Apprentissage;\n;;\nNuméro;Nom;Prénom\n00123;Lefèvre;Zoé\n00124;NA;Na\n", "utf-8"),
        ("00123;Lefèvre;Zoé\n00124;NA;Na\n", "utf-8-sig"),
    ],
)
def test_a_class_list_is_read_as_people_save_it(tmp_path, text, encoding):
    assert listed(tmp_path, text, encoding)[0] == [
        Student("Lefèvre", "Zoé", "00123"),
        Student("NA", "Na", "00124"),
    ]


def test_a_workbook_and_a_bare_list_of_names_are_read(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Matricule", "Nom complet"], [21400123, "Zoé Lefèvre"], [21400124, "Léa Roux"]):
        book.active.append(row)
    book.save(tmp_path / "liste.xlsx")
    assert read_students(tmp_path / "liste.xlsx")[0][0] == Student("Zoé Lefèvre", number="21400123")
    students, warnings = listed(tmp_path, "Zoé Lefèvre\nLéa Roux\nJean de La Tour\n")
    assert [one.name for one in students] == ["Zoé Lefèvre", "Léa Roux", "Jean de La Tour"]
    assert ":1: no column is titled" in warnings[0]


def test_groups_under_a_repeated_header_make_one_class(tmp_path):
    names = [f"Roux{letter}" for letter in "abcdefghijklmnopqrstuvwx"]
    rows = [f"{name};Zoé;{2200 + rank}\n" for rank, name in enumerate(names)]
    text = "".join(
        f"Groupe {k};;\nNom;Prénom;Numéro\n{''.join(rows[8 * k : 8 * k + 8])};;\n" for k in range(3)
    )
    students, warnings = listed(tmp_path, text)
    assert [one.surname for one in students] == names
    assert ":12: this line gets no paper: `Groupe 1`" in warnings[0]


def test_what_may_spoil_the_papers_is_told(tmp_path):
    assert "first names only" in listed(tmp_path, "Famille;Prénom\nRoux;Zoé\nAbel;Léa\n")[1][0]
    [warning] = listed(tmp_path, "Nom;Prénom;Numéro\nRoux;Zoé;2201\nAbel;Léa;2202\nTotal;;2\n")[1]
    assert ":4: `Total` is half a name" in warning
    book = openpyxl.Workbook()
    for group in (book.active, book.create_sheet("Groupe 2")):
        for name in ("Nom", "Roux", "Abel"):
            group.append([name])
    book.save(tmp_path / "liste.xlsx")
    assert "only the worksheet `Sheet`" in read_students(tmp_path / "liste.xlsx")[1][0]


def test_a_student_with_no_number_is_known_by_the_next_column(tmp_path):
    students, warnings = listed(
        tmp_path, "Nom,Numéro d’identification,Courriel\nRoux,,a@b.fr\nRoux,,c@b.fr\n"
    )
    assert [one.number for one in students] == ["a@b.fr", "c@b.fr"] and not warnings


def test_ranks_do_not_count_and_namesakes_are_told_apart(tmp_path):
    before, _ = listed(tmp_path, "N°;Nom\n1;Roux\n")
    after, warnings = listed(tmp_path, "N°;Nom\n1;Abel\n2;Roux\n3;ROUX\n")
    assert before[0].key == after[1].key != after[2].key
    assert after[2].name == "ROUX (2)" and ":4: the same name as line 3" in warnings[0]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Nom;Numéro\nRoux;1234\nAbel;1234\n", ":3: `1234` is also the number of line 2"),
        ("Nom;Numéro\nRoux;1234\n;1235\nAbel;1236\n", ":3: this student has no name"),
        ("a;b;c\nd;e;f\n", ":1: no column is titled"),
        ("Nom;Prénom\n", "liste.csv.*Aucune ligne"),
        ("Nom\n" + "Roux\n" * 601, "601 students"),
    ],
    ids=range(5),
)
def test_a_faulty_class_list_is_refused(tmp_path, text, fault):
    with pytest.raises(BuildError, match=fault):
        listed(tmp_path, text)


@pytest.mark.parametrize("header", ["N° d’anonymat\n", "Numéro étudiant\n", ""])
def test_an_anonymous_list_gives_papers_that_bear_numbers(tmp_path, header):
    students, warnings = listed(tmp_path, header + "00123\n00124\n")
    assert [student.name for student in students] == ["00123", "00124"]
    assert "numbers only" in warnings[-1]


def test_instructions_may_be_a_list(tmp_path):
    (file := tmp_path / "plan.yml").write_text(
        "title: Partiel\ninstructions:\n  - Sans document.\n  - Deux heures.\nitems:\n  - quiz: norme\n",
        "utf-8",
    )
    assert (
        read_plan(file, {"quiz": ["norme"]}, str).instructions == "<p>Sans document.</p><p>Deux heures.</p>"
    )
