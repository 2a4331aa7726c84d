// Requests to the server, and the state that every screen is drawn from.

const WHILE_BUSY = 200; // milliseconds between looks at the state
const WHILE_GONE = 1000;
const GONE = "The app is not running. Start it again: all that you saved is kept, and this page will carry on.";
export const UNANSWERED = "The app did not answer. Try that again once it is back.";

export let state;
export let isGone = false;
const listeners = new Set();
export const onState = (listener) => listeners.add(listener);

// A refusal is thrown as an error with the server's own message.
export async function respond(method, path, body) {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  if (state) headers["X-Project"] = state.project?.id ?? "none";
  const response = await fetch(`app/${path}`, { method, headers, body: isFile ? body : JSON.stringify(body) }).catch(
    () => {
      if (path === "state") throw new Error(GONE);
      refresh();
      throw new Error(UNANSWERED);
    },
  );
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Error(detail);
}

export const ask = async (method, path, body) => (await respond(method, path, body)).json();

export async function change(method, path, body) {
  const answer = await ask(method, path, body);
  await refresh();
  return answer;
}

let looks = Promise.resolve();
let timer;

// One look at a time, so that an older state never replaces a newer.
export const refresh = () => (looks = looks.then(look, look));

async function look() {
  clearTimeout(timer);
  try {
    [state, isGone] = [await ask("GET", "state"), false];
  } catch (error) {
    isGone = error.message;
  }
  if (isGone || state.project?.isBusy) timer = setTimeout(refresh, isGone ? WHILE_GONE : WHILE_BUSY);
  for (const listener of listeners) listener();
}
