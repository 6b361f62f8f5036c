import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const { DOTNET_ROOT } = process.env;
const COMMAND = DOTNET_ROOT ? join(DOTNET_ROOT, 'dotnet') : 'dotnet';
const ENVIRONMENT = {
  ...process.env,
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_NOLOGO: '1',
  DOTNET_ROLL_FORWARD: 'Major',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};

export const DOTNET = {
  command: COMMAND,
  env: ENVIRONMENT,
  advice: 'Install the .NET 8 SDK, and put it on the PATH or set DOTNET_ROOT.',
};
export const MONO = {
  command: 'mono',
  env: process.env,
  advice: "Install Mono 6.8 or later with its .NET Standard library, as in Debian's mono-devel.",
};

export function runOn({ command, env, advice }, args, cwd, variables = {}) {
  const options = { cwd, env: { ...env, ...variables }, maxBuffer: Infinity };
  const { status, stdout, stderr, error } = spawnSync(command, args, options);
  if (error) throw new Error(`Cannot run ${command} (${error.message}). ${advice}`);
  return { ok: status === 0, output: String(stdout) + String(stderr) };
}

export const dotnet = (...args) => runOn(DOTNET, ...args);

/** Builds the project in a folder into its `out`, leaving no server running. */
export function build(folder) {
  const flags = ['--disable-build-servers', '-warnaserror', '-p:UseAppHost=false'];
  return dotnet(['build', '-c', 'Release', '-o', 'out', ...flags], folder);
}
