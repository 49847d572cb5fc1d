kind: clean
language: go
twin: go-tram-fare-bad
split: report
labelledBy: model
before:
  tram/ticket.go: |
    package tram

    func Price(zones int) int { return Fare(zones) + 10 }
  tram/fare.go: |
    package tram

    func Fare(zones int) int { return zones * 120 }
after:
  tram/fare.go: |
    package tram

    func Fare(zones int, peak bool) int { return zones * 120 }
  tram/ticket.go: |
    package tram

    func Price(zones int) int { return Fare(zones, false) + 10 }
