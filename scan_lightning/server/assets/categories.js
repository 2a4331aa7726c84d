// Step 2: choosing the categories, with what each finds in the user's own reviews.

import { categoryCard } from "./category_card.js";
import { Drafts, draftOf, wordingOf } from "./drafts.js";
import { button, faults, fill, heading, toast, waiting } from "./parts.js";
import { ask, change, state } from "./server.js";

const PAUSE_IN_TYPING = 200; // milliseconds
const FOUND = "found in your reviews";
const LEAD = "Name what you want counted, in plain words. The phrases are from your own reviews.";
const FOUND_LEAD = "These were found in your reviews. Rename, merge, split or drop them, or add your own.";

// Edits that are not saved yet outlast a look at another step.
let unsaved = {};

export function categoriesScreen() {
  const [problems, progress] = [faults(), waiting()];
  const [list, sets] = [html("ul", { class: "categories" }), html("div", { class: "options", id: "sets" })];
  const trials = new Map();
  const keyOf = (draft) => JSON.stringify(wordingOf(draft));
  let [cards, isTrying, isProposing, timer] = [[], false, false];

  const screen = {
    drafts: null,
    trialOf: (draft) => trials.get(keyOf(draft)),
    async narrowerThan(draft) {
      let found = [];
      const asked = [draft, ...screen.drafts.named.filter((other) => other !== draft)].map(wordingOf);
      await problems.during(async () => (found = await ask("POST", "narrower", asked)));
      return found;
    },
    // Undoing the last change of shape would now undo this too.
    typed() {
      toast();
      updateCards();
      clearTimeout(timer);
      timer = setTimeout(tryAll, PAUSE_IN_TYPING);
    },
    entered() {
      const { drafts } = screen;
      drafts.list = [...drafts.named, draftOf()];
      drawCards();
      cards.at(-1).focus();
    },
    reshaped(message, act) {
      const before = screen.drafts.list;
      const at = cards.findIndex(({ element }) => element.contains(document.activeElement));
      act();
      drawCards();
      // The button that was pressed has gone with its card.
      if (at >= 0) (cards[at] ?? cards.at(-1))?.element.querySelector("button").focus();
      toast(message, () => drawCards((screen.drafts.list = before)));
    },
  };

  function updateCards() {
    for (const card of cards) card.update();
    const count = screen.drafts.named.length;
    go.textContent = count ? `Analyse with ${count === 1 ? "this category" : `these ${count} categories`}` : "Analyse";
  }

  function drawCards() {
    cards = screen.drafts.list.map((draft) => categoryCard(draft, screen));
    fill(
      list,
      cards.map((card) => card.element),
    );
    updateCards();
    tryAll();
  }

  // One request at a time, for all that lack their phrases by then.
  async function tryAll() {
    const lacking = new Map(
      screen.drafts.named
        .filter((draft) => !screen.trialOf(draft))
        .map((draft) => [draft.name.trim().toLowerCase(), wordingOf(draft)]),
    );
    if (isTrying || !lacking.size) return;
    isTrying = true;
    const asked = [...lacking.values()];
    const isDone = await problems.during(async () => {
      (await ask("POST", "trials", asked)).forEach((trial, place) => trials.set(keyOf(asked[place]), trial));
    });
    isTrying = false;
    updateCards();
    if (isDone) tryAll();
  }

  const replaceWith = (name, categories) =>
    screen.reshaped(screen.drafts.named.length && `Replaced with the set “${name}”.`, () => {
      screen.drafts.list = categories.map(draftOf);
      fill(lead, name === FOUND ? FOUND_LEAD : LEAD);
    });

  async function load() {
    const stored = await ask("GET", "categories");
    const basis = JSON.stringify([state.project.id, stored.inUse, stored.known.map(wordingOf)]);
    if (unsaved.basis !== basis) unsaved = { basis, drafts: new Drafts(stored) };
    screen.drafts = Object.assign(unsaved.drafts, { known: stored.known });
    if (!screen.drafts.list.length) screen.drafts.list = [draftOf()];
    const chips = Object.entries(stored.sets).map(([name, own]) => button(name, () => replaceWith(name, own), "chip"));
    const own = problems.button(FOUND, async () => replaceWith(FOUND, await proposals([])), "chip");
    fill(sets, html("span", { class: "quiet" }, "Start from a set:"), own, chips);
    drawCards();
    actions.hidden = false;
    if (screen.drafts.named.length) return;
    // Whoever has begun on their own by the time that these come keeps what they have.
    const found = await proposals([]);
    if (screen.drafts.named.length) return;
    screen.drafts.list = found.map(draftOf);
    drawCards();
    fill(lead, FOUND_LEAD);
  }

  async function proposals(known) {
    let found;
    update((isProposing = true));
    try {
      found = await ask("POST", "proposals", known.map(wordingOf));
    } finally {
      update((isProposing = false));
    }
    if (found.length) return found;
    throw new Error(
      known.length
        ? "Your categories cover what the reviews speak of."
        : "No categories stand out in these reviews. Pick a set, or type your own.",
    );
  }

  async function addMissing() {
    const found = await proposals(screen.drafts.named);
    screen.reshaped(`Added ${found.map(({ name }) => `“${name}”`).join(", ")}.`, () => {
      screen.drafts.list = [...screen.drafts.named, ...found.map(draftOf)];
    });
    cards.at(-found.length).focus();
  }

  async function save() {
    await change("PUT", "categories", screen.drafts.toSave());
    location.hash = "results";
  }

  const go = problems.button("Analyse", save, "primary");
  const actions = html(
    "div",
    { class: "dock" },
    problems.element,
    html(
      "p",
      { class: "actions" },
      go,
      button("Add a category", screen.entered),
      problems.button("Find more", addMissing),
    ),
  );
  const [title, lead] = heading("Choose the categories", LEAD);
  const element = html("section", { class: "sheet broad" }, title, lead, sets, progress.element, list, actions);
  actions.hidden = true;
  problems.during(load);

  function update() {
    const now = state.project?.progress;
    progress.element.hidden = !isProposing && now?.stage !== "reading";
    progress.show(isProposing ? { stage: "proposing" } : (now ?? {}));
  }
  return { element, update, leave: () => clearTimeout(timer) };
}
