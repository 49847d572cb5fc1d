kind: clean
language: go
twin: go-ledger-load-bad
split: report
labelledBy: model
before:
  ledger/load.go: |
    package ledger

    import "os"

    func Exists(path string) bool {
    	_, err := os.Stat(path)
    	return err == nil
    }
after:
  ledger/load.go: |
    package ledger

    import "os"

    func Exists(path string) bool {
    	_, err := os.Stat(path)
    	return err == nil
    }

    func Load(path string) (string, error) {
    	data, err := os.ReadFile(path)
    	if err != nil {
    		return "", err
    	}
    	return string(data), nil
    }
