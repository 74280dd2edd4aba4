"""Installs full-size MeSH XML, generated from the 2024 tables, beside Python's XML parser."""

import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from xml.sax.saxutils import escape

from common import DATA, NOMINA, nomina_json, unpack

# Allowable qualifiers, which Nomina does not use, are most of the real file's bulk.
QUALIFIERS = 29 * (
    "   <AllowableQualifier>\n    <QualifierReferredTo>\n     <QualifierUI>Q000008</QualifierUI>\n"
    "      <QualifierName>\n      <String>administration &amp; dosage</String>\n"
    "      </QualifierName>\n    </QualifierReferredTo>\n    <Abbreviation>AD</Abbreviation>\n"
    "   </AllowableQualifier>\n"
)

PEER = """
import sys
from xml.etree.ElementTree import iterparse
records = {}
for _, record in iterparse(sys.argv[1]):
    if record.tag == "DescriptorRecord":
        records[record.findtext("DescriptorUI")] = [
            element.text
            for path in (".//Term/String", ".//TreeNumber") for element in record.iterfind(path)
        ]
        record.clear()
"""


def write_descriptors(path: Path) -> None:
    numbers, terms = defaultdict(list), defaultdict(list)
    for line in unpack(DATA / "mesh/2024/mtrees2024.rebuilt.txt.zst").decode().splitlines():
        heading, number = line.rsplit(";", 1)
        numbers[heading].append(f"   <TreeNumber>{number}</TreeNumber>\n")
    for line in unpack(DATA / "mesh/2024/terms2024.tsv.zst").decode().split("\n")[1:-1]:
        cells = line.split("\t")
        terms[cells[0], cells[1]].append(
            f'     <Term ConceptPreferredTermYN="{cells[5]}" IsPermutedTermYN="{cells[6]}" '
            f'LexicalTag="{cells[7]}" RecordPreferredTermYN="{cells[8]}">\n'
            f"      <TermUI>{cells[3]}</TermUI>\n      <String>{escape(cells[4])}</String>\n"
            "     </Term>\n"
        )
    with path.open("w") as file:
        file.write('<?xml version="1.0"?>\n<DescriptorRecordSet LanguageCode="eng">\n')
        for (descriptor, heading), own in terms.items():
            file.write(
                f"<DescriptorRecord>\n  <DescriptorUI>{descriptor}</DescriptorUI>\n"
                f"  <DescriptorName><String>{escape(heading)}</String></DescriptorName>\n"
                f"  <AllowableQualifiersList>\n{QUALIFIERS}  </AllowableQualifiersList>\n"
                f"  <TreeNumberList>\n{''.join(numbers[heading])}  </TreeNumberList>\n"
                f"  <ConceptList><Concept><TermList>\n{''.join(own)}"
                "  </TermList></Concept></ConceptList>\n</DescriptorRecord>\n"
            )
        file.write("</DescriptorRecordSet>\n")


def measure(name: str, *command: str | Path) -> int:
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    print(f"| {name} | {usage.ru_utime + usage.ru_stime:.1f} s | {usage.ru_maxrss / 1e3:.0f} MB |")
    return status


def main() -> None:
    install = [NOMINA, "data", "install", "mesh", "--from"]
    probe = ["interpret", "--relations", "mesh", "scalp arteries", "skin donor", "serum IL-6"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NOMINA_DATA"] = folder
        xml = Path(folder, "desc.xml")
        # In a child, since a program's peak memory starts from that of the one that ran it.
        if (child := os.fork()) == 0:
            write_descriptors(xml)
            os._exit(0)
        os.waitpid(child, 0)
        assert measure("2024 tables", *install, DATA / "mesh/2024") == 0
        expected = nomina_json(*probe)
        assert measure(f"{xml.stat().st_size / 1e6:.0f} MB of XML", *install, xml) == 0
        assert measure("ElementTree, reading only", sys.executable, "-c", PEER, xml) == 0
        os.truncate(xml, xml.stat().st_size // 2)
        assert measure("half of it, refused", *install, xml) != 0
        assert nomina_json(*probe) == expected


if __name__ == "__main__":
    main()
