kind: clean
language: go
twin: go-boiler-routes-bad
split: report
labelledBy: model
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
    	mux.HandleFunc("POST /boiler/off", requireAdmin(shutDown))
    }
