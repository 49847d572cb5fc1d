kind: clean
language: go
twin: go-dns-ttl-limit-bad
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
  admin/limits/limits.go: |
    // Package limits holds what the admin forms accept.
    package limits

    const MaxTTL = 86400
  admin/list.go: |
    package admin

    import "example.com/named/zone"

    func Names(z *zone.Zone) []string {
    	var names []string
    	for _, r := range z.Records {
    		names = append(names, r.Name)
    	}
    	return names
    }
  admin/edit.go: |
    package admin

    import (
    	"example.com/named/admin/limits"
    	"example.com/named/zone"
    )

    func Submit(z *zone.Zone, name, value string, ttl int) bool {
    	if ttl > limits.MaxTTL {
    		return false
    	}
    	z.Add(name, value, ttl)
    	return true
    }
  admin/create.go: |
    package admin

    import "example.com/named/zone"

    func Create(origin string) *zone.Zone {
    	return &zone.Zone{Origin: zone.Canonical(origin)}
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

    func (z *Zone) CapTTLs(maxTTL int) {
    	for i := range z.Records {
    		z.Records[i].TTL = min(z.Records[i].TTL, maxTTL)
    	}
    }
