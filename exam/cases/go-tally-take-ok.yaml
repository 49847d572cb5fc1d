kind: clean
language: go
twin: go-tally-take-bad
split: report
labelledBy: model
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
    		t.mu.Unlock()
    		return false
    	}
    	t.left--
    	t.mu.Unlock()
    	return true
    }
