kind: clean
language: python
twin: py-genome-index-upload-bad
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
    import subprocess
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
        if subprocess.call(["samtools", "index", str(target)]) != 0:
            raise RuntimeError(f"could not index {sample}")
        return {"sample": sample}
