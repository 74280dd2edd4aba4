"""`nomina data`, against a server on loopback that misbehaves on request."""

import contextlib
import gzip
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

YEAR = time.gmtime().tm_year
PAGE = b"<!DOCTYPE html>\n<html><body>Page not found</body></html>"
SUPPLEMENT = b"""<SupplementalRecordSet><SupplementalRecord>
<SupplementalRecordUI>C1</SupplementalRecordUI>
<SupplementalRecordName><String>skinol</String></SupplementalRecordName>
<HeadingMappedToList><HeadingMappedTo><DescriptorReferredTo><DescriptorUI>*D0</DescriptorUI>
</DescriptorReferredTo></HeadingMappedTo></HeadingMappedToList>
</SupplementalRecord></SupplementalRecordSet>"""
ONTOLOGY = (
    b"format-version: 1.2\n\n[Term]\nid: X:1\nname: tool\n\n[Term]\nid: X:2\nname: saw\nis_a: X:1\n"
)


def descriptors(count):
    records = "".join(
        f"<DescriptorRecord><DescriptorUI>D{i}</DescriptorUI><DescriptorName><String>Organ {i}"
        f"</String></DescriptorName><TreeNumberList><TreeNumber>A{i:02}</TreeNumber>"
        "</TreeNumberList></DescriptorRecord>\n"
        for i in range(count)
    )
    return f"<DescriptorRecordSet>{records}</DescriptorRecordSet>".encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.startswith("/moved/"):
            self.send_response(302)
            self.send_header("Location", self.path.removeprefix("/moved"))
            self.end_headers()
            return
        fault = self.server.fault
        body = PAGE if fault == "page" else self.server.files.get(self.path, PAGE)
        self.send_response(fault if isinstance(fault, int) else 200)
        if fault != "unmeasured":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body[:40] if fault in ("cut", "stall", "unmeasured") else body)
        if fault == "stall":
            self.server.stalling.set()
            self.server.finished.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.files, server.asked, server.fault = {"/tools.obo": ONTOLOGY}, [], None
        server.stalling, server.finished = threading.Event(), threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.finished.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def folder(tmp_path, server, monkeypatch):
    monkeypatch.setenv("NOMINA_DATA", str(tmp_path / "new" / "data"))
    monkeypatch.setenv("NOMINA_MIRROR", server.url)
    monkeypatch.setenv("no_proxy", "*")
    return tmp_path / "new" / "data"


def publish_mesh(server, year, count=30):
    server.files[f"/desc{year}.gz"] = gzip.compress(descriptors(count))
    server.files[f"/supp{year}.gz"] = gzip.compress(SUPPLEMENT)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def states(nomina):
    lines = nomina("data", "list").stdout.splitlines()
    return dict(line.split()[:2] for line in lines if not line.startswith(" "))


def test_install_list_and_remove(nomina, server, folder):
    assert states(nomina) == dict.fromkeys(["mesh", "nomlex", "catvar", "verbnet"], "available")
    publish_mesh(server, YEAR)
    nomina("data", "install", "MeSH")
    assert server.asked == [f"/desc{YEAR}.gz", f"/supp{YEAR}.gz"]
    assert b"skinol" in contents(folder)["mesh.nomina"]
    assert states(nomina)["mesh"] == "installed"
    nomina("data", "remove", "mesh")
    assert contents(folder) == {}
    assert "not installed" in nomina("data", "remove", "mesh", status=1).stderr


@pytest.mark.parametrize("year", [YEAR - 1, YEAR + 1])
def test_mesh_is_found_under_a_neighbouring_year(nomina, server, year):
    publish_mesh(server, year)
    nomina("data", "install", "mesh", "--mirror", f"{server.url}/moved/")
    assert server.asked[-1] == f"/supp{year}.gz"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("cut", "cut short"),
        ("unmeasured", "cut short"),
        ("stall", "stalled"),
        ("page", "web page"),
        (404, "404"),
        (503, "503"),
        (206, "no whole file"),
    ],
)
def test_failed_download_leaves_the_earlier_install(nomina, server, folder, fault, cause):
    publish_mesh(server, YEAR)
    nomina("data", "install", "mesh")
    before = contents(folder)
    publish_mesh(server, YEAR, count=40)
    server.fault = fault
    assert cause in nomina("data", "install", "mesh", "--timeout", 1, status=1).stderr
    assert contents(folder) == before


def test_cut_off_xml_that_arrives_whole_is_refused(nomina, server, folder):
    publish_mesh(server, YEAR)
    server.files[f"/desc{YEAR}.gz"] = gzip.compress(descriptors(30)[:-200])
    assert "cut off" in nomina("data", "install", "mesh", status=1).stderr
    assert contents(folder) == {}


def test_text_of_unknown_length_is_refused(nomina, server):
    server.fault = "unmeasured"
    result = nomina("data", "install", "tools", "--from", f"{server.url}/tools.obo", status=1)
    assert "gave no length" in result.stderr


def test_own_taxonomy_from_a_file_and_a_url(nomina, server, folder, tmp_path):
    more = tmp_path / "more.obo"
    more.write_text("format-version: 1.2\n\n[Term]\nid: X:3\nname: fretsaw\nis_a: X:2\n")
    nomina("data", "install", "tools", "--from", f"{server.url}/tools.obo", "--from", more)
    model = contents(folder)["tools.nomina"]
    assert b"tool" in model and b"fretsaw" in model
    assert states(nomina)["tools"] == "installed"
    (folder / "tools.nomina").write_bytes(model.replace(b"fretsaw", b"fretsow"))
    assert states(nomina)["tools"] == "damaged"


def test_second_run_waits_and_a_killed_one_leaves_nothing_for_good(nomina, server, folder):
    publish_mesh(server, YEAR)
    server.fault = "stall"
    with subprocess.Popen([nomina.path, "data", "install", "mesh"]) as first:
        try:
            assert server.stalling.wait(30)
            assert "another run" in nomina("data", "install", "mesh", status=1).stderr
        finally:
            first.kill()
    server.fault = None
    nomina("data", "install", "mesh")
    assert list(contents(folder)) == ["mesh.nomina"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["install", "meshh"], "no resource is called"),
        (["install", "../up", "--from", "x"], "not a name"),
        (["remove", "../up"], "not a name"),
        (["install", "wordnet", "--from", "x"], "comes with Nomina"),
        (["install", "mesh", "--mirror", "folder"], "must start with"),
        (["install"], "needs a name"),
    ],
)
def test_bad_usage_asks_nothing_of_the_server(nomina, server, arguments, cause):
    assert cause in nomina("data", *arguments, status=2).stderr
    assert server.asked == []


@pytest.mark.parametrize(
    ("name", "published", "copy"),
    [
        ("nomlex", "nombank.1.0.tgz", "nomlex/NOMLEX-plus-clean.1.0.zst"),
        ("catvar", "catvar21.signed", "catvar/catvar21.signed"),
        ("verbnet", "ae8e9cfd.tar.gz", "verbnet/verbnet3.4.tar.zst"),
    ],
)
def test_lexicons_install_from_a_mirror(nomina, server, corpora, name, published, copy):
    server.files[f"/{published}"] = (corpora / "lexicons" / copy).read_bytes()
    nomina("data", "install", name)
    assert states(nomina)[name] == "installed"
