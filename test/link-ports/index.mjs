// Checks a port of the live link against the TypeScript one, whatever its language:
//
//   const summary = await checkLinkPort({ command, args, cwd, env }, { only, ownWording, moreFolders });
//
// It throws with what differs. `only` is a RegExp for the names of the scenarios and cases to play.
// `ownWording` is one for those whose errors and problems may be worded otherwise.
// `moreFolders` hold more conformance cases.
//
// The command is started once, with one more argument: a port on 127.0.0.1. It connects there by
// TCP, and answers each line of JSON with one line of JSON. Its link must go on working while it
// waits for a line. When that connection ends it must exit with 0, and not close its link first.
//
// { "start": CASE, "port": N, "code": TEXT }
//     Close the last link, and start a conformance case with a new player (docs/conformance.md).
//     Link the case's first brain, and no other, before the agent A is created. An agent's name is
//     its name in the case. The case always loads. Answer {}.
// { "play": STEP }
//     Play a step, which may be {}. Answer what the player saw (`gives`, `throws`, `calls`, `keys`),
//     with the link's present `status`, and in `holds` what onHold heard during the step, as in
//     ["A true"].
// { "close": true }
//     Close the link. Answer {}.
//
// reference.ts does this for TypeScript, and test/csharp/Suite/LinkDriver.cs for C#.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

export async function checkLinkPort(program, options) {
  const { module } = await runnerImport(fileURLToPath(new URL('check.ts', import.meta.url)));
  return module.checkProgram(program, options);
}
