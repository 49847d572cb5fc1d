kind: clean
language: go
twin: go-ferry-save-manifest-bad
split: report
labelledBy: model
defects: []
before:
  go.mod: |
    module example.com/ferry

    go 1.21
  sailing/sailing.go: |
    package sailing

    import (
    	"encoding/json"
    	"fmt"
    	"os"
    )

    type Vehicle struct {
    	Plate    string
    	LengthCM int
    	Boarded  bool
    }

    type Sailing struct {
    	Route    string
    	Lanes    int
    	Vehicles []Vehicle
    }

    func LoadManifest(path string) (*Sailing, error) {
    	data, err := os.ReadFile(path)
    	if err != nil {
    		return nil, fmt.Errorf("read manifest: %w", err)
    	}
    	var s Sailing
    	if err := json.Unmarshal(data, &s); err != nil {
    		return nil, fmt.Errorf("parse manifest: %w", err)
    	}
    	return &s, nil
    }
after:
  sailing/sailing.go: |
    package sailing

    import (
    	"encoding/json"
    	"fmt"
    	"os"
    )

    type Vehicle struct {
    	Plate    string
    	LengthCM int
    	Boarded  bool
    }

    type Sailing struct {
    	Route    string
    	Lanes    int
    	Vehicles []Vehicle
    }

    func LoadManifest(path string) (*Sailing, error) {
    	data, err := os.ReadFile(path)
    	if err != nil {
    		return nil, fmt.Errorf("read manifest: %w", err)
    	}
    	var s Sailing
    	if err := json.Unmarshal(data, &s); err != nil {
    		return nil, fmt.Errorf("parse manifest: %w", err)
    	}
    	return &s, nil
    }

    // SaveManifest replaces the file at path in one step.
    func (s *Sailing) SaveManifest(path string) error {
    	data, err := json.Marshal(s)
    	if err != nil {
    		return fmt.Errorf("encode manifest: %w", err)
    	}
    	draft := path + ".tmp"
    	if err := os.WriteFile(draft, data, 0o644); err != nil {
    		return fmt.Errorf("write manifest: %w", err)
    	}
    	if err := os.Rename(draft, path); err != nil {
    		_ = os.Remove(draft)
    		return fmt.Errorf("replace manifest: %w", err)
    	}
    	return nil
    }
