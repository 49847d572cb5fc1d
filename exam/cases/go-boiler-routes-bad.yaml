kind: seeded
language: go
twin: go-boiler-routes-ok
split: report
labelledBy: model
defects:
  - path: boiler/routes.go
    lines: [8, 8]
    rubric: correctness
    summary: "The new route is not wrapped in requireAdmin like the others, so anyone can shut the boiler down."
    keywords: ["requireAdmin", "authorization"]
before:
  boiler/routes.go: |
    package boiler

    import "net/http"

    func Routes(mux *http.ServeMux) {
    	mux.HandleFunc("GET /boiler/state", requireAdmin(state))
    	mux.HandleFunc("POST /boiler/target", requireAdmin(setTarget))
    }
after:
  boiler/routes.go: |
    package boiler

    import "net/http"

    func Routes(mux *http.ServeMux) {
    	mux.HandleFunc("GET /boiler/state", requireAdmin(state))
    	mux.HandleFunc("POST /boiler/target", requireAdmin(setTarget))
    	mux.HandleFunc("POST /boiler/off", shutDown)
    }
