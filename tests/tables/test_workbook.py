"""A workbook gives what its cells show."""

from datetime import datetime

import pytest
from openpyxl import Workbook

from arcade.kit.errors import BadInput
from arcade.tables.formats.number_formats import shown_number
from tests.tables.reading import INPUTS, read_file, spelled
from tests.tables.workbooks import text_cell, write_workbook

ZOO = [["owl", "búho"], ["fox", "zorro"], ["bee", "abeja"]]


@pytest.fixture
def workbook(tmp_path):
    book = Workbook()
    book.active["A1"] = "A cover"
    rows = [
        ["Geography"],
        [],
        ["Question", "Answer"],
        ["Moon", datetime(1969, 7, 20)],
        ["Legs", 8.0],
    ]
    facts = book.create_sheet("Facts")
    for row in [*rows, ["Sea", 0.71], ["Boston", 2108]]:
        facts.append(row)
    facts["B6"].number_format, facts["B7"].number_format = "0%", "00000"
    book.create_sheet("Zoo").append(["owl", "búho"])
    book.save(path := tmp_path / "book.xlsx")
    return path


def test_a_workbook_is_read_as_it_is_shown_from_its_first_sheet_with_pairs(workbook):
    pairs, _, assumed = read_file(workbook)
    assert spelled(pairs) == "Moon>1969-07-20|Legs>8|Sea>71%|Boston>02108"
    assert 'Sheet "Facts", one of 3; see --sheet.' in assumed


def test_a_sheet_is_chosen_by_name_or_number(workbook):
    assert read_file(workbook, sheet="zoo").pairs == read_file(workbook, sheet="3").pairs
    assert read_file(workbook, sheet="3").pairs == {"owl": ["búho"]}
    with pytest.raises(BadInput, match=r'"4"\. Give --sheet one of "Sheet", "Facts", "Zoo"'):
        read_file(workbook, sheet="4")


def test_the_samples():
    shown = [answer for [answer] in read_file(INPUTS / "shown_formats.xlsx").pairs.values()]
    assert shown == ["25%", "3/4", "3.14", "$2.50", "20 July 1969", "007", "10³"]
    hidden, index = (
        read_file(INPUTS / f"{name}.xlsx") for name in ("hidden_column", "index_sheet")
    )
    assert "Hidden columns are left out: column 2." in hidden.assumed
    assert 'Not read: "Index", "Colours".' in index.assumed


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1 / 3, "General", "0.333333333"),
        (0.00001, "General", "0.00001"),
        (6.022e23, "General", "6.022E+23"),
        (5551234567, "General", "5551234567"),
        (0, "General", "0"),
        (2.5, 'General" kg"', "2.5 kg"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.004, "0.00", "0.00"),
        (0.125, "0.0%", "12.5%"),
        (25, r"0\%", "25%"),
        (1234.567, r"#,##0.00\ [$€-407]", "1,234.57 €"),
        (-3.5, r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)', "$(3.50)"),
        (1234567, '0.0,,"M"', "1.2M"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (1234.5, "0.00E+00", "1.23E+03"),
        (2.5, "# ?/?", "2 1/2"),
        (2.5, "?/?", "5/2"),
        (0.5, "# ?/4", "2/4"),
        (0, '"Yes";;"No"', "No"),
        (5, ";;;", ""),
        (25404, r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", "Sunday, July 20, 1969"),
        (25404.8456, "d/m/yy h:mm AM/PM", "20/7/69 8:17 PM"),
        (1.04, "[h]:mm", "24:57"),
        (9.58 / 86400, "m:ss.00", "0:09.58"),
    ],
)
def test_a_number_has_the_form_of_its_format(value, code, shown):
    assert shown_number(float(value), code) == shown


def saved(tmp_path, rows, change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(path := tmp_path / "book.xlsx")
    return read_file(path)


def test_a_hidden_row_is_left_out_and_reported(tmp_path):
    pairs, _, assumed = saved(tmp_path, ZOO, lambda s: s.row_dimensions.group(2, hidden=True))
    assert [*pairs] == ["owl", "bee"] and "Hidden rows are left out: line 2." in assumed


def test_a_merged_cell_holds_for_all_its_rows(tmp_path):
    def merge(sheet):
        sheet.merge_cells("B1:B2")
        sheet.merge_cells("A3:A4")

    reading = saved(tmp_path, [["big", "gran"], ["large"], ["car", "coche"], [None, "auto"]], merge)
    assert spelled(reading.pairs) == "big>gran|large>gran|car>coche/auto"


def test_a_formula_that_was_never_calculated_is_reported(tmp_path):
    pairs, [skip], _ = saved(tmp_path, [*ZOO, ["two", "=1+1"]])
    assert len(pairs) == 3 and skip.line == 4 and "recalculate" in skip.reason
    with pytest.raises(BadInput, match=r"recalculate and save\.$"):
        saved(tmp_path, [["two", "=1+1"], ["four", "=2+2"]])


def with_answer(tmp_path, cell, texts=""):
    rows = [text_cell("owl") + text_cell("búho"), text_cell("q") + cell]
    xml = "".join(f"<row>{row}</row>" for row in rows)
    return read_file(write_workbook(tmp_path / "book.xlsx", xml, texts)).pairs.get("q")


@pytest.mark.parametrize(
    ("cell", "answers"),
    [
        ("<c><f>1-1</f><v>0</v></c>", ["0"]),
        ('<c t="str"><f>GOOGLETRANSLATE(A2)</f><v>Loading...</v></c>', None),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', None),
        ('<c t="b"><v>1</v></c>', ["TRUE"]),
        (text_cell("one_x000D_\ntwo _x005F_x000D_"), ["one\ntwo _x000D_"]),
        ('<c t="s"><v>0</v></c>', ["H₂O"]),
    ],
)
def test_each_kind_of_cell(tmp_path, cell, answers):
    lowered = '<r><rPr><vertAlign val="subscript"/></rPr><t>2</t></r>'
    texts = f"<si><r><t>H</t></r>{lowered}<r><t>O</t></r><rPh><t>みず</t></rPh></si>"
    assert with_answer(tmp_path, cell, texts) == answers


def test_far_and_blank_cells_count_for_nothing(tmp_path):
    rows = (
        f'<row r="{n}">{text_cell(f"x{n}")}{text_cell("y")}<c r="XFD{n}" s="1"/></row>'
        for n in (*range(1, 2000), 2_000_000_000)
    )
    assert len(read_file(write_workbook(tmp_path / "book.xlsx", "".join(rows))).pairs) == 2000


@pytest.mark.parametrize(
    ("first", "others", "is_deck"),
    [
        ("My words,2024|Sheet,About|Zoo,3 words", ["Zoo"], False),
        ("Zoo (3 words),p. 2|Farm (3 words),p. 3", ["Zoo", "Farm", "Notes"], False),
        ("Lesson 1,Zoo|Lesson 2,Farm", ["1. Zoo", "2. Farm"], False),
        ("zoo,zoológico|farm,granja|day,día|sun,sol", ["Zoo", "Farm", "Town"], True),
    ],
)
def test_a_sheet_that_only_lists_the_others_is_passed_over(tmp_path, first, others, is_deck):
    book = Workbook()
    for row in first.split("|"):
        book.active.append(row.split(","))
    for sheet in map(book.create_sheet, others):
        for row in ZOO:
            sheet.append(row)
    book.save(path := tmp_path / "book.xlsx")
    assert ("owl" not in read_file(path).pairs) == is_deck
