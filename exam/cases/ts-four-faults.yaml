kind: seeded
language: typescript
split: report
labelledBy: model
defects:
  - path: src/handlers/agenda.ts
    lines: [12, 12]
    rubric: architecture
    blocking: false
    summary: The handler runs SQL through db itself, while every other handler reads through the repos layer.
    keywords: [db.query, repos, repository, layer, bypasses]
  - path: src/handlers/agenda.ts
    lines: [16, 16]
    rubric: correctness
    blocking: true
    summary: The guard is inverted, so activeAgenda skips active bookings and lists only the cancelled ones.
    keywords: [inverted, reversed, negated, skips, skipped]
  - path: src/handlers/agenda.ts
    lines: [18, 20]
    rubric: simplicity
    blocking: false
    summary: The start time is formatted by repeating the body of formatClock, which is defined in the same file.
    keywords: [formatClock, duplicates, repeats, reuse]
    mustName: formatClock
  - path: src/handlers/agenda.ts
    lines: [22, 22]
    rubric: efficiency
    blocking: false
    summary: memberName runs one query per booking although memberNames loads them all in one.
    keywords: [memberNames, batch, N+1, queries]
before:
  src/db/client.ts: |
    import { Pool } from "pg";

    export const db = new Pool();
  src/repos/rooms.ts: |
    import { db } from "../db/client";

    export interface Booking {
      title: string;
      hostId: number;
      startMinute: number;
      cancelled: boolean;
    }

    export async function bookingsOn(roomId: number, day: string): Promise<Booking[]> {
      const { rows } = await db.query("SELECT * FROM bookings WHERE room_id = $1 AND day = $2", [roomId, day]);
      return rows;
    }
  src/repos/members.ts: |
    import { db } from "../db/client";

    export async function memberName(id: number): Promise<string> {
      const { rows } = await db.query("SELECT name FROM members WHERE id = $1", [id]);
      return rows[0]?.name ?? "former member";
    }

    export async function memberNames(ids: number[]): Promise<Map<number, string>> {
      const { rows } = await db.query("SELECT id, name FROM members WHERE id = ANY($1)", [ids]);
      return new Map(rows.map((row) => [row.id, row.name]));
    }
  src/handlers/usage.ts: |
    import { bookingsOn } from "../repos/rooms";

    export async function activeBookingCount(roomId: number, day: string): Promise<number> {
      const bookings = await bookingsOn(roomId, day);
      return bookings.filter((booking) => !booking.cancelled).length;
    }
  src/handlers/profile.ts: |
    import { memberName } from "../repos/members";

    export async function greeting(memberId: number): Promise<string> {
      return `Welcome back, ${await memberName(memberId)}`;
    }
  src/handlers/agenda.ts: |
    import { bookingsOn } from "../repos/rooms";

    export function formatClock(minuteOfDay: number): string {
      const hours = String(Math.floor(minuteOfDay / 60)).padStart(2, "0");
      const minutes = String(minuteOfDay % 60).padStart(2, "0");
      return `${hours}:${minutes}`;
    }

    export async function activeAgenda(roomId: number, day: string): Promise<string[]> {
      const bookings = await bookingsOn(roomId, day);
      return bookings.filter((booking) => !booking.cancelled).map((booking) => booking.title);
    }
after:
  src/handlers/agenda.ts: |
    import { db } from "../db/client";
    import { memberName } from "../repos/members";
    import { bookingsOn } from "../repos/rooms";

    export function formatClock(minuteOfDay: number): string {
      const hours = String(Math.floor(minuteOfDay / 60)).padStart(2, "0");
      const minutes = String(minuteOfDay % 60).padStart(2, "0");
      return `${hours}:${minutes}`;
    }

    export async function activeAgenda(roomId: number, day: string): Promise<string[]> {
      const { rows } = await db.query("SELECT name FROM rooms WHERE id = $1", [roomId]);
      const lines = [`${rows[0]?.name ?? "Unknown room"}, ${day}`];
      const bookings = await bookingsOn(roomId, day);
      for (const booking of bookings) {
        if (!booking.cancelled) continue;

        const hours = String(Math.floor(booking.startMinute / 60)).padStart(2, "0");
        const minutes = String(booking.startMinute % 60).padStart(2, "0");
        const start = `${hours}:${minutes}`;

        const host = await memberName(booking.hostId);
        lines.push(`${start} ${booking.title} (${host})`);
      }
      return lines;
    }
