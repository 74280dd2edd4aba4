"""Exports a vector for each common English word from Flan-T5's encoder, in word2vec's text format.

Run by `make model-vectors`; needs torch, transformers and zstandard. No labelled compound is read:
the vocabulary comes from the text corpora and WordNet alone. docs/training.md gives the method.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
import zstandard
from numpy.typing import NDArray
from transformers import AutoTokenizer, T5EncoderModel

Matrix = NDArray[np.float32]

ENCODER = "google/flan-t5-base"
REVISION = "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2"
LAYERS = (4, 6, 8)  # the middle of the encoder knows most about a word's kind
BATCH_TOKENS = 1024
WORD = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9]+(?:[-'][A-Za-z0-9]{2,})*")
ALWAYS_KEPT = 9000  # the commonest words, whatever their form
OTHERS_KEPT = 42000  # the rank down to which words outside WordNet are kept
DIMENSIONS = 256
AXIS_NOUNS = 9000  # the commonest nouns, whose principal axes are kept
SPECIALIST_WEIGHT = 3  # the textbooks and abstracts are small beside Wikipedia


def count_spellings(text_folder: Path) -> dict[str, Counter[str]]:
    """For each word in lower case, how often it is written in each way."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(text_folder.glob("*/*.zst")):
        tokens: Counter[str] = Counter()
        with zstandard.open(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                tokens.update(line.split())
        weight = 1 if path.parent.name == "wikipedia" else SPECIALIST_WEIGHT
        for token, count in tokens.items():
            if WORD.fullmatch(word := token.strip(".,;:!?()[]\"'")):
                spellings[word.lower()][word] += weight * count
    return spellings


def wordnet_words(folder: Path, part_of_speech: str) -> set[str]:
    lines = (folder / f"index.{part_of_speech}").read_text().splitlines()
    return {line.split()[0] for line in lines if not line.startswith(" ")}


def usual_spelling(spellings: Counter[str]) -> str:
    """Lower case unless the word is nearly always a name or an acronym."""
    commonest = spellings.most_common(1)[0][0]
    is_common_word = spellings[commonest.lower()] >= 0.12 * spellings.total()
    return commonest.lower() if is_common_word else commonest


def choose_vocabulary(spellings: dict[str, Counter[str]], wordnet: Path) -> list[str]:
    """The commonest first. Rare inflected forms are left to their base forms."""
    nouns, adjectives = wordnet_words(wordnet, "noun"), wordnet_words(wordnet, "adj")
    vocabulary = []
    for rank, word in enumerate(sorted(spellings, key=lambda w: (-spellings[w].total(), w))):
        spelling, count = usual_spelling(spellings[word]), spellings[word].total()
        if word in nouns:
            kept = spelling.islower() or count >= 20
        elif word in adjectives:
            kept = count >= 15
        elif spelling.islower() and word.endswith(("s", "ed", "ly")):
            kept = rank < OTHERS_KEPT and word.endswith(("ss", "is", "us"))
        else:
            kept = rank < (
                2 * OTHERS_KEPT if word.isalpha() and spelling.islower() else OTHERS_KEPT
            )
        if kept or rank < ALWAYS_KEPT:
            vocabulary.append(spelling)
    return vocabulary


def batches(token_ids: list[list[int]]) -> Iterator[list[int]]:
    """Indexes of texts of one length, so that no padding is needed."""
    by_length = defaultdict(list)
    for index, ids in enumerate(token_ids):
        by_length[len(ids)].append(index)
    for length, indexes in by_length.items():
        size = BATCH_TOKENS // length
        yield from (indexes[start : start + size] for start in range(0, len(indexes), size))


def encode(words: list[str]) -> Matrix:
    """The mean state of the word's pieces in "the WORD", from each of the layers."""
    tokenizer = AutoTokenizer.from_pretrained(ENCODER, revision=REVISION)
    encoder = T5EncoderModel.from_pretrained(ENCODER, revision=REVISION, num_layers=max(LAYERS))
    token_ids = tokenizer([f"the {word}" for word in words]).input_ids
    states = np.zeros((len(words), len(LAYERS) * encoder.config.d_model), np.float32)
    with torch.inference_mode():
        for batch in batches(token_ids):
            ids = torch.tensor([token_ids[index] for index in batch])
            hidden = encoder(ids, output_hidden_states=True).hidden_states
            states[batch] = torch.cat([hidden[n][:, 1:-1].mean(1) for n in LAYERS], 1).numpy()
    return states


def project(states: Matrix, words: list[str], nouns: set[str]) -> Matrix:
    """Keeps the principal axes, turned at random so that one step suits them all in packing."""
    common = [index for index, word in enumerate(words) if word in nouns][:AXIS_NOUNS]
    states -= states[common].mean(0)
    states /= states[common].std(0) + 1e-5
    states /= np.linalg.norm(states, axis=1, keepdims=True)
    axes = np.linalg.eigh(states[common].T @ states[common])[1][:, -DIMENSIONS:]
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))[0]
    vectors: Matrix = states @ (axes @ rotation).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def write(path: Path, words: list[str], vectors: Matrix) -> None:
    row = " %.4f" * DIMENSIONS
    with path.open("w") as output:
        print(len(words), DIMENSIONS, file=output)
        for word, vector in zip(words, vectors, strict=True):
            print(word + row % tuple(vector.tolist()), file=output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="a folder of folders of .zst text")
    parser.add_argument("output", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    words = choose_vocabulary(count_spellings(arguments.text), arguments.wordnet)
    nouns = wordnet_words(arguments.wordnet, "noun")
    write(arguments.output, words, project(encode(words), words, nouns))


if __name__ == "__main__":
    main()
