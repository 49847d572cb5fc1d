kind: seeded
language: python
twin: py-verify-snapshots-ok
labelledBy: model
defects:
  - path: snapkeep/commands.py
    lines: [27, 27]
    rubric: efficiency
    blocking: false
    summary: load_manifest re-reads and re-parses the same manifest file for every snapshot instead of once before the loop.
    keywords: [load_manifest]
before:
  snapkeep/archive.py: |
    import hashlib
    import json
    import subprocess


    def checksum(path):
        with open(path, "rb") as handle:
            return hashlib.file_digest(handle, "sha256").hexdigest()


    def load_manifest(root):
        try:
            return json.loads((root / "manifest.json").read_text(encoding="utf-8"))
        except Exception:
            return {}


    def pack(source, target):
        subprocess.run(["tar", "-czf", str(target), "-C", str(source), "."], check=True)
        return target
  snapkeep/commands.py: |
    import logging
    from datetime import datetime, timezone

    from snapkeep import archive

    log = logging.getLogger(__name__)


    def snapshot(source, root):
        stamp = datetime.now(timezone.utc).strftime("%Y%m%dT%H%M%S")
        target = archive.pack(source, root / f"{stamp}.tar.gz")
        log.info("wrote %s", target)
        return target


    def list_snapshots(root):
        return sorted(root.glob("*.tar.gz"))


    def disk_usage(root):
        return sum(path.stat().st_size for path in list_snapshots(root))
after:
  snapkeep/commands.py: |
    import logging
    from datetime import datetime, timezone

    from snapkeep import archive

    log = logging.getLogger(__name__)


    def snapshot(source, root):
        stamp = datetime.now(timezone.utc).strftime("%Y%m%dT%H%M%S")
        target = archive.pack(source, root / f"{stamp}.tar.gz")
        log.info("wrote %s", target)
        return target


    def list_snapshots(root):
        return sorted(root.glob("*.tar.gz"))


    def disk_usage(root):
        return sum(path.stat().st_size for path in list_snapshots(root))


    def verify(root):
        unverified = []
        for path in list_snapshots(root):
            expected = archive.load_manifest(root).get(path.name)
            if expected is None or archive.checksum(path) != expected:
                log.warning("%s does not match the manifest", path.name)
                unverified.append(path)
        return unverified
