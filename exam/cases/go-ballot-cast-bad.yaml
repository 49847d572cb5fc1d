kind: seeded
language: go
twin: go-ballot-cast-ok
split: report
labelledBy: model
defects:
  - path: ballot/http.go
    lines: [9, 9]
    rubric: correctness
    summary: "After http.Error the handler continues and counts the rejected vote."
    keywords: ["return", "continues"]
before:
  ballot/http.go: |
    package ballot

    import "net/http"

    var votes = map[string]int{}
after:
  ballot/http.go: |
    package ballot

    import "net/http"

    var votes = map[string]int{}

    func Cast(w http.ResponseWriter, r *http.Request) {
    	if r.Method != http.MethodPost {
    		http.Error(w, "use POST", http.StatusMethodNotAllowed)
    	}
    	votes[r.FormValue("choice")]++
    }
