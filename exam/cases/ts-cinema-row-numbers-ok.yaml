kind: clean
language: typescript
twin: ts-cinema-row-numbers-bad
split: report
labelledBy: model
defects: []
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

    /** Free seat numbers in one row, from left to right. */
    export async function freeInRow(screeningId: string, row: string): Promise<number[]> {
      const free = await freeSeats(screeningId);
      const numbers = free.filter((seat) => seat.row === row).map((seat) => seat.number);
      return numbers.sort((a, b) => a - b);
    }
