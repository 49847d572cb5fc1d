kind: clean
language: go
trap: correct-inclusive-bound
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

    // QueueOffsets gives the distance from the ramp to each vehicle, then to the end of the queue.
    func (s *Sailing) QueueOffsets() []int {
    	offsets := make([]int, len(s.Vehicles)+1)
    	for i := 1; i <= len(s.Vehicles); i++ {
    		offsets[i] = offsets[i-1] + s.Vehicles[i-1].LengthCM
    	}
    	return offsets
    }
