kind: clean
language: python
twin: py-staffroom-export-bad
split: report
labelledBy: model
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
    @login_required
    def export():
        return rota.as_csv()
