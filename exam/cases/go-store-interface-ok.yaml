kind: clean
language: go
trap: unseen-callers
labelledBy: model
defects: []
before:
  webhook/store.go: |
    package webhook

    import (
    	"context"
    	"database/sql"
    )

    type Endpoint struct {
    	ID             int64
    	URL            string
    	TimeoutSeconds int
    }

    type Store struct {
    	db *sql.DB
    }

    func (s *Store) Endpoint(ctx context.Context, id int64) (Endpoint, error) {
    	var e Endpoint
    	row := s.db.QueryRowContext(ctx, "SELECT id, url, timeout_seconds FROM endpoints WHERE id = $1", id)
    	err := row.Scan(&e.ID, &e.URL, &e.TimeoutSeconds)
    	return e, err
    }

    func (s *Store) RecordDelivery(ctx context.Context, endpointID int64, status int) error {
    	_, err := s.db.ExecContext(ctx, "INSERT INTO deliveries (endpoint_id, status) VALUES ($1, $2)", endpointID, status)
    	return err
    }
after:
  webhook/store.go: |
    package webhook

    import (
    	"context"
    	"database/sql"
    )

    type Endpoint struct {
    	ID             int64
    	URL            string
    	TimeoutSeconds int
    }

    // querier is satisfied by both *sql.DB and *sql.Tx.
    type querier interface {
    	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
    	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
    }

    type Store struct {
    	db querier
    }

    // WithTx returns a Store whose statements run inside tx.
    func WithTx(tx *sql.Tx) *Store {
    	return &Store{db: tx}
    }

    func (s *Store) Endpoint(ctx context.Context, id int64) (Endpoint, error) {
    	var e Endpoint
    	row := s.db.QueryRowContext(ctx, "SELECT id, url, timeout_seconds FROM endpoints WHERE id = $1", id)
    	err := row.Scan(&e.ID, &e.URL, &e.TimeoutSeconds)
    	return e, err
    }

    func (s *Store) RecordDelivery(ctx context.Context, endpointID int64, status int) error {
    	_, err := s.db.ExecContext(ctx, "INSERT INTO deliveries (endpoint_id, status) VALUES ($1, $2)", endpointID, status)
    	return err
    }
