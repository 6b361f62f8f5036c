import { runCli } from '../../app/cli/run.js';

export async function cli(...args) {
  const [out, err] = [[], []];
  const code = await runCli(args, {
    out: (text) => void out.push(text),
    err: (text) => err.push(text),
  });
  return { code, out: out.join('\n'), err: err.join('\n') };
}
