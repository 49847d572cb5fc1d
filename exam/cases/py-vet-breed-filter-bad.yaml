kind: seeded
language: python
twin: py-vet-breed-filter-ok
split: report
labelledBy: model
defects:
  - path: clinic/records.py
    lines: [19, 20]
    rubric: correctness
    blocking: true
    summary: "The breed from the query string is formatted into the SQL text, allowing SQL injection."
    keywords: ["breed", "SQL", "injection", "format"]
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


    def animals_of_breed(db, breed):
        query = "SELECT * FROM animals WHERE breed = '{}' ORDER BY name".format(breed)
        return db.execute(query).fetchall()
  clinic/desk.py: |
    from clinic import records


    def day_view(db, request):
        visits = records.visits_on(db, request.args["day"])
        return [{"slot": visit["slot"], "reason": visit["reason"]} for visit in visits]


    def cage_label(animal):
        return f"{animal['name']} ({animal['species']})"


    def breed_view(db, request):
        return [animal["name"] for animal in records.animals_of_breed(db, request.args["breed"])]
