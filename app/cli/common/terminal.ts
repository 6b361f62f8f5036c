/** Where a command writes. Each call is one or more whole lines. */
export interface Terminal {
  /** Resolves when the reader is ready for more. */
  out: (text: string) => void | Promise<void>;
  err: (text: string) => void;
}

export const EXIT = { ok: 0, badFile: 1, wrongUsage: 2 } as const;

/** A user's mistake: it ends the command with a message and no stack trace. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/** Runs a step whose failure means that an argument names something that the file lacks. */
export function blamingArguments<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof Error ? new CliError(error.message, EXIT.wrongUsage) : error;
  }
}

export function table(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Enough digits to read, without the noise of rounding. */
export function short(value: number): string {
  return String(Number(value.toPrecision(6)));
}
