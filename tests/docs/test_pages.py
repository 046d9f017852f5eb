"""Every example in the manual runs, and every link resolves. docs/contributing.md has the convention."""

import re
import shutil

import pytest
from manual import PAGES, ROOT, anchors, blocks, commands, complaint, links, shell

TEXT = {page: page.read_text(encoding="utf-8") for page in PAGES}
WITH_EXAMPLES = [page for page in PAGES if {"console", "python"} & {b.language for b in blocks(TEXT[page])}]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples_run_as_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "__main__"}
    for language, line, text in blocks(TEXT[page]):
        if language == "console":
            for command, shown in commands(text):
                status, output = shell(command, tmp_path)
                if wrong := complaint(command, shown, status, output):
                    pytest.fail(f"{page.name}:{line}: $ {command}\n{output}\n{wrong}", pytrace=False)
        elif language == "python":
            if file := re.match(r"# (\w+\.py)\n", text):
                (tmp_path / file[1]).write_text(text, encoding="utf-8")
            else:
                exec(
                    compile("\n" * line + text, page, "exec"), names
                )  # tracebacks then show the page's lines


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_session_escapes_the_runner(page):
    assert [b for b in blocks(TEXT[page]) if b.language != "console" and b.text.startswith("$ ")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    def resolves(path, anchor):
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target.read_text(encoding="utf-8")))

    assert [link for link in links(TEXT[page]) if not resolves(*link)] == []


def test_the_readme_lists_every_page():
    listed = {ROOT / path for path, _ in links(TEXT[ROOT / "README.md"])}
    assert set(ROOT.glob("docs/*.md")) - listed == set()
