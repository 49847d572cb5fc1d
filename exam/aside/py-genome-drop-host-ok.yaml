kind: clean
language: python
twin: py-genome-drop-host-bad
split: report
labelledBy: model
defects: []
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


    def without_host(records, host_hits):
        """Drop the reads, often millions, that aligned to the host."""
        host_ids = {hit.read_id for hit in host_hits}
        return [record for record in records if record.read_id not in host_ids]
