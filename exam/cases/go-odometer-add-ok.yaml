kind: clean
language: go
twin: go-odometer-add-bad
split: report
labelledBy: model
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

    func (o *Odometer) Add(metres int) {
    	o.Metres += metres
    }
