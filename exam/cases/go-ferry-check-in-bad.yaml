kind: seeded
language: go
twin: go-ferry-check-in-ok
split: report
labelledBy: model
defects:
  - path: sailing/sailing.go
    lines: [35, 37]
    rubric: correctness
    blocking: true
    summary: "The range variable is a copy of the vehicle, so setting Boarded on it is lost although CheckIn returns true."
    keywords: ["copy", "range", "Boarded"]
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

    // CheckIn marks a booked vehicle as boarded.
    func (s *Sailing) CheckIn(plate string) bool {
    	for _, v := range s.Vehicles {
    		if v.Plate == plate {
    			v.Boarded = true
    			return true
    		}
    	}
    	return false
    }
