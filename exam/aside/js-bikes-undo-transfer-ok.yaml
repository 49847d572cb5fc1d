kind: clean
language: javascript
trap: intentionally-swapped-arguments
split: report
labelledBy: model
defects: []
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
  app/commands/rebalance.js: |
    import { transfer } from "../services/fleet.js";

    export async function rebalance({ bikeId, fromDock, toDock }) {
      await transfer(bikeId, fromDock, toDock);
      return { ok: true, bikeId };
    }

    export async function undoRebalance({ bikeId, fromDock, toDock }) {
      await transfer(bikeId, toDock, fromDock);
      return { ok: true, bikeId };
    }
