kind: clean
language: go
twin: go-lift-depart-bad
split: report
labelledBy: model
defects: []
before:
  go.mod: |
    module example.com/lift

    go 1.21
  car/car.go: |
    package car

    type Car struct {
    	Name        string
    	Floor       int
    	DoorsClosed bool
    }

    // TravelSeconds includes the time that the doors take.
    func TravelSeconds(c *Car, floor int) int {
    	distance := floor - c.Floor
    	if distance < 0 {
    		distance = -distance
    	}
    	return distance*2 + 6
    }
  car/dispatch.go: |
    package car

    import (
    	"errors"
    )

    var ErrNoSuchFloor = errors.New("no such floor")

    type Bank struct {
    	Cars     []*Car
    	TopFloor int
    }

    func (b *Bank) Nearest(floor int) *Car {
    	var best *Car
    	for _, c := range b.Cars {
    		if best == nil || TravelSeconds(c, floor) < TravelSeconds(best, floor) {
    			best = c
    		}
    	}
    	return best
    }

    func (b *Bank) Send(c *Car, floor int) error {
    	if floor < 0 || floor > b.TopFloor {
    		return ErrNoSuchFloor
    	}
    	c.Floor = floor
    	return nil
    }
after:
  car/dispatch.go: |
    package car

    import (
    	"errors"
    )

    var ErrNoSuchFloor = errors.New("no such floor")
    var ErrDoorsOpen = errors.New("doors are open")

    type Bank struct {
    	Cars     []*Car
    	TopFloor int
    }

    func (b *Bank) Nearest(floor int) *Car {
    	var best *Car
    	for _, c := range b.Cars {
    		if best == nil || TravelSeconds(c, floor) < TravelSeconds(best, floor) {
    			best = c
    		}
    	}
    	return best
    }

    func (b *Bank) Send(c *Car, floor int) error {
    	if floor < 0 || floor > b.TopFloor {
    		return ErrNoSuchFloor
    	}
    	if !c.DoorsClosed {
    		return ErrDoorsOpen
    	}
    	c.Floor = floor
    	return nil
    }
