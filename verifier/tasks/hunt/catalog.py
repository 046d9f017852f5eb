"""The shipped questions by name. Reading this imports none of them."""

from ballpress.schemes.catalog import Entry

_SUMMARIES = {
    "spider-size": "is size 2 enough for spiders, with no side information?",
    "cactus-size": "is size 2 enough for cacti, with no side information?",
    "cactus-radius": "is size 2 enough for the balls of one radius in cacti?",
    "cube-free-median-radius": "is size 2 enough for the balls of one radius in cube-free median graphs?",
    "median-size": "is size 2 enough for median graphs?",
    "planar-size": "is size 2 enough for planar graphs?",
    "connected-size": "is size 2 enough for all connected graphs?",
    "chordal-size": "is the clique number enough as a size for chordal graphs?",
    "bridged-size": "is the clique number enough as a size for bridged graphs?",
    "helly-size": "is the clique number enough as a size for Helly graphs?",
    "cube-free-median-vc": "is the VC-dimension of cube-free median graphs at most 3?",
    "median-vc": "is the VC-dimension of a median graph at most its dimension plus 1?",
    "bridged-vc": "is the VC-dimension of a bridged graph at most its clique number?",
    "helly-vc": "is the VC-dimension of a Helly graph at most its clique number?",
    "median-3-vc": "is the VC-dimension of median graphs of dimension 3 at most 7?",
    "k4-free-bridged-vc": "is the VC-dimension of K4-free bridged graphs at most 4?",
    "tree-vc": "known: the VC-dimension of trees is at most 2",
    "interval-vc": "known: the VC-dimension of interval graphs is at most 2",
    "cactus-vc": "known: the VC-dimension of cacti is at most 3",
    "planar-vc": "known: the VC-dimension of planar graphs is at most 4",
    "chordal-vc": "known: the VC-dimension of a chordal graph is at most its clique number",
    "floyd-warmuth": "is the VC-dimension enough as a size for every set system?",
    "floyd-warmuth-unlabeled": "the same for unlabeled schemes",
    "multilabel-size": "is the distinguishing dimension enough as a size for classes with three labels?",
}

QUESTIONS = {
    name: Entry(f"ballpress.verifier.tasks.hunt.questions:{name.title().replace('-', '')}", summary)
    for name, summary in _SUMMARIES.items()
}
