"""Word similarity beside NLTK: streamed pairs through the program, a matrix through the library.

One thread, CPU time, start-up included for Nomina and left out for NLTK. No pair repeats.
"""

import ctypes
import random
import shutil
import tempfile
import time
import warnings
from collections import defaultdict
from pathlib import Path
from typing import Any

import nltk
from common import NOMINA
from nltk.corpus.reader.wordnet import WordNetCorpusReader
from timing import cpu_seconds

WORDNET = Path("/usr/share/wordnet")
MEASURES = ["wup", "path", "lch", "res", "jcn", "lin"]
STREAMED_PAIRS = 4_000_000
PEER_PAIRS = 1_000
MATRIX_WORDS = 5_000


def open_nltk(wordnet: Path, scratch: Path) -> Any:
    """NLTK's reader over the same files. It wants a list of file names, which Debian leaves out."""
    folder = scratch / "wordnet"
    shutil.copytree(wordnet, folder)
    (folder / "lexnames").write_text("".join(f"{i:02} file{i} 0\n" for i in range(45)))
    nltk.data.path.append(str(scratch))
    WordNetCorpusReader.map_wn = lambda *_: None  # would download a second WordNet
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return WordNetCorpusReader(str(folder), None)


def nltk_rate(reader: Any, measure: str, pairs: list[tuple[str, str]], counts: Any) -> float:
    """Pairs a second, on a second pass, once NLTK has loaded and cached the synsets."""
    score = getattr(reader, f"{measure}_similarity")
    extra = (counts,) if measure in ("res", "jcn", "lin") else ()
    for _ in range(2):
        start = time.process_time()
        for a, b in pairs:
            others = reader.synsets(b, "n")
            max(score(s, t, *extra) for s in reader.synsets(a, "n") for t in others)
    return len(pairs) / (time.process_time() - start)


def nltk_counts(reader: Any) -> Any:
    """One count for each synset: which counts they are makes no difference to the time."""
    counts: dict[int, float] = defaultdict(float)
    for synset in reader.all_synsets("n"):
        counts[0] += 1
        for above in {synset, *synset.closure(lambda s: s.hypernyms() + s.instance_hypernyms())}:
            counts[above.offset()] += 1
    return {"n": counts}


class Text(ctypes.Structure):
    _fields_ = [("data", ctypes.c_char_p), ("length", ctypes.c_size_t)]


def matrix_rate(library: ctypes.CDLL, measure: str, words: list[str]) -> float:
    texts = (Text * len(words))(*(Text(word.encode(), len(word)) for word in words))
    count = ctypes.c_size_t(len(words))
    scores = (ctypes.c_float * len(words) ** 2)()
    options, error = (ctypes.c_char_p * 8)(measure.encode()), ctypes.create_string_buffer(1024)
    library.nomina_measure_new.restype = library.nomina_scorer_new.restype = ctypes.c_void_p
    library.nomina_score_matrix.restype = ctypes.c_bool
    start = time.process_time()
    handle = ctypes.c_void_p(library.nomina_measure_new(options, error))
    scorer = ctypes.c_void_p(handle and library.nomina_scorer_new(handle, error) or None)
    if not (
        scorer and library.nomina_score_matrix(scorer, texts, count, texts, count, scores, error)
    ):
        raise SystemExit(error.raw[4:].rstrip(b"\0").decode())
    seconds = time.process_time() - start
    library.nomina_scorer_destroy(scorer)
    library.nomina_measure_destroy(handle)
    return len(scores) / seconds


def vocabularies(wordnet: Path) -> dict[str, list[str]]:
    entries = [line.split() for line in (wordnet / "index.noun").open() if line[0] != " "]
    return {
        "nouns that SemCor has": [e[0] for e in entries if e[5 + int(e[3])] != "0"],
        "all nouns": [e[0] for e in entries],
    }


def main() -> None:
    library = ctypes.CDLL(str(Path(NOMINA).resolve().parent / "libnomina.so"))
    generator = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        reader = open_nltk(WORDNET, Path(scratch))
        counts = nltk_counts(reader)
        for title, words in vocabularies(WORDNET).items():
            cells = generator.sample(range(len(words) ** 2), STREAMED_PAIRS)
            pairs = [(words[cell // len(words)], words[cell % len(words)]) for cell in cells]
            path = Path(scratch) / "pairs.tsv"
            path.write_text("".join(f"{a}\t{b}\n" for a, b in pairs))
            del pairs[PEER_PAIRS:]
            print(f"\n{title} ({len(words):,}), NLTK {nltk.__version__}\n")
            print("| measure | NLTK pairs/s | streamed pairs/s | times | matrix cells/s | times |")
            print("|---|--:|--:|--:|--:|--:|")
            for measure in MEASURES:
                peer = nltk_rate(reader, measure, pairs, counts)
                stream = STREAMED_PAIRS / cpu_seconds("similarity", "-m", measure, "-i", str(path))
                matrix = matrix_rate(library, measure, generator.sample(words, MATRIX_WORDS))
                print(
                    f"| {measure} | {peer:,.0f} | {stream:,.0f} | {stream / peer:,.0f} "
                    f"| {matrix:,.0f} | {matrix / peer:,.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
