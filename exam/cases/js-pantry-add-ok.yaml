kind: clean
language: javascript
twin: js-pantry-add-bad
split: report
labelledBy: model
before:
  routes/pantry.js: |
    export const list = (shelf) => (req, res) => res.json(shelf);
after:
  routes/pantry.js: |
    export const list = (shelf) => (req, res) => res.json(shelf);

    export const add = (shelf) => (req, res) => {
      if (!req.body.name) {
        return res.status(400).json({ error: "name is required" });
      }
      shelf.push(req.body);
      res.status(201).end();
    };
