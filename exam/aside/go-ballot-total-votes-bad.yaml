kind: seeded
language: go
twin: go-ballot-total-votes-ok
split: report
labelledBy: model
defects:
  - path: tally/count.go
    lines: [31, 31]
    rubric: efficiency
    blocking: false
    summary: "VotesAt runs one query per station although VotesAtAll sums them in one."
    keywords: ["VotesAt", "VotesAtAll", "query"]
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

    func (c *Count) Turnout(stations []int, electorate int) (float64, error) {
    	if len(stations) == 0 || electorate == 0 {
    		return 0, nil
    	}
    	cast := 0
    	for _, station := range stations {
    		votes, err := c.returns.VotesAt(station)
    		if err != nil {
    			return 0, err
    		}
    		cast += votes
    	}
    	return float64(cast) / float64(electorate), nil
    }
