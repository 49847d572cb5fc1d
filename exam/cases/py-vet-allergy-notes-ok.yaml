kind: clean
language: python
twin: py-vet-allergy-notes-bad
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


    def cage_label(animal, warnings=()):
        warnings = list(warnings)
        if animal["allergy"]:
            warnings.append(f"ALLERGIC: {animal['allergy']}")
        return "\n".join([f"{animal['name']} ({animal['species']})", *warnings])
