kind: seeded
language: typescript
twin: ts-cinema-seats-left-ok
split: report
labelledBy: model
defects:
  - path: src/handlers/availability.ts
    lines: [1, 4]
    rubric: architecture
    blocking: false
    summary: "The handler queries seatStore directly, while every other handler goes through the booking service."
    keywords: ["seatStore", "service", "layer"]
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
  src/handlers/seatMap.ts: |
    import { freeSeats } from "../services/booking";

    export async function getSeatMap(screeningId: string): Promise<Response> {
      const seats = await freeSeats(screeningId);
      return Response.json(seats.map(({ row, number }) => `${row}${number}`));
    }
  src/handlers/hold.ts: |
    import { holdSeat } from "../services/booking";

    export async function postHold(screeningId: string, label: string, patronId: string): Promise<Response> {
      const held = await holdSeat(screeningId, label, patronId);
      return new Response(null, { status: held ? 204 : 409 });
    }
after:
  src/handlers/availability.ts: |
    import { seatsFor } from "../store/seatStore";

    export async function getAvailability(screeningId: string): Promise<Response> {
      const free = (await seatsFor(screeningId)).filter((seat) => !seat.heldBy);
      return Response.json({ left: free.length, soldOut: free.length === 0 });
    }
