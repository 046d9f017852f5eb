"""A scene as one `tikzpicture`, in ASCII, that needs no package but tikz."""

from __future__ import annotations

import unicodedata

from ballpress.verifier.drawing.scene import COLOURS, DASH, Scene, Shape, Text, bounds, code_point

_MAX_LENGTH = 8_000  # points; TeX's lengths end at 16,383
_ESCAPES = {
    **{char: "\\" + char for char in "#$%&_{}"},
    **{char: char + "{}" for char in "-'"},  # no ligatures
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\texttt{\char18}",
    "–": "--{}",
    **{char: f"\\{name}{{}}" for char, name in zip("ßøØæÆłŁ", ["ss", "o", "O", "ae", "AE", "l", "L"])},
    **{
        char: f"$\\{unicodedata.name(char).split()[-1].lower().replace('lamda', 'lambda')}$"
        for char in "αβγδεζηθικλμνξπρστυφχψω"
    },
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc")
)
_ANCHORS = {"left": "base west", "center": "base", "right": "base east"}


def render(scene: Scene) -> str:
    low, high = bounds(scene)
    scale = min(1, _MAX_LENGTH / max((high - low).real, (high - low).imag))
    lines = [
        r"% Needs \usepackage{tikz}. To fit a column: \resizebox{\linewidth}{!}{\input{this file}}",
        rf"\begin{{tikzpicture}}[x={scale:.4g}pt, y={scale:.4g}pt, inner sep=0pt]",
        *(rf"  \definecolor{{bp{name}}}{{HTML}}{{{value}}}" for name, value in COLOURS.items()),
        *(_path(part) if isinstance(part, Shape) else _node(part) for part in scene),
        r"\end{tikzpicture}%",
    ]
    return "\n".join(lines) + "\n"


def escape(text: str) -> str:
    return "".join(map(_character, unicodedata.normalize("NFC", text)))


def _character(char: str) -> str:
    if char in _ESCAPES or char.isascii():
        return _ESCAPES.get(char, char)
    letter, *accents = list(unicodedata.normalize("NFD", char))
    if letter.isascii() and letter.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{letter}}}"
    return code_point(char)


def _place(point: complex) -> str:
    return f"({point.real:.1f},{point.imag:.1f})"


def _path(shape: Shape) -> str:
    options = [f"draw=bp{shape.stroke}, line width={shape.width}pt"] if shape.stroke else []
    if shape.fill:
        options.append(f"fill=bp{shape.fill}")
    if shape.dashed:
        options.append(f"dash pattern=on {DASH[0]}pt off {DASH[1]}pt")
    ending = f" circle[radius={shape.radius:g}]" if shape.radius else " -- cycle" if shape.fill else ""
    return rf"  \path[{', '.join(options)}] {' -- '.join(map(_place, shape.points))}{ending};"


def _node(part: Text) -> str:
    options = rf"anchor={_ANCHORS[part.align]}, font=\{'small' if part.size >= 9 else 'footnotesize'}"
    return rf"  \node[{options}] at {_place(part.at - 0.35j * part.size)} {{{escape(part.text)}}};"
