kind: seeded
language: go
twin: go-tally-take-ok
split: report
labelledBy: model
defects:
  - path: tally/tally.go
    lines: [13, 13]
    rubric: correctness
    summary: "The early return leaves the mutex locked, so the next call deadlocks."
    keywords: ["deadlock", "unlocked"]
before:
  tally/tally.go: |
    package tally

    import "sync"

    type Tally struct {
    	mu   sync.Mutex
    	left int
    }
after:
  tally/tally.go: |
    package tally

    import "sync"

    type Tally struct {
    	mu   sync.Mutex
    	left int
    }

    func (t *Tally) Take() bool {
    	t.mu.Lock()
    	if t.left == 0 {
    		return false
    	}
    	t.left--
    	t.mu.Unlock()
    	return true
    }
