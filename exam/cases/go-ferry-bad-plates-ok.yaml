kind: clean
language: go
twin: go-ferry-bad-plates-bad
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
    	"regexp"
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

    // UnreadablePlates lists the plates that the gate camera will reject.
    func (s *Sailing) UnreadablePlates() []string {
    	var plates []string
    	readable := regexp.MustCompile(`^[A-Z0-9 -]{2,10}$`)
    	for _, v := range s.Vehicles {
    		if !readable.MatchString(v.Plate) {
    			plates = append(plates, v.Plate)
    		}
    	}
    	return plates
    }
