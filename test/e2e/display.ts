import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a virtual display on a Linux machine that has none, and gives the way to stop it. */
export default async function provideDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return undefined;
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit').then(() => Promise.reject(new Error('Xvfb stopped.'))),
  ]);
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => void server.kill();
}
