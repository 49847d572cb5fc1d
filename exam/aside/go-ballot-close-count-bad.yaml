kind: seeded
language: go
twin: go-ballot-close-count-ok
split: report
labelledBy: model
defects:
  - path: tally/count.go
    lines: [28, 29]
    rubric: correctness
    blocking: true
    summary: "The early return leaves the mutex locked, so every later call blocks for ever."
    keywords: ["Unlock", "mutex", "return"]
before:
  go.mod: |
    module example.com/ballot

    go 1.21
  store/store.go: |
    package store

    import (
    	"database/sql"
    	"strings"
    )

    type Returns struct {
    	DB *sql.DB
    }

    func (r *Returns) VotesAt(station int) (votes int, err error) {
    	err = r.DB.QueryRow("SELECT COALESCE(SUM(votes), 0) FROM returns WHERE station = ?", station).Scan(&votes)
    	return votes, err
    }

    func (r *Returns) VotesAtAll(stations []int) (votes int, err error) {
    	args := make([]any, len(stations))
    	for i, station := range stations {
    		args[i] = station
    	}
    	marks := strings.TrimSuffix(strings.Repeat("?,", len(args)), ",")
    	err = r.DB.QueryRow("SELECT COALESCE(SUM(votes), 0) FROM returns WHERE station IN ("+marks+")", args...).Scan(&votes)
    	return votes, err
    }
  tally/count.go: |
    package tally

    import (
    	"sync"

    	"example.com/ballot/store"
    )

    type Count struct {
    	returns  *store.Returns
    	mu       sync.Mutex
    	declared bool
    }

    func (c *Count) Declared() bool {
    	c.mu.Lock()
    	defer c.mu.Unlock()
    	return c.declared
    }

    func (c *Count) Station(id int) (int, error) {
    	return c.returns.VotesAt(id)
    }
after:
  tally/count.go: |
    package tally

    import (
    	"sync"

    	"example.com/ballot/store"
    )

    type Count struct {
    	returns  *store.Returns
    	mu       sync.Mutex
    	declared bool
    }

    func (c *Count) Declared() bool {
    	c.mu.Lock()
    	defer c.mu.Unlock()
    	return c.declared
    }

    func (c *Count) Station(id int) (int, error) {
    	return c.returns.VotesAt(id)
    }

    // Declare ends the count and reports whether this call did so.
    func (c *Count) Declare() bool {
    	c.mu.Lock()
    	if c.declared {
    		return false
    	}
    	c.declared = true
    	c.mu.Unlock()
    	return true
    }
