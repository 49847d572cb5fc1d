kind: seeded
language: python
twin: py-genome-primer-pair-ok
split: report
labelledBy: model
defects:
  - path: seqlab/pipeline.py
    lines: [24, 28]
    rubric: simplicity
    blocking: false
    summary: "opposite_strand repeats the body of reads.reverse_complement instead of calling it."
    keywords: ["reverse_complement", "duplicate"]
before:
  seqlab/reads.py: |
    import re
    from typing import Optional

    HEADER = re.compile(r"@(?P<run>\w+):(?P<lane>\d+):(?P<tile>\d+)")


    def parse_header(line: str) -> Optional[dict]:
        match = HEADER.match(line)
        return match.groupdict() if match else None


    def reverse_complement(bases: str) -> str:
        pairs = str.maketrans("ACGTN", "TGCAN")
        cleaned = bases.strip().upper()
        complement = cleaned.translate(pairs)
        return complement[::-1]
  seqlab/pipeline.py: |
    from collections import Counter
    from pathlib import Path

    from seqlab import reads

    INBOX = Path("/data/inbox")


    def base_counts(records):
        return Counter(base for record in records for base in record.bases)


    def both_strands(record):
        return record.bases, reads.reverse_complement(record.bases)


    def receive(request):
        sample = Path(request.form["sample"]).name
        target = INBOX / f"{sample}.bam"
        request.files["alignment"].save(target)
        return {"sample": sample}
after:
  seqlab/pipeline.py: |
    from collections import Counter
    from pathlib import Path

    from seqlab import reads

    INBOX = Path("/data/inbox")


    def base_counts(records):
        return Counter(base for record in records for base in record.bases)


    def both_strands(record):
        return record.bases, reads.reverse_complement(record.bases)


    def receive(request):
        sample = Path(request.form["sample"]).name
        target = INBOX / f"{sample}.bam"
        request.files["alignment"].save(target)
        return {"sample": sample}


    def opposite_strand(primer):
        table = str.maketrans("ACGTN", "TGCAN")
        cleaned = primer.strip().upper()
        flipped = cleaned.translate(table)
        return flipped[::-1]


    def has_primer_site(record, reverse_primer):
        return opposite_strand(reverse_primer) in record.bases
