"""What can be told of a file without Lean."""

import re
from pathlib import Path

import pytest
from lean_files import file_of
from unusual_claims import Singletons

from ballpress.encodings.lean import library
from ballpress.encodings.lean.export import statement_in
from ballpress.encodings.lean.sums import weighted_rows
from ballpress.encodings.lean.text import comment, identifier, word
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import Op

TWO_PAGES = 130  # lines
CHEATS = {"sorry", "axiom", "native_decide", "admit", "unsafe", "implemented_by", "import"}


def test_the_statement_of_interval_fits_on_two_pages_and_assumes_only_the_family():
    statement, main = statement_in(file_of("interval"))
    assert statement.count("\n") < TWO_PAGES and "-- interval.py:" in statement
    assert re.findall(r"\((\w+) :", main) == ["G", "model", "order", "X", "realizable"]
    assert "theorem" not in main and main.endswith("#print axioms main\n")


def test_neither_the_library_nor_a_file_cheats():
    texts = [path.read_text() for path in Path(library.__file__).parent.glob("*.lean")]
    assert len(texts) > 5
    for text in [*texts, file_of("interval")]:
        assert CHEATS.isdisjoint(library.words(text))


def test_a_lemma_that_the_proofs_turn_out_not_to_need_is_not_unfolded():
    text = file_of("outerplanar-one-radius")
    unfolded = library.words(re.search(r"same_form \[([^$]*?)\]\)", text)[1])
    declared = {word for name in library.declared(text) for word in name.split(".")}
    assert "NoInterlacing" in unfolded and unfolded <= declared


def test_an_own_lemma_is_a_named_hypothesis_and_own_words_stay_text():
    text = file_of(Singletons)
    assert "(h_Own_HubsAreMarked : Own_HubsAreMarked " in statement_in(text)[1]
    code = re.sub(r"«\w+»", "", re.sub(r"(?m)(^|  )-- .*", "", text))
    assert "cheat" in text and "«sorry»" in text and not re.search(r"cheat|sorry", code)
    assert "«empty2»" in text  # `empty` would hide the empty slot


def test_no_word_can_leave_its_comment_or_its_guillemets():
    assert comment("a\nb\r c\u2028d\u202e") == ["-- a b c d?"]
    assert identifier(word("»; axiom «")) == "«axiom»"
    with pytest.raises(ValueError, match="word"):
        identifier("a»")


def test_weights_are_found_only_where_a_sum_refutes():
    x, y = t.var("x", t.INT), t.var("y", t.INT)
    twice = t.arithmetic(Op.MUL, t.const(2), x)
    rows = weighted_rows([t.eq(twice, y), t.le(x, t.ONE), t.lt(t.const(2), y)])
    assert [(row.constant, weight) for _, row, weight in rows] == [(0, 1), (1, 2), (-3, 1)]
    assert weighted_rows([t.le(x, y), t.le(y, x)]) is None
    assert weighted_rows([t.le(x, y), t.le(x, t.arithmetic(Op.SUB, y, t.ONE))]) is None
