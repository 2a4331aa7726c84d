// The small pieces that the screens share. `html`, `svg`, `counted` and the like are the page's own, from common.js.

const TOAST_SECONDS = 12;

export const button = (label, onclick, kind = "plain") =>
  html("button", { type: "button", class: kind, onclick }, label);
export const named = (text) => html("bdi", {}, text);
export const key = (name) => html("kbd", { "aria-hidden": true }, name);
export const heading = (text, ...lead) => [
  html("h1", { tabindex: -1 }, text),
  lead.length && html("p", { class: "lead" }, lead),
];
export const fill = (element, ...children) => element.replaceChildren(...children.flat(Infinity).filter(Boolean));
// Text that is set again is read out again, and loses a click that has begun on it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
export const field = (label, control, hint) =>
  html(
    "label",
    { class: "field" },
    html("span", {}, label, hint && html("span", { class: "quiet" }, " ", hint)),
    control,
  );

export function choice(options, value, attributes = {}) {
  const select = html("select", attributes);
  for (const [own, label] of Object.entries(options)) select.add(new Option(label, own));
  select.value = value ?? "";
  return select;
}

// A place for a screen's refusals. `during` runs an action with its button held, and shows what it throws.
export function faults() {
  const element = html("p", { class: "fault", role: "alert" });
  async function during(action, control) {
    if (control?.ariaBusy) return false;
    element.textContent = "";
    if (control) control.ariaBusy = true;
    try {
      await action();
      return true;
    } catch (error) {
      element.textContent = error.message;
      element.scrollIntoView({ block: "nearest" });
      return false;
    } finally {
      if (control) control.ariaBusy = null;
    }
  }
  const acting = (label, action, kind) => button(label, (event) => during(action, event.currentTarget), kind);
  return { element, during, button: acting };
}

let toastTimer;

export function toast(message, undo) {
  const element = document.getElementById("toast");
  async function takeBack() {
    toast();
    await Promise.resolve(undo()).catch((error) => toast(error.message));
  }
  fill(element, message && html("p", {}, html("span", {}, message), undo && button("Undo", takeBack, "link")));
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(() => toast(), TOAST_SECONDS * 1000);
}

const STAGES = {
  opening: "Opening the file",
  reading: "Reading the reviews",
  proposing: "Finding categories in your reviews",
  looking: "Looking for your categories",
  learning: "Counting",
  page: "Making the page",
};

// A progress bar, for what the server is doing.
export function waiting() {
  const label = html("span", { role: "status" });
  const figure = html("span", { class: "quiet" });
  const bar = html("progress", { "aria-label": "Progress" });
  const element = html("div", { class: "waiting" }, html("p", {}, label, figure), bar);
  function show({ stage = "learning", done = 0, total = 0 } = {}) {
    setText(label, STAGES[stage]);
    figure.textContent = done ? `${grouped(done)} of ${grouped(total)}` : "";
    if (done) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }
  return { element, show };
}
