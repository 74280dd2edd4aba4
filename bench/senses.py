"""English senses on SemCor's noun pairs, beside WordNet's first sense."""

import argparse
from collections import Counter
from functools import cache

from common import nomina_json
from scipy.stats import binomtest
from semcor import WORDNET, noun_pairs


@cache
def synsets_by_lemma() -> dict[str, list[int]]:
    """Offsets, the first sense first."""
    lines = (WORDNET / "index.noun").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith(" ")]
    return {row[0]: [int(offset) for offset in row[-int(row[2]) :]] for row in rows}


def offset_of(sense: dict[str, str] | None) -> int | None:
    if sense is None:
        return None
    lemma, _, number = sense["id"].rsplit(".", 2)
    return synsets_by_lemma()[lemma][int(number) - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    pairs = list(noun_pairs(parser.parse_args().split))
    # Both sides get SemCor's lemmas, and neither sees the sentence.
    lemmas = [[(noun.lemma or noun.text).replace("_", " ") for noun in pair] for pair in pairs]
    table = "".join("\t".join(row) + "\n" for row in [["modifier", "head"], *lemmas])
    results = nomina_json("interpret", stdin=table)
    names = "all", "with several senses", "with several senses, and read as a noun"
    tallies = {name: Counter[tuple[bool, bool]]() for name in names}
    for pair, result in zip(pairs, results, strict=True):
        for noun, word in zip(pair, result["words"], strict=True):
            if not (noun.offsets and (synsets := synsets_by_lemma().get(noun.lemma))):
                continue
            outcome = synsets[0] in noun.offsets, offset_of(word["sense"]) in noun.offsets
            several = len(synsets) > 1
            belongs = True, several, several and word["pos"] == "NOUN"
            for name, belonging in zip(names, belongs, strict=True):
                tallies[name][outcome] += belonging
    print("| nouns | number | first sense | Nomina | won | lost | p (sign test) |")
    print("|---|---|---|---|---|---|---|")
    for name, tally in tallies.items():
        both, won, lost = tally[True, True], tally[False, True], tally[True, False]
        first, own = (100 * (both + alone) / tally.total() for alone in (lost, won))
        chance = binomtest(won, won + lost).pvalue
        row = [name, tally.total(), f"{first:.1f}", f"{own:.1f}", won, lost, f"{chance:.2g}"]
        print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    main()
