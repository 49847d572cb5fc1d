kind: seeded
language: javascript
twin: js-task-search-ok
labelledBy: model
defects:
  - path: server/services/tasks.js
    lines: [27, 27]
    rubric: correctness
    blocking: true
    summary: The request's search text is interpolated into the SQL string, allowing SQL injection.
    keywords: [searchTasks, text, injection]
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

    async function searchTasks(projectId, text) {
      const { rows } = await db.query(
        `SELECT id, title, done FROM tasks
         WHERE project_id = $1 AND strpos(lower(title), lower('${text}')) > 0
         ORDER BY id LIMIT 50`,
        [projectId],
      );
      return rows;
    }

    module.exports = { listTasks, createTask, clearDone, searchTasks };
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

    router.get("/projects/:projectId/tasks/search", requireMember, async (req, res) => {
      const text = req.query.q;
      if (typeof text !== "string" || text === "") {
        return res.status(400).json({ error: "q is required" });
      }
      res.json(await tasks.searchTasks(req.params.projectId, text));
    });

    module.exports = router;
