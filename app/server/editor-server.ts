import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { messageOf } from '../../runtime/brain/format/problems.js';
import { MAX_FILE_BYTES } from '../../schemas/files/decode.js';
import { draftIdSchema } from '../../schemas/host/draft.js';
import type { ServedHost } from '../../schemas/host/host.js';
import {
  CALL_ROUTE,
  DRAFT_PARAMETER,
  PAGE_ROUTE,
  TOKEN_HEADER,
  TOKEN_PARAMETER,
} from '../../schemas/host/server-api.js';
import { readBundleFile } from '../files/editor-bundle.js';
import { Projects } from '../files/projects.js';
import { readTextFile } from '../files/text-files.js';
import { linkCalls } from '../link/calls.js';
import { answerCall, type Call } from '../system/gateway.js';
import { Pages } from './pages.js';

const ADDRESS = '127.0.0.1';
const JSON_HEADERS = { 'content-type': 'application/json', 'cache-control': 'no-store' };
/** Larger than the file limit, since the project is escaped as a JSON string. */
const MAX_SAVE_BYTES = 2 * MAX_FILE_BYTES;

export interface ServerOptions {
  /** The folder of the built editor. */
  bundle: string;
  /** The page can read and save only this project and the files that share its libraries. */
  file?: string;
  /** For backups and unsaved work. */
  dataFolder: string;
  /** A free one by default. */
  port?: number;
}

export interface EditorServer {
  url: string;
  close(): Promise<void>;
}

interface Answer {
  status: number;
  body?: string | Buffer;
  headers?: Record<string, string>;
}

function isToken(text: unknown, token: string): boolean {
  const given = Buffer.from(String(text));
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

/** Host stops a site that points its own name at this address; Origin stops any other page. */
function isFromEditor({ headers, socket }: IncomingMessage): boolean {
  const host = `${ADDRESS}:${socket.localPort}`;
  return (
    headers.host === host && (headers.origin === undefined || headers.origin === `http://${host}`)
  );
}

/** The draft of the page that asks for its socket, if it may have one. */
function draftIdOf(request: IncomingMessage, token: string): string | undefined {
  const [path, query] = (request.url ?? '').split('?');
  const given = new URLSearchParams(query);
  return path === PAGE_ROUTE && isFromEditor(request) && isToken(given.get(TOKEN_PARAMETER), token)
    ? draftIdSchema.safeParse(given.get(DRAFT_PARAMETER)).data
    : undefined;
}

function hostFor({ file }: ServerOptions, projects: Projects): ServedHost {
  if (file !== undefined) projects.allow(file);
  return {
    ...linkCalls(),
    ...projects.calls(),
    initialFile: async () => (file === undefined ? null : readTextFile(file)),
  };
}

async function answerForCall(request: IncomingMessage, host: ServedHost): Promise<Answer> {
  const { method, argument } = JSON.parse(await readText(request)) as Partial<Call>;
  const reply = await answerCall(host, { isFromEditor: true, method, argument });
  return { status: 200, body: JSON.stringify(reply), headers: JSON_HEADERS };
}

async function answer(
  request: IncomingMessage,
  { bundle }: ServerOptions,
  token: string,
  host: ServedHost,
): Promise<Answer> {
  if (!isFromEditor(request))
    return { status: 403, body: 'Use the address that switchpoint edit printed.' };
  const [path = ''] = (request.url ?? '').split('?');
  if (path === CALL_ROUTE) {
    if (!isToken(request.headers[TOKEN_HEADER], token))
      return {
        status: 403,
        body: "This page's token is missing or old. Use the address that switchpoint edit printed.",
      };
    if (!(Number(request.headers['content-length']) <= MAX_SAVE_BYTES))
      return {
        status: 413,
        body: `A request must state its length, which may be ${MAX_SAVE_BYTES} bytes at most.`,
      };
    return answerForCall(request, host);
  }
  const found = request.method === 'GET' ? await readBundleFile(bundle, path) : undefined;
  return found ? { status: 200, ...found } : { status: 404, body: 'Not found.' };
}

function send(response: ServerResponse, { status, body, headers }: Answer): void {
  response.writeHead(status, headers ?? { 'content-type': 'text/plain; charset=utf-8' }).end(body);
}

/** Serves the editor to a browser on this computer. */
export async function serveEditor(options: ServerOptions): Promise<EditorServer> {
  const token = randomBytes(24).toString('hex');
  const projects = new Projects(options.dataFolder, true);
  const host = hostFor(options, projects);
  // Stops the live link once no page is open to show its games.
  const pages = new Pages(projects.drafts, () => void host.stopLink());
  const server = createServer((request, response) => {
    answer(request, options, token, host).then(
      (result) => send(response, result),
      (error: unknown) => send(response, { status: 500, body: messageOf(error) }),
    );
  });
  server.on('upgrade', (request, stream, head) => {
    const draftId = draftIdOf(request, token);
    if (draftId === undefined) stream.destroy();
    else pages.accept(request, stream, head, draftId);
  });
  await once(server.listen(options.port ?? 0, ADDRESS), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${ADDRESS}:${port}/#${TOKEN_PARAMETER}=${token}`,
    async close() {
      await host.stopLink();
      pages.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
