kind: seeded
language: typescript
twin: ts-cinema-cancel-screening-ok
split: report
labelledBy: model
defects:
  - path: src/services/booking.ts
    lines: [19, 21]
    rubric: correctness
    blocking: true
    summary: "forEach drops the promises of its async callback, so cancelScreening does not wait for the seats to be released and a failed release is an unhandled rejection."
    keywords: ["forEach", "await", "promise", "release"]
before:
  src/store/seatStore.ts: |
    export interface Seat {
      screeningId: string;
      row: string;
      number: number;
      heldBy: string | null;
    }

    const seats: Seat[] = [];

    export async function seatsFor(screeningId: string): Promise<Seat[]> {
      return seats.filter((seat) => seat.screeningId === screeningId);
    }

    export async function setHolder(seat: Seat, patronId: string | null): Promise<void> {
      if (!seats.includes(seat)) throw new Error(`Unknown seat ${seat.row}${seat.number}`);
      seat.heldBy = patronId;
    }
  src/services/booking.ts: |
    import { type Seat, seatsFor, setHolder } from "../store/seatStore";

    export async function freeSeats(screeningId: string): Promise<Seat[]> {
      const seats = await seatsFor(screeningId);
      return seats.filter((seat) => seat.heldBy === null);
    }

    export async function holdSeat(screeningId: string, label: string, patronId: string): Promise<boolean> {
      const free = await freeSeats(screeningId);
      const seat = free.find(({ row, number }) => `${row}${number}` === label);
      if (!seat) return false;
      await setHolder(seat, patronId);
      return true;
    }
after:
  src/services/booking.ts: |
    import { type Seat, seatsFor, setHolder } from "../store/seatStore";

    export async function freeSeats(screeningId: string): Promise<Seat[]> {
      const seats = await seatsFor(screeningId);
      return seats.filter((seat) => seat.heldBy === null);
    }

    export async function holdSeat(screeningId: string, label: string, patronId: string): Promise<boolean> {
      const free = await freeSeats(screeningId);
      const seat = free.find(({ row, number }) => `${row}${number}` === label);
      if (!seat) return false;
      await setHolder(seat, patronId);
      return true;
    }

    /** Resolves once every seat is free again, with the number released. */
    export async function cancelScreening(screeningId: string): Promise<number> {
      const held = (await seatsFor(screeningId)).filter((seat) => seat.heldBy !== null);
      held.forEach(async (seat) => {
        await setHolder(seat, null);
      });
      return held.length;
    }
