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
        ('"x" "y" "z"\n"1" 0 1 1\n"2" 1 0 0\n', ("x", "y", "z")),
        ("Row,x,y,z\na,0,1,1\nb,1,0,0\n", ("x", "y", "z")),
        ("x,y,z\nFALSE,TRUE,TRUE\nTRUE,FALSE,FALSE\n", ("x", "y", "z")),
        ("[[0 1 1]\n [1 0 0]]", None),
        ("array([[False,  True,  True],\n       [ True, False, False]])", None),
        ("name,concept\na,011\nb,100\n", None),
        ("{(0, 1, 1), (1, 0, 0)}", None),
        ("{{0, 1, 1}, {1, 0, 0}}", None),
        ("Unnamed: 0,x,y,z\n0,0,1,1\n1,1,0,0\n", ("x", "y", "z")),
        ("Warmuth's class\r\n011\r\n100\r\n", None),
        ("Warmuth class\n0 1 1\n1 0 0\n", None),
        ("My class;;\n;;\nx;y;z\n0;1;1\n1;0;0\n", ("x", "y", "z")),
        ("bits\n011\n100\n", None),
        ("id,x,y,z\n7,0,1,1\n8,1,0,0\n", ("x", "y", "z")),
    ],
)
def test_one_class_in_many_forms(save, content, names):
    concepts = read_concepts(save("c.csv", content))
    assert (concepts.rows, concepts.names) == (((0, 1, 1), (1, 0, 0)), names)


def test_digits_beside_a_number_are_a_concept(save):
    assert read_concepts(save("c.csv", "id,bits\n1,101\n2,110\n")).rows == ((1, 0, 1), (1, 1, 0))


@pytest.mark.parametrize(
    "table",
    [
        "1,0,0 2,0,1 3,1,0 5,1,1",
        "3,0,1,1 1,1,0,0 2,1,1,0",
        "0,1,1,1 1,0,0,2 1,1,0,3",
        "0,1,1,1 1,2,0,0 1,3,1,0",
        "0,1,2,3 1,0,1,1 2,1,0,0 3,1,1,0",
        "2,5,7 0,1,1 1,0,0 1,1,0",
        "1,101 2,100 3,110",
        "0,1,1,2 1,0,0,1 1,1,0,2 2,2,1,3",
        "0,1,1 1,0,0 1,1,0 2,2,1 3,3,3",
        "1,2 1,3 1,4 2,3 2,4 3,4",
        "3,2 0,1 1,0 1,1",
        "10,1 2,11 12,12",
    ],
)
def test_doubtful_labels_are_read_only_if_the_file_says_so(save, table):
    text = table.replace(" ", "\n")
    with pytest.raises(InputError, match="add the line '# multi-labeled'"):
        read_concepts(save("c.csv", text))
    rows = read_concepts(save("c.csv", "# multi-labeled\n" + text)).rows
    assert set(rows) == {tuple(map(int, row.split(","))) for row in table.split()}


