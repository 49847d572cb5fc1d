/** An expected failure. Its message names the cause and the next step, and is shown without a stack. */
export class ReviewError extends Error {}

/** One unit takes more than a check can give it, such as the model's context. The other units can still be reviewed. */
export class UnitTooLargeError extends ReviewError {}

/** The budget ran out inside a step that takes no signal. Where that step served one unit, only that unit is lost. */
export class OutOfTimeError extends UnitTooLargeError {}

export function isOutOfTime(error: unknown, signal: AbortSignal): boolean {
  return error instanceof OutOfTimeError || (signal.aborted && error === signal.reason);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
