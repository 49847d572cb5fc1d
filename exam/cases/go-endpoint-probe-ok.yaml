kind: clean
language: go
twin: go-endpoint-probe-bad
labelledBy: model
defects: []
before:
  webhook/sender.go: |
    package webhook

    import (
    	"bytes"
    	"context"
    	"fmt"
    	"net/http"
    )

    type Sender struct {
    	client *http.Client
    	store  *Store
    }

    func (s *Sender) Send(ctx context.Context, endpointID int64, body []byte) error {
    	endpoint, err := s.store.Endpoint(ctx, endpointID)
    	if err != nil {
    		return fmt.Errorf("load endpoint %d: %w", endpointID, err)
    	}
    	status, err := s.post(ctx, endpoint, body)
    	if err != nil {
    		return fmt.Errorf("post to endpoint %d: %w", endpointID, err)
    	}
    	return s.store.RecordDelivery(ctx, endpointID, status)
    }

    func (s *Sender) post(ctx context.Context, endpoint Endpoint, body []byte) (int, error) {
    	req, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint.URL, bytes.NewReader(body))
    	if err != nil {
    		return 0, err
    	}
    	req.Header.Set("Content-Type", "application/json")
    	resp, err := s.client.Do(req)
    	if err != nil {
    		return 0, err
    	}
    	defer resp.Body.Close()
    	return resp.StatusCode, nil
    }
after:
  webhook/sender.go: |
    package webhook

    import (
    	"bytes"
    	"context"
    	"fmt"
    	"net/http"
    )

    type Sender struct {
    	client *http.Client
    	store  *Store
    }

    func (s *Sender) Send(ctx context.Context, endpointID int64, body []byte) error {
    	endpoint, err := s.store.Endpoint(ctx, endpointID)
    	if err != nil {
    		return fmt.Errorf("load endpoint %d: %w", endpointID, err)
    	}
    	status, err := s.post(ctx, endpoint, body)
    	if err != nil {
    		return fmt.Errorf("post to endpoint %d: %w", endpointID, err)
    	}
    	return s.store.RecordDelivery(ctx, endpointID, status)
    }

    func (s *Sender) post(ctx context.Context, endpoint Endpoint, body []byte) (int, error) {
    	req, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint.URL, bytes.NewReader(body))
    	if err != nil {
    		return 0, err
    	}
    	req.Header.Set("Content-Type", "application/json")
    	resp, err := s.client.Do(req)
    	if err != nil {
    		return 0, err
    	}
    	defer resp.Body.Close()
    	return resp.StatusCode, nil
    }

    // Probe reports whether the endpoint answers without a server error.
    func (s *Sender) Probe(ctx context.Context, endpoint Endpoint) (bool, error) {
    	req, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint.URL, nil)
    	if err != nil {
    		return false, err
    	}
    	resp, err := s.client.Do(req)
    	if err != nil {
    		return false, err
    	}
    	defer resp.Body.Close()
    	return resp.StatusCode < http.StatusInternalServerError, nil
    }
