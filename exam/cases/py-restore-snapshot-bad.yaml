kind: seeded
language: python
twin: py-restore-snapshot-ok
labelledBy: model
defects:
  - path: snapkeep/archive.py
    lines: [25, 25]
    rubric: correctness
    blocking: true
    summary: The snapshot and destination paths are interpolated into a shell=True command, so spaces break it and shell metacharacters run commands.
    keywords: [shell, subprocess.run, injection]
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


    def unpack(snapshot, destination):
        destination.mkdir(parents=True, exist_ok=True)
        subprocess.run(f"tar -xzf {snapshot} -C {destination}", shell=True, check=True)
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


    def restore_latest(root, destination):
        snapshots = list_snapshots(root)
        if not snapshots:
            raise FileNotFoundError(f"no snapshots in {root}")
        archive.unpack(snapshots[-1], destination)
        log.info("restored %s into %s", snapshots[-1], destination)
