kind: seeded
language: javascript
twin: js-task-progress-ok
labelledBy: model
defects:
  - path: server/routes/tasks.js
    lines: [22, 23]
    rubric: architecture
    blocking: false
    summary: The route runs SQL through db directly while every sibling route goes through the tasks service.
    keywords: [db.query, service]
before:
  server/services/tasks.js: |
    const db = require("../db");

    async function listTasks(projectId) {
      const { rows } = await db.query(
        "SELECT id, title, done FROM tasks WHERE project_id = $1 ORDER BY id",
        [projectId],
      );
      return rows;
    }

    async function createTask(projectId, title) {
      const { rows } = await db.query(
        "INSERT INTO tasks (project_id, title) VALUES ($1, $2) RETURNING id, title, done",
        [projectId, title],
      );
      return rows[0];
    }

    async function clearDone(projectId) {
      const result = await db.query("DELETE FROM tasks WHERE project_id = $1 AND done", [projectId]);
      return result.rowCount;
    }

    module.exports = { listTasks, createTask, clearDone };
  server/routes/tasks.js: |
    const express = require("express");
    const { requireUser, requireMember } = require("../middleware/auth");
    const tasks = require("../services/tasks");

    const router = express.Router();
    router.use(requireUser);

    router.get("/projects/:projectId/tasks", requireMember, async (req, res) => {
      res.json(await tasks.listTasks(req.params.projectId));
    });

    router.post("/projects/:projectId/tasks", requireMember, async (req, res) => {
      const title = req.body?.title;
      if (typeof title !== "string" || title.trim() === "") {
        return res.status(400).json({ error: "title is required" });
      }
      res.status(201).json(await tasks.createTask(req.params.projectId, title.trim()));
    });

    module.exports = router;
after:
  server/routes/tasks.js: |
    const express = require("express");
    const db = require("../db");
    const { requireUser, requireMember } = require("../middleware/auth");
    const tasks = require("../services/tasks");

    const router = express.Router();
    router.use(requireUser);

    router.get("/projects/:projectId/tasks", requireMember, async (req, res) => {
      res.json(await tasks.listTasks(req.params.projectId));
    });

    router.post("/projects/:projectId/tasks", requireMember, async (req, res) => {
      const title = req.body?.title;
      if (typeof title !== "string" || title.trim() === "") {
        return res.status(400).json({ error: "title is required" });
      }
      res.status(201).json(await tasks.createTask(req.params.projectId, title.trim()));
    });

    router.get("/projects/:projectId/progress", requireMember, async (req, res) => {
      const { rows } = await db.query(
        "SELECT count(*)::int AS total, count(*) FILTER (WHERE done)::int AS done FROM tasks WHERE project_id = $1",
        [req.params.projectId],
      );
      const { total, done } = rows[0];
      const percent = total === 0 ? 0 : Math.round((done / total) * 100);
      res.json({ total, done, percent });
    });

    module.exports = router;
