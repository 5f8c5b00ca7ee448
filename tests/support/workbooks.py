"""Writes workbooks: as a spreadsheet would, or part by part."""

import io
import zipfile
from datetime import date
from html import escape

_ODS = "application/vnd.oasis.opendocument.spreadsheet"


def xlsx(**sheets):
    from openpyxl import Workbook

    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("hidden") else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def ods(**sheets):
    """Each sheet is its rows, or their XML. Empty cells run to the edge, as LibreOffice's do."""
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    tables = ""
    for name, rows in sheets.items():
        if not isinstance(rows, str):
            cells = ("".join(map(_ods_cell, row)) + rest for row in rows)
            rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
            rows += (
                f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
            )
        tables += f'<table:table table:name="{name}">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": _ODS,
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _ods_cell(value):
    match value:
        case None | "":
            return "<table:table-cell/>"
        case bool():
            typed = f'"boolean" office:boolean-value="{str(value).lower()}"'
        case date():
            typed = f'"date" office:date-value="{value.isoformat()}"'
        case int() | float():
            typed = f'"float" office:value="{value}"'
        case _:
            typed = '"string"'
    shown = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={typed}>{shown}</table:table-cell>"
