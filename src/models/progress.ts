export type ProgressEvent =
  /** Comes before any byte of the step. `kept` bytes are left from an earlier run. */
  | { kind: "download"; source: string; bytes: number; kept: number }
  | { kind: "convert"; quant: string; bytes: number }
  /** Bytes done so far in the current step. */
  | { kind: "advance"; done: number }
  | { kind: "notice"; text: string };

export type OnProgress = (event: ProgressEvent) => void;
