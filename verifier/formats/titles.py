"""What may stand above a table: titles, and the marks of a layout that is not read."""

import re
from itertools import product, takewhile

from ballpress.verifier.formats.file import File, Line, quote, records
from ballpress.verifier.formats.table import separator_of

_PRINTED = r"<.*[Ss]parse |\d+ x \d+ sparse |\[,1\]|\[1,\]|EndNodes(\s+Weight)?$"
_NOT_READ = {
    r"```": "this is a Markdown fence; remove it and the closing one",
    _PRINTED: "this table is only printed; save it with mmwrite, write.csv or writetable",
    r"(\w+|\([^()]*\)) \{('.*)?\}$": "networkx's multiline adjlist is not read; save it with write_adjlist",
}
_PROSE = re.compile(r'(?!Graph \d+, order)"?[^\W\d]{2}[^][{}=<>]*')
_LIKE_A_ROW = re.compile(r"\S+( [\d.]+)+|\w+([,;|\t]\w+)+")
_WORD = re.compile(r"\b[^\W\d]\w*")


def table_lines(file: File) -> list[Line]:
    """The lines of a table, in which the titles have become comments."""
    body = [*records(lines := file.all_lines())]
    for (number, line), mark in product(body[:10], _NOT_READ):
        if re.match(mark, line.strip()):
            raise file.error(number, _NOT_READ[mark])
    row = body[2 * len(body) // 3][1].partition(" #")[0] if body else ""  # below titles, above totals
    titles = [*takewhile(lambda line: _is_title(line[1], row), body)]
    words = {word for _, line in body[len(titles) :] if titles for word in _WORD.findall(line)}
    for number, title in titles:
        if words.intersection(_WORD.findall(title)) or _LIKE_A_ROW.fullmatch(title):
            raise file.error(number, "this may be a title or a row; put # before it, or write it as a row")
        file.note(number, f"{quote(title)} is taken for a title")
        lines[number - 1] = number, f"# {title}"
    return lines


def _is_title(line: str, row: str) -> bool:
    """Whether the line is text that is neither such a row nor its heading."""
    if not _PROSE.fullmatch(line):
        return False
    words, cells, numeric = line.split(), row.split(), not _WORD.search(row)
    if separator_of(row) != " ":
        return separator_of(line) == " " and (numeric or len(words) > 1)
    numbered = 1 < len(words) == len(cells) - 1 and cells[0] not in ("0", "1")  # R gives these no title
    return numeric and len(words) != len(cells) and not numbered and not _LIKE_A_ROW.fullmatch(line)
