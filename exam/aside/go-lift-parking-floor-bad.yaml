kind: seeded
language: go
twin: go-lift-parking-floor-ok
split: report
labelledBy: model
defects:
  - path: car/dispatch.go
    lines: [37, 37]
    rubric: correctness
    blocking: true
    summary: ":= declares a new floor inside the if, so the function returns the lobby even in the evening."
    keywords: ["shadow", ":=", "floor"]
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
    	"log"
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

    // ParkingFloor is where idle cars wait: the lobby, or high up when offices empty.
    func (b *Bank) ParkingFloor(hour int) int {
    	floor := 0
    	if hour >= 16 && hour < 19 {
    		floor := b.TopFloor * 2 / 3
    		log.Printf("evening peak: parking at floor %d", floor)
    	}
    	return floor
    }
