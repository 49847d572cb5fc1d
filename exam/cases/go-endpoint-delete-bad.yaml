kind: seeded
language: go
twin: go-endpoint-delete-ok
labelledBy: model
defects:
  - path: webhook/store.go
    lines: [40, 40]
    rubric: correctness
    blocking: true
    summary: When deleting the endpoint fails the function returns nil, so the transaction rolls back while the caller is told it succeeded.
    keywords: [DeleteEndpoint, return nil, err]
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

    func (s *Store) DeleteEndpoint(ctx context.Context, id int64) error {
    	tx, err := s.db.BeginTx(ctx, nil)
    	if err != nil {
    		return err
    	}
    	defer tx.Rollback()
    	if _, err := tx.ExecContext(ctx, "DELETE FROM deliveries WHERE endpoint_id = $1", id); err != nil {
    		return err
    	}
    	if _, err := tx.ExecContext(ctx, "DELETE FROM endpoints WHERE id = $1", id); err != nil {
    		return nil
    	}
    	return tx.Commit()
    }
