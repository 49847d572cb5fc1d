kind: seeded
language: go
twin: go-ledger-load-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/inverted-guard]
defects:
  - path: ledger/load.go
    lines: [12, 12]
    rubric: correctness
    summary: "The error test is inverted, so a failed read is ignored and a good one returns nothing."
    keywords: ["inverted", "reversed"]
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
    	if err == nil {
    		return "", err
    	}
    	return string(data), nil
    }
