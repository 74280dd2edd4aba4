"""Prints pyate's best multi-word terms for a table of abstracts, as `method TAB term`."""

import sys
import warnings

import spacy
from pyate import TermExtraction, basic, combo_basic, cvalues

TOP = 500
# pyate's ranking takes hours over the millions of candidates that occur once or twice.
LEAST_FREQUENCY = 3


def main() -> None:
    warnings.simplefilter("ignore")
    with open(sys.argv[1], encoding="utf-8") as table:
        abstracts = [" ".join(row.rstrip("\n").split("\t")[1:]) for row in table]
    tagger = spacy.load("en_core_web_sm", exclude=["parser", "ner", "lemmatizer"])
    extraction = TermExtraction(abstracts, nlp=tagger, default_domain=[], dtype="int64")
    counts = extraction.count_terms_from_documents()
    counts = counts[counts >= LEAST_FREQUENCY]
    for method in (cvalues, combo_basic, basic):
        scores = method(abstracts, technical_counts=counts)
        for term in scores.sort_values(ascending=False, kind="stable").index[:TOP]:
            print(method.__name__, term, sep="\t")


if __name__ == "__main__":
    main()
