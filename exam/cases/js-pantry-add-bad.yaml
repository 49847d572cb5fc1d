kind: seeded
language: javascript
twin: js-pantry-add-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/missing-return]
defects:
  - path: routes/pantry.js
    lines: [5, 5]
    rubric: correctness
    summary: "The handler sends a 400 and then continues, so the item is stored anyway."
    keywords: ["return", "continues"]
before:
  routes/pantry.js: |
    export const list = (shelf) => (req, res) => res.json(shelf);
after:
  routes/pantry.js: |
    export const list = (shelf) => (req, res) => res.json(shelf);

    export const add = (shelf) => (req, res) => {
      if (!req.body.name) {
        res.status(400).json({ error: "name is required" });
      }
      shelf.push(req.body);
      res.status(201).end();
    };
