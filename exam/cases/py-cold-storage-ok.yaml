kind: clean
language: python
twin: py-cold-storage-bad
labelledBy: model
defects: []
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
                log.exception("could not copy %s", path)
                raise
            path.unlink()
            log.info("moved %s to %s", path.name, cold_root)
