kind: seeded
language: python
twin: py-cold-storage-ok
labelledBy: model
defects:
  - path: snapkeep/commands.py
    lines: [30, 31]
    rubric: correctness
    blocking: true
    summary: A failed copy is swallowed and the snapshot is deleted anyway, losing the backup.
    keywords: [OSError, unlink, copy2]
before:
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
    import shutil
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


    def move_to_cold_storage(root, cold_root):
        cold_root.mkdir(parents=True, exist_ok=True)
        for path in list_snapshots(root)[:-1]:
            try:
                shutil.copy2(path, cold_root / path.name)
            except OSError:
                pass
            path.unlink()
            log.info("moved %s to %s", path.name, cold_root)
