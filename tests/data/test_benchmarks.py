import io
import os
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kgcr.cli.graphs import app
from kgcr.data import benchmarks, describe, limits, load_graph
from kgcr.data.catalogue import CATALOGUE, Benchmark
from kgcr.errors import KgcrError

REAL_GRAPHS = os.environ.get("KGCR_DATA")
TRIPLES = {"train": "a r b, b r c", "valid": "c r a", "test": "a r c"}
FILES = {
    split: triples.replace(", ", "\r\n").replace(" ", "\t").encode()
    for split, triples in TRIPLES.items()
}


def tarred(files, pattern="./{}.txt"):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for split, data in files.items():
            member = tarfile.TarInfo(pattern.format(split))
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for split, data in files.items():
            archive.writestr(f"Release/{split}.txt", data)
    return content.getvalue()


PAGES = {
    "good.tar.gz": tarred({"._train": b"\0", **FILES}),
    "prefixed.tgz": tarred(FILES, "FB15k/freebase_mtr100_mte100-{}.txt"),
    "escaping.tgz": tarred(FILES, "../../../{}.txt"),
    "good.zip": zipped(FILES),
    **{f"{split}.txt": data for split, data in FILES.items()},
    "html.tar.gz": b"<html>Sign in</html>",
    "html.zip": b"<html>Sign in</html>",
    "half.tar.gz": tarred(FILES)[:100],
    "dropped.tar.gz": tarred(FILES),
    "partial.tar.gz": tarred({"train": FILES["train"]}),
    "altered.tar.gz": tarred({**FILES, "test": b"b\tr\ta"}),
    "bomb.tar.gz": tarred({"padding": bytes(200_000), **FILES}),
    "bomb.zip": zipped({**FILES, "test": b"\n" * 200_000}),
    "huge.zip": bytes(200_000),
}
FAULTS = {
    "missing.tar.gz": "the server answered 404",
    "html.tar.gz": "not a whole archive",
    "html.zip": "not a whole archive",
    "half.tar.gz": "not a whole archive",
    "dropped.tar.gz": "the connection failed",
    "partial.tar.gz": "the archive has no valid.txt",
    "altered.tar.gz": "the files are not the published umls",
    "bomb.tar.gz": "the download is over the limit",
    "bomb.zip": "the download is over the limit",
    "huge.zip": "the download is over the limit",
}


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.lstrip("/")
        self.server.requests.append(name)
        page = PAGES.get(name, b"")
        self.send_response(200 if page else 404)
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        self.wfile.write(page[:50] if name.startswith("dropped") else page)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, with no benchmark elsewhere and no mirror to reach."""
    monkeypatch.delenv("KGCR_DATA", raising=False)
    monkeypatch.setattr(benchmarks, "user_cache_path", lambda _: tmp_path / "cache")
    for name, benchmark in CATALOGUE.items():
        monkeypatch.setitem(CATALOGUE, name, benchmark._replace(mirrors=()))
    return tmp_path / "cache"


@pytest.fixture
def mirrors(cache, folder_of, monkeypatch):
    """Make `umls` a tiny graph, served on loopback from the given pages; return the requests."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 100_000)
    fingerprint, size = describe(folder_of(**TRIPLES))
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()

        def mirrors(*pages):
            urls = tuple(f"http://127.0.0.1:{server.server_port}/{page}" for page in pages)
            CATALOGUE["umls"] = Benchmark(size, fingerprint, urls)
            return server.requests

        yield mirrors
        server.shutdown()


@pytest.mark.parametrize(
    "page", ["good.tar.gz", "prefixed.tgz", "escaping.tgz", "good.zip", "{split}.txt"]
)
def test_a_benchmark_is_downloaded_once(mirrors, cache, tmp_path, labelled, page):
    requests = mirrors(page)
    assert labelled(load_graph("umls"), "test") == [("a", "r", "c")]
    requests.clear()
    assert load_graph("umls").name == "umls"
    assert not requests
    assert {file.parent for file in tmp_path.rglob("*.txt")} == {cache / "umls", tmp_path / "graph"}


def test_bad_mirrors_give_way_to_the_next(mirrors):
    requests = mirrors(*FAULTS, "good.zip", "good.tar.gz")
    assert load_graph("umls").size == (3, 1, 2, 1, 1)
    assert requests == [*FAULTS, "good.zip"]


def test_when_all_mirrors_fail_the_message_says_why_and_what_to_do(mirrors, cache):
    mirrors(*FAULTS)
    with pytest.raises(KgcrError, match=r"train\.txt.* in \$KGCR_DATA/umls/") as error:
        load_graph("umls")
    for page, fault in FAULTS.items():
        assert f"/{page}: {fault}" in str(error.value)
    assert not any(path.is_dir() for path in cache.iterdir())


def test_parallel_jobs_share_one_download(mirrors):
    requests = mirrors("good.zip")
    with ThreadPoolExecutor(4) as pool:
        graphs = list(pool.map(load_graph, ["umls"] * 4))
    assert len({graph.fingerprint for graph in graphs}) == 1
    assert requests == ["good.zip"]


def test_a_provided_copy_is_used_and_checked(mirrors, tmp_path, monkeypatch):
    requests = mirrors("good.zip")
    folder = (tmp_path / "graph").rename(tmp_path / "umls")
    monkeypatch.setenv("KGCR_DATA", str(tmp_path))
    assert load_graph("umls").size.test == 1
    (folder / "test.txt").write_text("a r c\nb r a\n")
    with pytest.raises(KgcrError, match=r"not the published umls \(test 2, not 1\)"):
        load_graph("umls")
    assert load_graph(folder).size.test == 2
    assert not requests


def test_fetch_says_where_the_files_are(mirrors, cache):
    requests = mirrors("good.zip")
    mistake = CliRunner().invoke(app, ["fetch", "umls", "wn18r"]).exception
    assert "did you mean 'wn18rr'" in str(mistake)
    assert not requests
    output = CliRunner().invoke(app, ["fetch", "umls", "demo"]).stdout
    assert output == f"umls: {cache / 'umls'}\ndemo: built in\n"


def test_describing_a_benchmark_needs_no_files(cache):
    assert describe("wn18rr")[1].entities == 40_943
    assert not cache.exists()


@pytest.mark.parametrize("name", CATALOGUE)
def test_the_catalogue_describes_the_real_graph(name):
    if not REAL_GRAPHS or not Path(REAL_GRAPHS, name).is_dir():
        pytest.skip(f"$KGCR_DATA has no {name}")
    assert describe(Path(REAL_GRAPHS, name)) == describe(name)
