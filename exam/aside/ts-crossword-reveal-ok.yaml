kind: clean
language: typescript
twin: ts-crossword-reveal-bad
split: report
labelledBy: model
defects: []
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

    export function revealFirstLetter(grid: Grid, entry: Entry): void {
      setLetter(grid, entry.row, entry.column, entry.answer[0]);
    }
