kind: clean
language: go
twin: go-ballot-station-page-bad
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
  pages/banner.go: |
    package pages

    import "example.com/ballot/tally"

    func Banner(count *tally.Count) string {
    	if count.Declared() {
    		return "Final result"
    	}
    	return "Counting continues"
    }
  pages/progress.go: |
    package pages

    import "example.com/ballot/tally"

    func HasReported(count *tally.Count, station int) (bool, error) {
    	votes, err := count.Station(station)
    	return votes > 0, err
    }
after:
  pages/station.go: |
    package pages

    import (
    	"fmt"

    	"example.com/ballot/tally"
    )

    func StationLine(count *tally.Count, station int) (string, error) {
    	votes, err := count.Station(station)
    	if err != nil {
    		return "", err
    	}
    	return fmt.Sprintf("Station %d: %d votes", station, votes), nil
    }
