import pytest

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import read_concepts


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("011\n100\n011\n", None),
        ("\ufeff# class\r\n011\r\n\r\n100", None),
        *[(f"0{gap}1{gap}1\n1{gap}0{gap}0\n", None) for gap in (",", ";", "\t", "|", " ", ", ", "   ")],
        ("0.0e+00 1.0e+00 1.0e+00\n1 0 0\n", None),
        ('x;"y;1";z z\n0;1;1;\n1;0;0;\n;;;\n', ("x", "y;1", "z z")),
        (",0,1,2\n0,0,1,1\n1,1,0,0\n", ("0", "1", "2")),
        ("id,x,y,z\n7,0,1,1\n8,1,0,0\n", ("x", "y", "z")),
    ],
)
def test_one_class_in_many_forms(save, content, names):
    concepts = read_concepts(save("c.csv", content))
    assert (concepts.rows, concepts.names) == (((0, 1, 1), (1, 0, 0)), names)


def test_multi_labeled(save):
    assert read_concepts(save("c.txt", "012\n100\n")).labels == 3
    assert read_concepts(save("c.txt", "0,1,2\n1,2,0\n")).rows == ((0, 1, 2), (1, 2, 0))
    assert read_concepts(save("c.txt", "01\n11\n12\n")).labels == 3
    assert read_concepts(save("c.txt", "x,y\n0,12\n")).rows == ((0, 12),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("011\n10\n", "2: expected 3 labels, as in line 1, found 2"),
        ("x,y\n0,1,1\n", "2: expected 2 labels, as in the header, found 3"),
        ("011\n1x0\n", "2: 'x' in column 2 is not a label"),
        ("0x1\n100\n", "1: 'x' in column 2 is not a label"),
        ("1,-1\n", "1: '-1' in column 2 is not a label"),
        ("0,1,1\n1,,0\n", "2: '' in column 2 is not a label"),
        ("0,0.5\n", "1: '0.5' in column 2 is not a label"),
        ("0,1\n#DIV/0!,1\n", "2: '#DIV/0!' is a spreadsheet's error value"),
        ("#,x,y\n1,0,1\n2,1,0\n", "1: this may be a comment or a header"),
        ("0,x,1\n0,1,1\n", "1: 'x' is not a label, and a header that mixes"),
        ("?,0,1\n0,1,1\n", "1: '?' is not a label"),
        ("0,1,2\n0,1,1\n", "1: this row may be a header that numbers the points"),
        ("name,x,y\na,1,1\nb,0,1\nTotal,1,2\n", "4: the row 'Total' may hold totals"),
        ("name,x,y\na,1,0\nb,0,1\nSum,1,1\n", "4: the row 'Sum' may hold totals"),
        ("1,1\n0,1\n1,2\n", "3: this row may hold totals"),
        ("x,y,all\n1,1,2\n0,1,1\n", "2: column 3 may hold totals"),
        ("No.,x,y\n1,0,1\n2,1,0\n", "2: the first or last column may number the rows"),
        ("".join(f"{i % 2} {3 * i % 7}\n" for i in range(6)), "1: the first or last column may number"),
        ("1 011\n2 100\n", "1: '011' in column 2 is not a label"),
        ("x,x\n0,1\n", "1: two points of the header are named 'x'"),
        ("", "1: the class is empty"),
        ("x,y\n", "1: the class is empty"),
        ("0" * 10_001, "1: 10,001 points are over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(save, content, message):
    with pytest.raises(InputError) as caught:
        read_concepts(save("c.csv", content))
    assert str(caught.value).startswith(f"c.csv:{message}")
