import pytest

from playshelf.children import class_list
from playshelf.media.lists.table import table_of_text

THREE = ["Zoé", "Дмитрий", "ليلى"]


def readings(text):
    return [way.names for way in class_list.readings([table_of_text(text)])]


@pytest.mark.parametrize(
    "text",
    [
        "Zoé\nДмитрий\nليلى\n",
        "\ufeff Zoe\u0301 \r\n\r\nДмитрий,\r\n\u200fليلى",
        "Zoé, Дмитрий، ليلى",
        "Zoé\tДмитрий\tليلى",
        "Zoé; Дмитрий\nليلى",
        "Class 2B:\n1. Zoé\n2) Дмитрий\n٣ - ليلى",
        "1. Zoé 2. Дмитрий 3. ليلى",
        "• Zoé\n- Дмитрий\n* ليلى",
        "1\tZoé\tF\t02/03/2019\n2\tДмитрий\tM\t04/05/2019\n3\tليلى\tF\t06/07/2019",
        'sep=;\nCP 2026;;\n"NOM";"Prénom";Courriel\nRoy;Zoé;a@b.fr\nIvanov;Дмитрий;\nAmin;ليلى;\n;;',
        "1. Zoé (no nuts, no eggs)\n2. Дмитрий - EAL\n3. ليلى*\nTotal: 3",
        "Oak Class\nTeacher: Mrs Day\n\nGirls\nZoé\nBoys\nДмитрий\nليلى",
        "Red table: Zoé\nBlue table: Дмитрий\nليلى",
        "Zoé, Дмитрий and ليلى",
        "Zoé: sits at the front\nДмитрий\nليلى",
        "Name\nZoé\nДмитрий\nليلى",
    ],
)
def test_the_same_class_however_it_was_written(text):
    assert readings(text)[0] == THREE


def test_two_columns_are_one_child_a_line_and_the_other_readings_are_offered():
    assert readings("Smith, Jo\nRoy, Ann") == [
        ["Smith Jo", "Roy Ann"],
        ["Smith", "Roy"],
        ["Jo", "Ann"],
        ["Smith", "Jo", "Roy", "Ann"],
    ]


def test_namesakes_get_the_initial_of_their_family_name():
    assert readings("First name,Last name\nEmma,Roy\nEmma,Bell\nJo,Day")[0] == ["Emma R.", "Emma B.", "Jo"]


@pytest.mark.parametrize("text", ["", " \n", "1\n2\n3", ",,;", "Last name,First name\n"])
def test_no_names(text):
    assert readings(text) == []


def groupings(text):
    """The likeliest names, and each way to take their groups."""
    way = class_list.readings([table_of_text(text)])[0]
    return way.names, list(way.groups.values())


@pytest.mark.parametrize(
    "text",
    [
        "Name,Group\nAnn,Red table\nBo,Blue table\nCy,Red table",
        "Groupe de lecture;NOM;Prénom\nRed table;Roy;Ann\nBlue table;Day;Bo\nRed table;Fox;Cy",
        "Ann\tRed table\nBo\tBlue table\nCy\tRed table",
        "Red table: Ann\nBlue table: Bo\nRed table: Cy",
        "Oak Class\nRed table\nAnn\nBlue table\nBo\nRed table:\nCy",
    ],
)
def test_the_same_groups_however_they_were_written(text):
    assert groupings(text) == (["Ann", "Bo", "Cy"], [["Red table", "Blue table", "Red table"]])


def test_the_column_that_parts_the_class_is_taken_and_the_other_is_offered():
    assert groupings("Name,Class,Table\nAnn,2B,1\nBo,2B,2")[1] == [["Table 1", "Table 2"], ["2B", "2B"]]


def test_merged_cells_are_filled_down_and_an_odd_gap_is_not():
    assert groupings("Set,Name\nTop,Ann\n,Bo\nLow,Cy\n,Di")[1] == [["Top", "Top", "Low", "Low"], ["Top", "", "Low", ""]]
    assert groupings("Name,Set\nAnn,Top\nBo,\nCy,Top")[1][0] == ["Top", "", "Top"]


def test_a_column_that_only_looks_like_groups_is_offered_as_names_too():
    assert ["Jo Roy", "Al Roy", "Di Day"] in readings("Jo,Roy\nAl,Roy\nDi,Day")


@pytest.mark.parametrize("text", ["Class 2B:\nAnn\nBo", "Ann\tF\nBo\tM\nCy\tF", "Ann: no nuts, no eggs\nBo: EAL, SEN"])
def test_titles_and_notes_are_no_groups(text):
    assert groupings(text)[1] == []


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Reds\tBlues\nAnn\tBo\n\tCy", "Reds", "Blues"),
        ("Oak Class;;\n;;\nNo;Table 1;Table 2\n1;Ann (EAL);Bo\n2;;Cy", "Table 1", "Table 2"),
        ("Owls:,,Foxes:,Notes\nAnn,,Bo,Needs help\n,,Cy", "Owls", "Foxes"),
    ],
)
def test_a_column_for_each_group(text, first, second):
    assert groupings(text) == (["Ann", "Bo", "Cy"], [[first, second, second]])


def test_a_first_row_that_may_be_children_is_only_offered_as_groups():
    likeliest, *_others, last = class_list.readings([table_of_text("James,Jones\nAnn,Roy\nBo,Day")])
    assert (likeliest.names, likeliest.groups) == (["James Jones", "Ann Roy", "Bo Day"], {})
    assert list(last.groups.values()) == [["James", "James", "Jones", "Jones"]]
