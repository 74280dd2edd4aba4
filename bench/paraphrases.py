"""Ranked paraphrases on SemEval-2013 Task 4, by the scorer in section 4 of Hendrickx et al."""

import argparse
import os
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from common import DATA, nomina_json

Pair = tuple[str, str]
Words = tuple[str, ...]
Gold = list[tuple[Words, float]]  # each reference paraphrase with its rank's multiplier

DETERMINERS = {"a", "an", "the"}
RANK_SCALE = 8
BASELINE = ["of", "in", "for", "with", "on", "about", "has", "to", "used for", "used in"]


def words_of(paraphrase: str) -> Words:
    return tuple(word for word in paraphrase.lower().split() if word not in DETERMINERS)


def read_gold(name: str, top_rank: int = 1) -> dict[Pair, Gold]:
    path = DATA / "gold" / "paraphrase" / "semeval2013" / f"{name}_gold.txt"
    rows: dict[Pair, list[tuple[Words, int]]] = defaultdict(list)
    for line in path.read_text(errors="replace").splitlines():
        if line.strip():
            modifier, head, *paraphrase, frequency = line.split("\t")
            rows[modifier, head].append((words_of(" ".join(paraphrase)), int(frequency)))
    gold = {}
    for pair, own in rows.items():
        levels = sorted({frequency for _, frequency in own}, reverse=True)
        gold[pair] = [
            (words, RANK_SCALE / (RANK_SCALE + top_rank + levels.index(n))) for words, n in own
        ]
    return gold


@cache
def word_match(gold: str, test: str) -> float:
    if gold == test:
        return 1
    shared = len(os.path.commonprefix([gold, test]))
    return (2 * shared / (len(gold) + len(test))) ** 2 if shared > 2 else 0


@cache
def overlap(gold: Words, test: Words) -> float:
    """The sum, over the n-grams of `test`, of the best match with an n-gram of `gold`."""
    total = 0.0
    for start in range(len(test)):
        best: dict[int, float] = defaultdict(float)
        for gold_start in range(len(gold)):
            score = 0.0
            for n, pair in enumerate(zip(gold[gold_start:], test[start:], strict=False)):
                if not (match := word_match(*pair)):
                    break
                score += match
                best[n] = max(best[n], score)
        total += sum(best.values())
    return total


def match(gold: Words, test: Words) -> float:
    return overlap(gold, test) / max(overlap(gold, gold), overlap(test, test))


def score(gold: Gold, paraphrases: Sequence[str]) -> tuple[float, float]:
    """Isomorphic and non-isomorphic."""
    rows = [[match(words, words_of(p)) * weight for words, weight in gold] for p in paraphrases]
    free, matched = list(range(len(gold))), 0.0
    for row in rows[: len(gold)]:
        taken = max(free, key=row.__getitem__)
        free.remove(taken)
        matched += row[taken]
    return 100 * matched / ((len(gold) + len(rows)) / 2), 100 * fmean(map(max, rows))


def report(name: str, gold: dict[Pair, Gold], answers: dict[Pair, list[str]]) -> None:
    scores = [score(gold[pair], answers[pair]) for pair in gold]
    isomorphic, other = (fmean(column) for column in zip(*scores, strict=True))
    length = fmean(len(answers[pair]) for pair in gold)
    print(f"| {name} | {len(gold)} | {length:.1f} | {isomorphic:.1f} | {other:.1f} |")


def paraphrase(pairs: list[Pair], count: int) -> dict[Pair, list[str]]:
    compounds = "".join(f"{modifier} {head}\n" for modifier, head in pairs)
    results = nomina_json("interpret", "--paraphrases", str(count), stdin=compounds)
    return {pair: result["paraphrases"] for pair, result in zip(pairs, results, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["train", "test"], default="test")
    parser.add_argument("--counts", type=int, nargs="+", default=[1, 10, 15, 20])
    parser.add_argument(
        "--top-rank",
        type=int,
        default=1,
        help="the paper says 0, but 1 gives the baseline its published scores",
    )
    arguments = parser.parse_args()
    gold = read_gold(arguments.split, arguments.top_rank)
    tuned = read_gold("train")
    unseen = {pair: own for pair, own in gold.items() if pair not in tuned}
    systems = {"the task's baseline": {(m, h): [f"{h} {w} {m}" for w in BASELINE] for m, h in gold}}
    for count in arguments.counts:
        systems[f"`--paraphrases {count}`"] = paraphrase(list(gold), count)
    print("| system | compounds | paraphrases each | isomorphic | non-isomorphic |")
    print("|---|---|---|---|---|")
    for part in filter(None, [gold, unseen]):
        for name, answers in systems.items():
            report(name, part, answers)


if __name__ == "__main__":
    main()
