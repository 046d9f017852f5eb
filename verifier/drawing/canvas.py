"""A scene as SVG, PNG or PDF, through a matplotlib figure that pyplot never hears of."""

from __future__ import annotations

import io
import warnings
from collections.abc import Container
from typing import Any

from ballpress.verifier.drawing.scene import COLOURS, DASH, Scene, Shape, Text, bounds, code_point

_MARGIN = 8 + 8j
_DOTS_PER_INCH = 170
_MAX_PIXELS = 5_000  # along a side of a PNG, which keeps it within 100 MB of memory
# Text stays text, dashes have one length, and the same scene gives the same bytes.
_STYLE = {
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "lines.scale_dashes": False,
    "svg.hashsalt": "ballpress",
}
_NO_DATE: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(("Date", "Creator", "Format", "Type")),
    "pdf": {"CreationDate": None},
    "png": {},
}


def render(scene: Scene, kind: str) -> bytes:
    from matplotlib import font_manager, style
    from matplotlib.figure import Figure
    from matplotlib.transforms import Affine2D

    low, high = bounds(scene)
    low, inches = low - _MARGIN, (high - low + 2 * _MARGIN) / 72
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # only in SVG, whose viewer has its own fonts
        figure = Figure((inches.real, inches.imag))
        to_page = Affine2D().translate(-low.real, -low.imag).scale(1 / 72) + figure.dpi_scale_trans
        glyphs = font_manager.get_font(font_manager.findfont("DejaVu Sans")).get_charmap()
        for depth, part in enumerate(scene):
            artist = (
                _patch(part) if isinstance(part, Shape) else _text(part, None if kind == "svg" else glyphs)
            )
            artist.set_transform(to_page)
            artist.set_zorder(depth)
            figure.add_artist(artist)
        output = io.BytesIO()
        dpi = min(_DOTS_PER_INCH, _MAX_PIXELS / max(inches.real, inches.imag))
        figure.savefig(output, format=kind, dpi=dpi, metadata=_NO_DATE[kind])
    return output.getvalue()


def _patch(shape: Shape) -> Any:
    from matplotlib.patches import Circle, Polygon

    points = [(point.real, point.imag) for point in shape.points]
    look = {
        "edgecolor": f"#{COLOURS[shape.stroke]}" if shape.stroke else "none",
        "facecolor": f"#{COLOURS[shape.fill]}" if shape.fill else "none",
        "linewidth": shape.width,
        "linestyle": (0, DASH) if shape.dashed else "solid",
    }
    if shape.radius:
        return Circle(points[0], shape.radius, **look)
    return Polygon(points, closed=bool(shape.fill), **look)


def _text(part: Text, glyphs: Container[int] | None) -> Any:
    from matplotlib import text

    return text.Text(
        part.at.real,
        part.at.imag - 0.35 * part.size,
        "".join(char if glyphs is None or ord(char) in glyphs else code_point(char) for char in part.text),
        horizontalalignment=part.align,
        fontsize=part.size,
        color=f"#{COLOURS['ink']}",
        parse_math=False,
        usetex=False,
    )
