"""Reading a pasted list of names."""

import pytest

from game.core.errors import TableError
from game.features.classroom.class_lists.name_list import read_names

NAMES = ["Ann Lee", "María José García López", "Seán O’Neill"]


def texts(reading):
    return [each.text for each in reading.names]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nMaría José García López\nSeán O’Neill",
        "\ufeffClass 4B\r\n\r\nName\r\n1. Ann  Lee\r\n2) María José García López\r\n\r\n3 - Seán O’Neill\r\nTotal: 3",
        "• Ann Lee <ann@school.example>\n• “María José García López”\n• Seán O’Neill,",
        "Lee, Ann\nGarcía López, María José\nO’Neill, Seán",
        "Friday sums\nLee, Ann\nGarcía López, María José\nO’Neill, Seán",
        "Ms Ray’s class\nAnn Lee\nMaría José García López\nSeán O’Neill",
        "1. Lee, Ann\n2. García López, María José\n3. Seán O’Neill",
        "Ann Lee\nMaría José García López\nO’Neill, Seán",
        '"Lee, Ann"\n"García López, María José"\n"O’Neill, Seán',
        "Apellidos y nombre\nLee, Ann\nGarcía López, María José\nO’Neill, Seán",
        "Surname, Given\nLee, Ann\nGarcía López, María José\nO’Neill, Seán",
        'ID,Student name,Parent name\n1,"Lee, Ann",Di\n2,"García López, María José",Jo\n3,"O’Neill, Seán",Al',
        "Lista 4º B\nNº\tPrimer apellido\tSegundo apellido\tNombre\n1\tLee\t\tAnn\n\t\t\t\n"
        "2\tGarcía\tLópez\tMaría José\n3\tO’Neill\t\tSeán",
        "sep=;\nFirst Name;Last Name;E-mail\nAnn;Lee;a@b.example\nMaría José;García López;\nSeán;O’Neill;",
        "1\tAnn Lee\tF\t4B\n2\tMaría José García López\tF\t4B\n3\tSeán O’Neill\tM\t4B",
    ],
)
def test_a_list_is_read_as_the_teacher_has_it(text):
    found = read_names(text)
    assert texts(found.readings[0]) == NAMES
    assert found.is_sure


@pytest.mark.parametrize(
    "text",
    [
        "Lee\tAnn\nGarcía López\tMaría José\nO’Neill\tSeán",
        "7,Ann,Lee\n8,María José,García López\n9,Seán,O’Neill",
        "Lee\t\tAnn\nGarcía\tLópez\tMaría José\nO’Neill\t\tSeán",
        "Apellidos y nombre\nLee Ann\nGarcía López María José\nO’Neill Seán",
        "Ann Lee, María José García López, Seán O’Neill",
    ],
)
def test_an_ambiguous_list_is_asked_about(text):
    found = read_names(text)
    assert not found.is_sure
    assert NAMES in map(texts, found.readings)


def test_lines_with_no_name_are_reported():
    (reading,) = read_names("Year 4 register\nAnn\n12\nPage\nBo").readings
    assert (texts(reading), reading.left_out) == (["Ann", "Page", "Bo"], ("Year 4 register", "12"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Ann\n" * 301, "up to 300 pupils"),
        ("a" * 100_001, "too long"),
        ("Name\n1\n2", "no names"),
        ("Ann\n" + "Bo " * 40, "Line 2: The name"),
        ("Ann\nMar\ufffda", "Line 2: A letter"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, problem):
    with pytest.raises(TableError, match=problem):
        read_names(text)
