kind: seeded
language: go
twin: go-dns-read-hosts-ok
split: report
labelledBy: model
defects:
  - path: zone/zone.go
    lines: [30, 34]
    rubric: correctness
    blocking: true
    summary: "The file is never closed, so each reload leaks a descriptor."
    keywords: ["Close", "file", "leak"]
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
    	"bufio"
    	"os"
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

    // ImportHosts adds the "address name" lines of a hosts file. It runs on every reload.
    func (z *Zone) ImportHosts(path string, ttl int) error {
    	file, err := os.Open(path)
    	if err != nil {
    		return err
    	}
    	lines := bufio.NewScanner(file)
    	for lines.Scan() {
    		entry, _, _ := strings.Cut(lines.Text(), "#")
    		if fields := strings.Fields(entry); len(fields) == 2 {
    			z.Add(fields[1], fields[0], ttl)
    		}
    	}
    	return lines.Err()
    }
