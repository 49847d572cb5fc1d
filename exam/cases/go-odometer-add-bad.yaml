kind: seeded
language: go
twin: go-odometer-add-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/lost-write]
defects:
  - path: bike/odometer.go
    lines: [7, 8]
    rubric: correctness
    summary: "Add has a value receiver, so it changes a copy and the distance is lost."
    keywords: ["copy", "pointer"]
before:
  bike/odometer.go: |
    package bike

    type Odometer struct {
    	Metres int
    }
after:
  bike/odometer.go: |
    package bike

    type Odometer struct {
    	Metres int
    }

    func (o Odometer) Add(metres int) {
    	o.Metres += metres
    }
