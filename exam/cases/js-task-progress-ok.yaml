kind: clean
language: javascript
twin: js-task-progress-bad
labelledBy: model
defects: []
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

    async function countTasks(projectId) {
      const { rows } = await db.query(
        "SELECT count(*)::int AS total, count(*) FILTER (WHERE done)::int AS done FROM tasks WHERE project_id = $1",
        [projectId],
      );
      return rows[0];
    }

    module.exports = { listTasks, createTask, clearDone, countTasks };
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

    router.get("/projects/:projectId/progress", requireMember, async (req, res) => {
      const { total, done } = await tasks.countTasks(req.params.projectId);
      const percent = total === 0 ? 0 : Math.round((done / total) * 100);
      res.json({ total, done, percent });
    });

    module.exports = router;
