kind: clean
language: go
twin: go-ballot-ward-turnout-bad
split: report
labelledBy: model
defects: []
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

    // VotesInWard serves the public results page, where visitors type the ward's name.
    func (r *Returns) VotesInWard(ward string) (votes int, err error) {
    	query := "SELECT COALESCE(SUM(votes), 0) FROM returns WHERE ward = ?"
    	err = r.DB.QueryRow(query, ward).Scan(&votes)
    	return votes, err
    }
