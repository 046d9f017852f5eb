"""Pictures of trials. One scene of lines, discs and text serves every file format."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.trial import Trial

__all__ = ["EXTENSIONS", "check_picture_path", "draw", "svg"]

EXTENSIONS = (".svg", ".png", ".pdf", ".tex", ".tikz")


def check_picture_path(path: str | Path) -> None:
    """Refuse a path that `draw` could not write to, so that a command can do so before a long run."""
    path = Path(path)
    if path.suffix.lower() not in EXTENSIONS:
        raise InputError(f"{path}: a picture's name must end in one of {', '.join(EXTENSIONS)}")
    if not os.path.isdir(path.parent):
        raise InputError(f"{path}: there is no folder {path.parent}")
    if os.path.isdir(path):
        raise InputError(f"{path}: this is a folder")
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise InputError(f"{path}: there is no permission to write here")


def draw(trial: Trial, path: str | Path, **style: Any) -> None:
    """Write SVG, PNG, PDF or TikZ, as the extension says. The keywords are the fields of `style.Style`."""
    check_picture_path(path)
    data = _render(trial, Path(path).suffix.lower()[1:], style)
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def svg(trial: Trial, **style: Any) -> str:
    """The picture as an `<svg>` element, for a notebook or a page."""
    document = _render(trial, "svg", style).decode()
    return document[document.index("<svg") :]


def _render(trial: Trial, kind: str, style: dict[str, Any]) -> bytes:
    from ballpress.verifier.drawing import canvas, picture, tikz

    scene = picture.scene_of(trial, picture.Style(**style))
    return tikz.render(scene).encode() if kind in ("tex", "tikz") else canvas.render(scene, kind)
