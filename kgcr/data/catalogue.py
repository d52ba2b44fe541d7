"""The public benchmarks: what each must contain, and where it is published."""

from typing import NamedTuple

from kgcr.data.graph import Size


class Benchmark(NamedTuple):
    size: Size
    fingerprint: str  # `Graph.fingerprint`, which row order, line ends and packaging leave alone
    mirrors: tuple[str, ...]  # each an archive, or a pattern with {split} for three plain files


_CONVE = "https://github.com/TimDettmers/ConvE/raw/master"
_LIBKGE = "https://web.informatik.uni-mannheim.de/pi1/kge-datasets"
_EVEREST = "https://everest.hds.utc.fr/lib/exe/fetch.php?media=en:"
_DGL = "https://data.dgl.ai/dataset"
_MICROSOFT = "https://download.microsoft.com/download/8/7/0/8700516A-AB3D-4850-B4BB-805C515AECE1"

CATALOGUE = {
    "fb15k-237": Benchmark(
        Size(14_541, 237, 272_115, 17_535, 20_466),
        "d21c9cce90bcb4f4b72eade4fe4bdf9577b182e43fb2ce82543b35efcc80446e",
        (
            f"{_CONVE}/FB15k-237.tar.gz",
            f"{_LIBKGE}/fb15k-237.tar.gz",
            f"{_DGL}/FB15k-237.tgz",
            f"{_MICROSOFT}/FB15K-237.2.zip",
        ),
    ),
    "wn18rr": Benchmark(
        Size(40_943, 11, 86_835, 3_034, 3_134),
        "e7a0d34727d3ee445626d86540b9e01c1df3aaa95f1e2166ff2c1802e0e44c49",
        (f"{_CONVE}/WN18RR.tar.gz", f"{_LIBKGE}/wnrr.tar.gz", f"{_DGL}/wn18rr.zip"),
    ),
    "fb15k": Benchmark(
        Size(14_951, 1_345, 483_142, 50_000, 59_071),
        "c1b6726ac92a3a249c2e94bb748e15fd1d116450b5997a3d76c810d74ac68336",
        (f"{_EVEREST}fb15k.tgz", f"{_LIBKGE}/fb15k.tar.gz", f"{_DGL}/FB15k.tgz"),
    ),
    "wn18": Benchmark(
        Size(40_943, 18, 141_442, 5_000, 5_000),
        "3035530aa4e823972a4d95fd44d4b38535ce4056f4d49094413f7f0720ae658d",
        (f"{_EVEREST}wordnet-mlj12.tar.gz", f"{_LIBKGE}/wn18.tar.gz", f"{_DGL}/wn18.tgz"),
    ),
    "umls": Benchmark(
        Size(135, 46, 5_216, 652, 661),
        "72b9a26b8116641b3b9d7756b8c5939c1a5d912f07c1863b48292c60aa75111c",
        (f"{_CONVE}/umls.tar.gz", f"{_LIBKGE}/umls.tar.gz"),
    ),
    "kinships": Benchmark(
        Size(104, 25, 8_544, 1_068, 1_074),
        "52d07e58cd388613a146347cb1c7c720758f3f84798b20696e90a7caf850cb21",
        (f"{_CONVE}/kinship.tar.gz", f"{_LIBKGE}/kinship.tar.gz"),
    ),
    "codex-s": Benchmark(
        Size(2_034, 42, 32_888, 1_827, 1_828),
        "cbdb8969548c85863b74661e4367ba761af7c36ab19683cbbd8e36f58cb975b9",
        (
            "https://raw.githubusercontent.com/tsafavi/codex/master/data/triples/codex-s/{split}.txt",
            "https://zenodo.org/record/4281094/files/codex-s.tar.gz?download=1",
        ),
    ),
}
