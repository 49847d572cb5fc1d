kind: seeded
language: go
twin: go-tram-fare-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/stale-typed-caller]
defects:
  - path: tram/fare.go
    lines: [3, 3]
    rubric: correctness
    summary: "Fare gained a parameter, but the caller in ticket.go still passes one argument."
    keywords: ["ticket.go", "caller"]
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
