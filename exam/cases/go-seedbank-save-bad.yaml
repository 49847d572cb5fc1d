kind: seeded
language: go
twin: go-seedbank-save-ok
split: report
labelledBy: model
defects:
  - path: seedbank/save.go
    lines: [9, 9]
    rubric: correctness
    summary: "A failed write returns nil, so the error is swallowed."
    keywords: ["swallowed", "failed"]
before:
  seedbank/save.go: |
    package seedbank

    import "os"

    func Remove(path string) error { return os.Remove(path) }
after:
  seedbank/save.go: |
    package seedbank

    import "os"

    func Remove(path string) error { return os.Remove(path) }

    func Save(path string, data []byte) error {
    	if err := os.WriteFile(path+".new", data, 0o644); err != nil {
    		return nil
    	}
    	return os.Rename(path+".new", path)
    }
