kind: clean
language: go
twin: go-seedbank-save-bad
split: report
labelledBy: model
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
    		return err
    	}
    	return os.Rename(path+".new", path)
    }
