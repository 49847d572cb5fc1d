kind: clean
language: go
twin: go-ballot-cast-bad
split: report
labelledBy: model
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
    		return
    	}
    	votes[r.FormValue("choice")]++
    }
