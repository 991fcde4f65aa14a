"""Randomised SVD (Halko et al. 2011), shaped for matrices of articles by words."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import csr_array

from coursemine.arrays import Floats

_SPARE_DIMENSIONS = 20
_POWER_ITERATIONS = 2
_BLOCKS = 4
_DENSE_SHARE = 0.03  # a column this full is quicker to multiply as a dense one
_DENSE_CELLS = 2**24


def right_singular_vectors(rows: csr_array, count: int, threads: int) -> Floats:
    """The first `count` as columns; fewer if the matrix has a lower rank.

    Only the short side, the articles, is ever orthogonalised.
    """
    height, width = rows.shape
    filled = np.bincount(rows.indices, minlength=width)
    order = np.argsort(-filled, kind="stable")
    common = min(int((filled > _DENSE_SHARE * height).sum()), _DENSE_CELLS // height)
    columns = rows.tocsc()  # so that products jump about on the short side, which fits the cache
    dense, sparse = columns[:, order[:common]].toarray(), columns[:, order[common:]]

    def to_words(block: Floats) -> Floats:
        return np.vstack([dense.T @ block, sparse.T @ block])

    def there_and_back(block: Floats) -> Floats:
        return np.asarray(dense @ (dense.T @ block) + sparse @ (sparse.T @ block))

    shape = (height, min(count + _SPARE_DIMENSIONS, height, width))
    sketch = np.random.default_rng(0).standard_normal(shape, np.float32)
    with ThreadPoolExecutor(threads) as pool:

        def in_blocks(product: Callable[[Floats], Floats], matrix: Floats) -> Floats:
            # The blocks are fixed, so that no sum depends on the number of threads.
            blocks = map(np.ascontiguousarray, np.array_split(matrix, _BLOCKS, axis=1))
            return np.hstack(list(pool.map(product, blocks)))

        for _ in range(_POWER_ITERATIONS):
            sketch = np.linalg.qr(in_blocks(there_and_back, sketch))[0]
        loadings = in_blocks(to_words, sketch)
    squares, rotation = np.linalg.eigh((loadings.T @ loadings).astype(np.float64))
    kept = np.flatnonzero(squares > 1e-4)[::-1][:count]
    vectors = loadings @ (rotation[:, kept] / np.sqrt(squares[kept])).astype(np.float32)
    return np.asarray(vectors[np.argsort(order)])
