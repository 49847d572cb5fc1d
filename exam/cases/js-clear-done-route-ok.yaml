kind: clean
language: javascript
twin: js-clear-done-route-bad
labelledBy: model
defects: []
before:
  server/middleware/auth.js: |
    const { findSession } = require("../services/sessions");

    async function requireUser(req, res, next) {
      const session = await findSession(req.get("authorization"));
      if (!session) {
        return res.status(401).json({ error: "sign in required" });
      }
      req.user = session.user;
      next();
    }

    function requireMember(req, res, next) {
      if (!req.user.projectIds.includes(req.params.projectId)) {
        return res.status(403).json({ error: "not a member of this project" });
      }
      next();
    }

    module.exports = {
      requireUser,
      requireMember,
    };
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

    router.delete("/projects/:projectId/tasks/done", requireMember, async (req, res) => {
      const removed = await tasks.clearDone(req.params.projectId);
      res.json({ removed });
    });

    module.exports = router;
