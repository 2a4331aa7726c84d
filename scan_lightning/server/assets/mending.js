// Mending a wrong phrase, or making a category of some complaints, where they are seen. The page runs only its own
// script, so this reaches into it from outside.

import { editorFor, isEnter, keyHelp } from "./editor.js";
import { button, faults, toast } from "./parts.js";
import { ask, change } from "./server.js";

const STYLE = `
  .mend { padding: 0.2rem 0.7rem; border: 1px solid var(--line); border-radius: 1rem; background: var(--card); color: var(--link); font-size: 0.8125rem; white-space: nowrap; }
  .mend:hover { border-color: var(--link); }
  .phrases li:has(> .mend) { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: 1rem; }
  .group-row { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: baseline; column-gap: 1rem; border-top: 1px solid var(--rule); }
  #uncategorised .group-row details { border: 0; }
  @media (max-width: 40rem) { .group-row { grid-template-columns: minmax(0, 1fr); } .group-row > .mend { margin: 0 auto 0.6rem 1rem; } }
  article .mend { margin-top: 1rem; }
  .mended > a { opacity: 0.45; }
  @media print { .mend { display: none; } }
`;

// Resolves to whether anything was saved. `about` is the place of the category that the reader came by.
async function mendDialog(row, about) {
  const card = await ask("GET", `reviews/${row - 1}`);
  const [editor, problems] = [editorFor(card, about), faults()];

  // Of the other categories, only a changed answer shows that it was read.
  const isRead = ([id, verdict]) => verdict !== card.answers[id] || Number(id) === card.categories[about]?.id;
  async function store() {
    const answers = Object.entries(editor.answers).filter(isRead);
    if (!answers.length) return dialog.close();
    const id = await change("PUT", `reviews/${card.place}`, { answers: Object.fromEntries(answers) });
    dialog.close("saved");
    toast(`Saved your answer for review ${grouped(row)}.`, () => change("DELETE", `checks/${id}`));
  }
  const save = () => problems.during(store, dialog);
  function onkeydown(event) {
    if (editor.onkey(event) || !isEnter(event)) return;
    event.preventDefault();
    save();
  }

  const dialog = html(
    "dialog",
    { class: "card", "aria-labelledby": "mending", onkeydown },
    html("h2", { id: "mending" }, `Mend review ${grouped(row)}`),
    html("p", { class: "quiet" }, "This teaches the model. Only the texts drawn under Check correct the counts."),
    editor.element,
    html(
      "div",
      { class: "dock" },
      problems.element,
      html(
        "p",
        { class: "actions" },
        button("Save", save, "primary"),
        button("Cancel", () => dialog.close()),
      ),
      keyHelp(),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  editor.focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "saved";
}

// `page` is the window of the page of that `revision`. `onchange` hears that the reader has changed something from it.
export function addMending(page, revision, onchange) {
  const sheet = new page.CSSStyleSheet();
  sheet.replaceSync(STYLE);
  page.document.adoptedStyleSheets = [sheet];

  function mendButton(label, addressOf) {
    const element = button(
      label,
      async () => {
        const { review, about } = page.choiceAt(addressOf()).choice;
        const isSaved = await mendDialog(review.row, about).catch((error) => toast(error.message));
        element.focus({ preventScroll: true });
        if (!isSaved) return;
        element.parentElement.classList.add("mended");
        onchange();
      },
      "mend",
    );
    return element;
  }

  function categoryButton(group) {
    async function make() {
      element.disabled = true;
      const { name, before } = await change("POST", `groups/${revision}/${group}`);
      toast(`Made the category “${name}”. You can rename it under Categories.`, () =>
        change("PUT", "categories", before),
      );
      onchange();
    }
    const element = button("Make it a category", () => make().catch((error) => toast(error.message)), "mend");
    return element;
  }

  function decorate() {
    for (const link of page.document.querySelectorAll(".phrases li:not(:has(.mend)) > a[href]")) {
      link.after(mendButton("Wrong?", () => link.getAttribute("href")));
    }
    const review = page.document.querySelector("article > section:not(:has(.mend))");
    review?.append(mendButton("Wrong? Mend this review", () => page.location.hash));
  }
  new MutationObserver(decorate).observe(page.document.querySelector("main"), { childList: true, subtree: true });
  decorate();
  // Beside the group, so that it shows while the group is folded.
  for (const group of page.document.querySelectorAll("[data-uncategorised]")) {
    const row = html("div", { class: "group-row" });
    group.replaceWith(row);
    row.append(group, categoryButton(group.dataset.uncategorised));
  }
}
