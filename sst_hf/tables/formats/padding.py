"""Numbers that an xlsx workbook shows with leading zeros. Calamine gives the 7 that is stored, not the 007 shown."""

import posixpath
import re
import zipfile
from xml.etree import ElementTree

Formats = dict[int, dict[int, str]]  # by row and column, counted from 0: a template such as "S{:03}"

_PADDED = re.compile(r'(?P<prefix>(?:"[^"{}]*"|\\[^{}])*)(?P<zeros>0{2,20})(_.)?')  # 000, "S"000 or \S000
_CELL = re.compile(rb'<(?:\w+:)?c (?=[^<>]{0,200}?\br="([A-Z]{1,3})(\d{1,9})")[^<>]{0,200}?\bs="(\d{1,9})"')
_STYLES = "xl/styles.xml"


def column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def padded_cells(archive: zipfile.ZipFile) -> dict[str, Formats]:
    """Each sheet's cells with such a format. The sheets are only searched if the workbook has one."""
    if _STYLES not in archive.namelist() or not (templates := _templates(archive.read(_STYLES))):
        return {}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    members = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    sheets: dict[str, Formats] = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for name, value in sheet.items() if name.endswith("}id")), "")
        formats = sheets[sheet.get("name", "")] = {}
        for letters, row, style in map(re.Match.groups, _CELL.finditer(archive.read(members[link]))):
            if int(style) in templates:
                formats.setdefault(int(row) - 1, {})[column_number(letters) - 1] = templates[int(style)]
    return sheets


def _templates(xml: bytes) -> dict[int, str]:
    styles = ElementTree.fromstring(xml)
    by_format = {
        element.get("numFmtId"): re.sub(r'["\\]', "", found["prefix"]) + f"{{:0{len(found['zeros'])}}}"
        for element in styles.iterfind("{*}numFmts/{*}numFmt")
        if (found := _PADDED.fullmatch(element.get("formatCode", "")))
    }
    used = (style.get("numFmtId") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {index: by_format[number] for index, number in enumerate(used) if number in by_format}
