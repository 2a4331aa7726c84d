// Step 4: checking drawn texts one at a time.

import { countsView } from "./counts.js";
import { editorFor, isEnter, keyHelp } from "./editor.js";
import { button, faults, fill, key, setText, waiting } from "./parts.js";
import { UNANSWERED, ask, isGone, refresh, state } from "./server.js";

export function checkScreen() {
  const [problems, progress, counts] = [faults(), waiting(), countsView()];
  const [body, lack] = [html("div"), html("span")];
  const tally = html("span", { class: "quiet", id: "tally", role: "status" });
  // `card` is undefined while the next is awaited, and null when no text is left.
  let [card, editor, isRevisiting] = [undefined, null, false];
  let lastCheck = state.project.lastCheck;

  function show(next) {
    card = next;
    editor = card && editorFor(card);
    const done = html(
      "p",
      { class: "notice" },
      "Every text has been drawn. ",
      html("a", { class: "link", href: "#results" }, "See the results"),
    );
    fill(body, editor ? editor.element : card === null ? done : progress.element);
    body.dataset.draw = card?.draw ?? "";
    if (editor) window.scrollTo(0, 0);
    editor?.focus();
    updateButtons();
  }

  const showNext = async () => show(await ask("POST", `draws?revisiting=${isRevisiting}`));
  // One thing at a time, so that a second press cannot answer a text that is not on the screen yet.
  const act = (action) => problems.during(action, sheet);

  // The text stays until the server says that its check is on the disk.
  const settle = (method, given) =>
    card &&
    act(async () => {
      lastCheck = await ask(method, `draws/${card.draw}`, given);
      card = undefined;
      const next = showNext().catch(() => show(undefined));
      await Promise.all([next, refresh()]);
    });
  const save = () => settle("PUT", { answers: editor?.answers });
  const skip = () => settle("DELETE");
  const undo = () =>
    lastCheck &&
    act(async () => {
      show((await ask("DELETE", `checks/${lastCheck}`)) ?? undefined);
      await refresh();
      lastCheck = state.project.lastCheck;
      updateButtons();
    });

  const buttons = {
    save: button(["Save and go on ", key("Enter")], save, "primary"),
    skip: button(["Skip ", key("S")], skip),
    undo: button(["Undo ", key("U")], undo),
  };
  function updateButtons() {
    buttons.save.disabled = buttons.skip.disabled = !card;
    buttons.undo.disabled = !lastCheck;
  }

  const revisit = button(
    "Go through them first",
    () => act(() => showNext((isRevisiting = true))).then(update),
    "link",
  );
  const earlier = html("p", { class: "notice earlier" }, lack, revisit);

  function update() {
    const { project } = state;
    counts.update(project);
    sheet.classList.toggle("begun", project.checks > 0);
    setText(tally, `${grouped(project.checks)} checked`);
    earlier.hidden = !project.incomplete;
    revisit.hidden = isRevisiting;
    const need = isRevisiting ? "Only that needs an answer." : "";
    setText(lack, `${counted(project.incomplete, "earlier check")} came before a category was added. ${need}`);
    progress.show(project.progress ?? undefined);
    if (!isGone && problems.element.textContent === UNANSWERED) problems.element.textContent = "";
    if (card === undefined && project.results && !isGone) act(showNext);
  }

  function onkey(event) {
    if (editor?.onkey(event)) return;
    const letter =
      !event.repeat && !event.altKey && `${event.ctrlKey || event.metaKey ? "^" : ""}${event.key.toLowerCase()}`;
    const action = isEnter(event) ? save : { s: skip, u: undo, "^z": undo }[letter];
    if (!action) return;
    event.preventDefault();
    action();
  }

  const sheet = html(
    "section",
    { class: "card checking" },
    html("div", { class: "title" }, html("h1", { tabindex: -1 }, "Are these answers right?"), tally),
    html(
      "p",
      { class: "quiet guide" },
      "Put right what is wrong or missing, then save. Each check teaches the model and corrects the counts.",
    ),
    earlier,
    body,
    html(
      "div",
      { class: "dock" },
      problems.element,
      html("p", { class: "actions" }, Object.values(buttons)),
      keyHelp(),
    ),
  );
  show(undefined);
  return { element: html("div", { class: "beside" }, sheet, counts.element), update, onkey };
}
