kind: clean
language: go
twin: go-dns-in-zone-bad
split: report
labelledBy: model
defects: []
before:
  go.mod: |
    module example.com/named

    go 1.21
  zone/zone.go: |
    package zone

    import (
    	"strings"
    )

    type Record struct {
    	Name  string
    	Value string
    	TTL   int
    }

    type Zone struct {
    	Origin  string
    	Records []Record
    }

    func Canonical(name string) string {
    	return strings.ToLower(strings.TrimSuffix(name, "."))
    }

    func (z *Zone) Add(name, value string, ttl int) {
    	z.Records = append(z.Records, Record{Name: Canonical(name), Value: value, TTL: ttl})
    }
after:
  zone/zone.go: |
    package zone

    import (
    	"strings"
    )

    type Record struct {
    	Name  string
    	Value string
    	TTL   int
    }

    type Zone struct {
    	Origin  string
    	Records []Record
    }

    func Canonical(name string) string {
    	return strings.ToLower(strings.TrimSuffix(name, "."))
    }

    func (z *Zone) Add(name, value string, ttl int) {
    	z.Records = append(z.Records, Record{Name: Canonical(name), Value: value, TTL: ttl})
    }

    // Owns reports whether name is the origin or one of its subdomains.
    func (z *Zone) Owns(name string) bool {
    	name, origin := Canonical(name), Canonical(z.Origin)
    	return name == origin || strings.HasSuffix(name, "."+origin)
    }
