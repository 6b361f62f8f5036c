/** Returns a function that starts each piece of work only when all the earlier ones have ended. */
export function takingTurns(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let lastTurn: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => undefined);
    return turn;
  };
}