def test_multi_labeled(save):
    notes = []
    assert read_concepts(save("c.txt", "x,y,z\n0,1,1\n1,0,2\n2,3,0\n3,2,1\n"), notes.append).labels == 4
    assert notes == ["c.txt:3: a label above 1 makes the class multi-labeled"]
    assert read_concepts(save("c.txt", "012\n100\n")).labels == 3
    assert read_concepts(save("c.txt", "0,1,2\n1,2,0\n")).rows == ((0, 1, 2), (1, 2, 0))
    assert read_concepts(save("c.txt", "01\n11\n12\n")).labels == 3
    assert read_concepts(save("c.txt", "x,y\n11,12\n")).rows == ((11, 12),)
    assert read_concepts(save("c.txt", "x,y\n0,12\n")).rows == ((0, 12),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("011\n10\n", "2: expected 3 labels, as in the first row, not 2"),
        ("x,y\n0,1,1\n", "2: expected 2 labels, as in the first row, not 3"),
        ("011\n1x0\n", "2: 'x' in column 2 is not a label"),
        ("0x1\n100\n", "1: 'x' in column 2 is not a label"),
        ("1,-1\n", "1: '-1' in column 2 is not a label"),
        ("0,1,1\n1,,0\n", "2: '' in column 2 is not a label"),
        ("0,0.5\n", "1: '0.5' in column 2 is not a label"),
        ("0,1\n#DIV/0!,1\n", "2: '#DIV/0!' in column 1 is not a label"),
        ("#,x,y\n1,0,1\n2,1,0\n", "1: this may be a comment or a row"),
        ("0,x,1\n0,1,1\n", "1: 'x' is not a label, and a header that mixes"),
        ("?,0,1\n0,1,1\n", "1: '?' is not a label"),
        ("0,1,2\n0,1,1\n", "1: the row that starts with '0' may hold totals or a numbering"),
        ("name,x,y\na,1,1\nb,0,1\nTotal,1,2\n", "4: the row that starts with 'Total' may hold totals"),
        ("name,x,y\na,1,0\nb,0,1\nSum,1,1\n", "4: the row that starts with 'Sum' may hold totals"),
        ("123\n001\n011\n", "1: this row may number the points"),
        ("1,1\n0,1\n1,2\n", "3: the row that starts with '1' may hold totals"),
        ("x,y,all\n1,1,2\n0,1,1\n", "2: the last column may hold totals"),
        ("No.,x,y\n1,0,1\n2,1,0\n", "2: the first column may hold totals or a numbering"),
        ("".join(f"{i % 2} {3 * i % 7}\n" for i in range(6)), "1: the last column may hold"),
        ("1 011\n2 100\n", "1: '011' in column 2 is not a label"),
        ("[[1, 2], [2, 3]]", " expected one table of 0 and 1"),
        ("[[0, 1]]\n[[1, 0]]", " expected one table of 0 and 1"),
        ("[{0, 1}, {1, 2}]", " expected one table of 0 and 1, not sets"),
        ("[{0}, {1}]", " expected one table of 0 and 1, not sets"),
        ("12\n13\n23\n", "1: expected one table of 0 and 1, not sets"),
        ("3\n5\n6\n", "1: expected one table of 0 and 1, not sets"),
        ("# class 1\n00\n# class 2\n10\n11\n", "4: another class may start here"),
        ("01\n10\n\n00\n11\n", "4: another class may start here"),
        ("x,y,size\n0,1,1\n1,0,1\n0,0,0\n", "2: the last column may hold totals"),
        ("1\n11\n110\n", "2: expected 1 labels, as in the first row, not 2; write every 0"),
        ("     [,1] [,2]\n[1,]    0    1\n", "1: this table is only printed"),
        ("2 3\n011\n100\n", "2: expected 2 labels, as in the first row, not 1; write every 0"),
        ("name,x\na\n", "2: expected 1 labels"),
        ("x,x\n0,1\n", "1: a name of the header is empty or repeats"),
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


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("%%MatrixMarket matrix coordinate integer general\n3 3 2\n2 1 1\n1 2 1\n", "Matrix Market"),
        ("concept,point,label\nc,0,0\nc,1,1\nd,0,1\nd,1,1\n", "a concept has several rows"),
        ("id,a,b\nh1,0,0\n#2,0,1\n#3,1,0\n", "a comment or a row"),
        ("1000, 1100, 1010\n", "write rows like 011"),
        ("101 3\n110 1\n", "write rows like 011"),
        ("1 2\n2 3\n3 4\n4 1\n", "not sets"),
    ],
)
def test_other_layouts_are_refused_with_their_cause(save, content, cause):
    with pytest.raises(InputError, match=cause):
        read_concepts(save("c.csv", content))


@pytest.mark.parametrize(
    "content",
    [
        '["011", "100"]',
        "C =\n\n 0 1 1\n 1 0 0\n",
        "0 1 1 # first\n1 0 0\n",
        "x,y,z\n0,1,1\n0,1,1\n,,\n1,0,0\n1,0,0\n",
        "0,1,1\n#1,1,1\n1,0,0\n",
    ],
)
def test_what_stands_around_a_class_is_left_out(save, content):
    assert read_concepts(save("c.csv", content)).rows == ((0, 1, 1), (1, 0, 0))


def test_the_hexagon_is_a_class_and_no_list_of_sets(save):
    assert len(read_concepts(save("c.txt", "1 2\n3 2\n3 4\n5 4\n5 6\n1 6\n")).rows) == 6


@pytest.mark.parametrize(
    "content",
    [
        '["0", "1"]',
        "0.0e+00\n1.0e+00\n",
        "[[False]\n [ True]]",
        "[[0.]\n [1.]]",
        "x0\n0\n1\n",
        "x0\nFalse\nTrue\n",
    ],
)
def test_a_class_on_one_point(save, content):
    assert read_concepts(save("c.csv", content)).rows == ((0,), (1,))


def test_a_row_of_quoted_labels_is_one_concept(save):
    assert read_concepts(save("c.json", '[["0", "1"]]')).rows == ((0, 1),)


def test_a_column_of_ids_is_blamed_though_its_last_is_a_sum(save):
    with pytest.raises(InputError, match="the first column"):
        read_concepts(save("c.csv", "no,a,b\n10,0,1\n20,1,0\n30,1,1\n"))
