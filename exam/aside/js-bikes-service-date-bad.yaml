kind: seeded
language: javascript
twin: js-bikes-service-date-ok
split: report
labelledBy: model
defects:
  - path: app/services/fleet.js
    lines: [19, 19]
    rubric: correctness
    blocking: true
    summary: "The Date constructor counts months from 0, so the service date lands one month late."
    keywords: ["month", "Date", "zero"]
before:
  app/gateway/docks.js: |
    export async function sendToDock(dockId, action, bikeId) {
      const response = await fetch(`/docks/${dockId}/${action}/${bikeId}`, { method: "POST" });
      if (!response.ok) throw new Error(`dock ${dockId} refused ${action}`);
    }
  app/services/fleet.js: |
    import { sendToDock } from "../gateway/docks.js";

    export async function release(dockId, bikeId) {
      await sendToDock(dockId, "release", bikeId);
    }

    export async function withdraw(dockId, bikeId) {
      await sendToDock(dockId, "block", bikeId);
    }

    export async function transfer(bikeId, fromDock, toDock) {
      await sendToDock(toDock, "expect", bikeId);
      await release(fromDock, bikeId);
    }
  app/commands/unlock.js: |
    import { release } from "../services/fleet.js";

    export async function unlock({ dockId, bikeId }) {
      await release(dockId, bikeId);
      return { ok: true, bikeId };
    }
  app/commands/rebalance.js: |
    import { transfer } from "../services/fleet.js";

    export async function rebalance({ bikeId, fromDock, toDock }) {
      await transfer(bikeId, fromDock, toDock);
      return { ok: true, bikeId };
    }
after:
  app/services/fleet.js: |
    import { sendToDock } from "../gateway/docks.js";

    export async function release(dockId, bikeId) {
      await sendToDock(dockId, "release", bikeId);
    }

    export async function withdraw(dockId, bikeId) {
      await sendToDock(dockId, "block", bikeId);
    }

    export async function transfer(bikeId, fromDock, toDock) {
      await sendToDock(toDock, "expect", bikeId);
      await release(fromDock, bikeId);
    }

    /** `stamp` is the workshop's label, such as "2024-03-09". */
    export function daysSinceService(stamp, today) {
      const [year, month, day] = stamp.split("-").map(Number);
      const serviced = new Date(year, month, day);
      return Math.round((today.getTime() - serviced.getTime()) / 86_400_000);
    }
