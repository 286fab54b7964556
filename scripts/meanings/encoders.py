"""Sentence encoders, with a cache on disk so that a rebuild encodes only what is new."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float32]

ENGLISH = "all-mpnet-base-v2"
GLOSSES = "all-MiniLM-L6-v2"
MULTILINGUAL = "paraphrase-multilingual-MiniLM-L12-v2"
TRANSLATING = "LaBSE"
CACHE = Path.home() / ".cache" / "wordslam-meanings"


def encode(model: str, texts: Sequence[str]) -> Matrix:
    """A vector of length one for each text."""
    file = CACHE / f"{model}.npz"
    known: dict[str, Matrix] = {}
    if file.exists():
        with np.load(file) as saved:
            known = dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
    if new := sorted(set(texts) - known.keys()):
        # Importing it takes longer than a whole rebuild from the cache.
        from sentence_transformers import SentenceTransformer

        encoder = SentenceTransformer(f"sentence-transformers/{model}")
        vectors = encoder.encode(new, batch_size=128, normalize_embeddings=True)
        known.update(zip(new, vectors, strict=True))
        CACHE.mkdir(parents=True, exist_ok=True)
        np.savez(file, texts=list(known), vectors=list(known.values()))
    return np.array([known[text] for text in texts])


def centred(vectors: Matrix) -> Matrix:
    """Take out what all single words have in common, which hides how they differ."""
    moved = vectors - vectors.mean(axis=0)
    return moved / np.linalg.norm(moved, axis=1, keepdims=True)


def word_vectors(language: str, words: Sequence[str]) -> Matrix:
    if language == "en":
        return centred(encode(ENGLISH, words))
    # The smaller encoder makes little of a bare German word.
    phrases = [f"Das Wort {word}" for word in words]
    return centred(
        np.hstack([centred(encode(TRANSLATING, words)), centred(encode(MULTILINGUAL, phrases))])
    )
