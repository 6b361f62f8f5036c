/** How the browser editor reaches `switchpoint edit`. */

export const TOKEN_HEADER = 'x-switchpoint-token';
/** In the address's fragment, which a browser sends to no server. */
export const TOKEN_PARAMETER = 'token';
/** POST `{ method, argument }` makes a call of `ServedHost`, and gives a Reply. */
export const CALL_ROUTE = '/api/call';
/** A WebSocket, with the token and the page's draft id in its query. */
export const PAGE_ROUTE = '/api/page';
export const DRAFT_PARAMETER = 'draft';
/** What a page says on that socket, whenever it changes. */
export const [ALL_SAVED, UNSAVED] = ['saved', 'unsaved'];
