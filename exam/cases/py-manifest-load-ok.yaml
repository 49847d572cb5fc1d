kind: clean
language: python
trap: narrowed-exception
labelledBy: model
defects: []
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
after:
  snapkeep/archive.py: |
    import hashlib
    import json
    import subprocess


    def checksum(path):
        with open(path, "rb") as handle:
            return hashlib.file_digest(handle, "sha256").hexdigest()


    def load_manifest(root):
        """Return {} for a new repository; a corrupt or unreadable manifest raises."""
        try:
            text = (root / "manifest.json").read_text(encoding="utf-8")
        except FileNotFoundError:
            return {}
        return json.loads(text)


    def pack(source, target):
        subprocess.run(["tar", "-czf", str(target), "-C", str(source), "."], check=True)
        return target
