kind: seeded
language: typescript
twin: ts-crossword-check-guess-ok
split: report
labelledBy: model
defects:
  - path: src/solver.ts
    lines: [15, 17]
    rubric: simplicity
    blocking: false
    summary: "The clean-up of the guess repeats the body of toGridLetters instead of calling it."
    keywords: ["toGridLetters", "duplicate"]
before:
  src/grid.ts: |
    export type Grid = string[][];

    export interface Entry {
      number: number;
      row: number;
      column: number;
      answer: string;
    }

    export function setLetter(grid: Grid, row: number, column: number, letter: string): void {
      if (grid[row]?.[column] === undefined) throw new RangeError("outside the grid");
      grid[row][column] = letter;
    }

    export function toGridLetters(text: string): string {
      const unaccented = text.normalize("NFD").replace(/\p{Mark}/gu, "");
      const letters = unaccented.replace(/[^a-z]/gi, "");
      return letters.toUpperCase();
    }
  src/solver.ts: |
    import { type Entry, type Grid, setLetter, toGridLetters } from "./grid";

    export function writeAcross(grid: Grid, entry: Entry, guess: string): void {
      const letters = toGridLetters(guess).slice(0, entry.answer.length);
      for (const [offset, letter] of [...letters].entries()) {
        setLetter(grid, entry.row, entry.column + offset, letter);
      }
    }

    export function hint(entry: Entry): string {
      return `${entry.answer.length} letters, starts with ${entry.answer[0]}`;
    }
after:
  src/solver.ts: |
    import { type Entry, type Grid, setLetter, toGridLetters } from "./grid";

    export function writeAcross(grid: Grid, entry: Entry, guess: string): void {
      const letters = toGridLetters(guess).slice(0, entry.answer.length);
      for (const [offset, letter] of [...letters].entries()) {
        setLetter(grid, entry.row, entry.column + offset, letter);
      }
    }

    export function hint(entry: Entry): string {
      return `${entry.answer.length} letters, starts with ${entry.answer[0]}`;
    }

    export function isSolvedBy(entry: Entry, guess: string): boolean {
      const plain = guess.normalize("NFD").replace(/\p{Mark}/gu, "");
      const letters = plain.replace(/[^a-z]/gi, "");
      return letters.toUpperCase() === entry.answer;
    }
