kind: clean
language: python
twin: py-thumbnail-keyword-bad
labelledBy: model
defects: []
before:
  gallery/sizes.py: |
    def fit(width, height, limit=1024):
        scale = min(1, limit / max(width, height, 1))
        return round(width * scale), round(height * scale)
  gallery/upload.py: |
    from gallery.sizes import fit


    def thumbnail_size(photo):
        return fit(photo.width, photo.height, limit=200)
after:
  gallery/sizes.py: |
    def fit(width, height, max_edge=1024):
        scale = min(1, max_edge / max(width, height, 1))
        return round(width * scale), round(height * scale)
  gallery/upload.py: |
    from gallery.sizes import fit


    def thumbnail_size(photo):
        return fit(photo.width, photo.height, max_edge=200)
