kind: clean
language: python
twin: py-vet-round-sheet-bad
split: report
labelledBy: model
defects: []
before:
  clinic/records.py: |
    ANIMALS = "animals"


    def get_animal(db, animal_id):
        return db.execute("SELECT * FROM animals WHERE id = ?", (animal_id,)).fetchone()


    def get_animals(db, animal_ids):
        marks = ", ".join("?" for _ in animal_ids)
        rows = db.execute(f"SELECT * FROM animals WHERE id IN ({marks})", list(animal_ids))
        return {row["id"]: row for row in rows}


    def visits_on(db, day):
        return db.execute("SELECT * FROM visits WHERE day = ? ORDER BY slot", (day,)).fetchall()
  clinic/desk.py: |
    from clinic import records


    def day_view(db, request):
        visits = records.visits_on(db, request.args["day"])
        return [{"slot": visit["slot"], "reason": visit["reason"]} for visit in visits]


    def cage_label(animal):
        return f"{animal['name']} ({animal['species']})"
after:
  clinic/desk.py: |
    from clinic import records


    def day_view(db, request):
        visits = records.visits_on(db, request.args["day"])
        return [{"slot": visit["slot"], "reason": visit["reason"]} for visit in visits]


    def cage_label(animal):
        return f"{animal['name']} ({animal['species']})"


    def round_sheet(db, day):
        visits = records.visits_on(db, day)
        animals = records.get_animals(db, {v["animal_id"] for v in visits})
        return [f"{v['slot']} {cage_label(animals[v['animal_id']])}" for v in visits]
