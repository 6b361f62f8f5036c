/** Long work, which stops after each tick so that it can be watched and cancelled. It yields the share done. */
export type Work<Result> = Generator<number, Result>;
