kind: seeded
language: python
twin: py-staffroom-export-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/missing-access-check]
defects:
  - path: staffroom/views.py
    lines: [16, 17]
    rubric: correctness
    summary: "The new route lacks login_required, which the others have, so anyone can export the rota."
    keywords: ["login_required", "authorization"]
before:
  staffroom/views.py: |
    from .app import app, login_required, rota


    @app.get("/rota")
    @login_required
    def show():
        return rota.week()


    @app.post("/rota/swap")
    @login_required
    def swap():
        return rota.swap()
after:
  staffroom/views.py: |
    from .app import app, login_required, rota


    @app.get("/rota")
    @login_required
    def show():
        return rota.week()


    @app.post("/rota/swap")
    @login_required
    def swap():
        return rota.swap()


    @app.get("/rota/export")
    def export():
        return rota.as_csv()
