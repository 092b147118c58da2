"""Workbooks from the XML of their rows, for what no library would write."""

import zipfile

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def text_cell(text, place=""):
    where = place and f' r="{place}"'
    return f'<c{where} t="inlineStr"><is><t>{text}</t></is></c>'


def write_workbook(path, rows, texts=""):
    """`texts` are the shared ones."""
    parts = {
        "workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>'
        '<sheet name="Cards" sheetId="1" r:id="a"/></sheets></workbook>',
        "_rels/workbook.xml.rels": "<Relationships>"
        f'<Relationship Id="a" Type="{_LINKS}/worksheet" Target="worksheets/sheet1.xml"/>'
        f'<Relationship Id="b" Type="{_LINKS}/sharedStrings" Target="sharedStrings.xml"/>'
        "</Relationships>",
        "worksheets/sheet1.xml": f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>",
        "sharedStrings.xml": f"<sst {_MAIN}>{texts}</sst>",
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(f"xl/{name}", xml)
    return path
