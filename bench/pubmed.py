"""How fast PubMed XML is analysed, beside the same abstracts as plain text.

The XML is made of real citations, with their authors, headings and references, whose titles and
abstracts are replaced by others so that no text repeats.
"""

import gzip
import itertools
import re
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from common import DATA
from corpus_runs import medline_rows, time_run

SAMPLES = {
    "2016": ("medline16n0902.xml.gz", "MedlineCitation"),
    "2026": ("pubmed26n1335.update-sample.xml.gz", "PubmedArticle"),
}


def replace(record: str, tag: str, content: str) -> str:
    return re.sub(
        f"(?s)<{tag}[ >].*?</{tag}>", lambda _: f"<{tag}>{content}</{tag}>", record, count=1
    )


def write_xml(path: Path, sample: str, tag: str, rows: list[list[str]]) -> int:
    source = gzip.decompress((DATA / "formats" / "pubmed" / sample).read_bytes()).decode()
    real = [r for r in re.findall(f"(?s)<{tag}[ >].*?</{tag}>", source) if "<Abstract>" in r]
    records = []
    for pmid, (record, (_, title, abstract)) in enumerate(zip(itertools.cycle(real), rows), 1):
        record = replace(replace(record, "PMID", str(pmid)), "ArticleTitle", escape(title))
        records.append(
            replace(record, "Abstract", f"<AbstractText>{escape(abstract)}</AbstractText>")
        )
    xml = f"<{tag}Set>{''.join(records)}</{tag}Set>".encode()
    path.write_bytes(gzip.compress(xml, 6))
    return len(xml)


def main() -> None:
    rows = [row.split("\t") for row in medline_rows(every=10)]
    text = "".join(f"{title}\n\n{abstract}\n\n" for _, title, abstract in rows)
    words = len(text.split())
    with tempfile.TemporaryDirectory() as folder:
        inputs = {"plain text": (Path(folder, "plain.txt"), len(text))}
        inputs["plain text"][0].write_text(text, encoding="utf-8")
        for year, (sample, tag) in SAMPLES.items():
            path = Path(folder, f"{year}.xml.gz")
            inputs[f"PubMed XML of {year}, gzip"] = (path, write_xml(path, sample, tag, rows))
        print(f"{len(rows):,} citations, {words:,} words")
        print(
            "| input | MB unpacked | words a CPU second | share | share by the clock, all cores |"
        )
        plain = None
        for name, (path, size) in inputs.items():
            cpu, wall = time_run("analyze", path)
            plain = plain or (cpu, wall)
            shares = f"{plain[0] / cpu:.2f} | {plain[1] / wall:.2f}"
            print(f"| {name} | {size / 1e6:.0f} | {words / cpu:,.0f} | {shares} |")


if __name__ == "__main__":
    main()
