// One category: its name and other words, what they find in the reviews, and what can be done with it.

import { button, field, fill, named } from "./parts.js";

function trialView(trial) {
  if (!trial) return html("p", { class: "quiet" }, "Looking…");
  if (!trial.phrases.length)
    return html("p", { class: "quiet" }, "Nothing found. Try the words that your customers use.");
  const phrases = trial.phrases.map(({ text, polarity }) =>
    html("li", {}, html("mark", { class: polarity, title: polarity }, named(shortened(text, 110)))),
  );
  return [
    html("p", { class: "quiet" }, `In about ${percent(1000 * trial.share)} of the reviews`),
    html("ul", {}, phrases),
  ];
}

// `screen` has the `drafts`, the `trialOf` one and what is `narrowerThan` it. It hears what is `typed`, `reshaped` and
// `entered`.
export function categoryCard(draft, screen) {
  const { drafts } = screen;
  const [found, history] = [html("div", { class: "found-phrases" }), html("p", { class: "quiet history" })];
  const input = (value, placeholder, take) =>
    html("input", {
      value,
      placeholder,
      dir: "auto",
      maxlength: 2000,
      autocomplete: "off",
      oninput: ({ target }) => screen.typed(take(target.value)),
      onkeydown: (event) => event.key === "Enter" && !event.isComposing && screen.entered(),
    });
  const name = input(draft.name, "such as delivery", (value) => (draft.name = value));
  const words = input(draft.words.join(", "), "optional: a, b, c", (value) => {
    draft.words = value
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean);
  });

  const options = html("div", { class: "options" });
  function menu(label, optionsOf) {
    const opener = button(
      `${label}…`,
      () => {
        const isOpening = opener.ariaExpanded === "false";
        for (const other of actions.querySelectorAll("[aria-expanded]"))
          other.ariaExpanded = isOpening && other === opener;
        fill(options, isOpening && optionsOf());
      },
      "link",
    );
    opener.ariaExpanded = false;
    return opener;
  }
  const offered = (lead, buttons, lack) => [html("span", { class: "quiet" }, buttons.length ? lead : lack), buttons];
  const reshaping = (label, message, act) => button(named(label), () => screen.reshaped(message, act), "chip");
  const merges = () =>
    drafts.named
      .filter((other) => other !== draft)
      .map((other) =>
        reshaping(other.name, `Merged “${draft.name}” into “${other.name}”.`, () => drafts.merge(draft, other)),
      );
  function splits() {
    const byWord = draft.words.map((word) =>
      reshaping(word, `Split “${word}” from “${draft.name}”.`, () => drafts.split(draft, word)),
    );
    const suggested = html(
      "div",
      { class: "options" },
      html("span", { class: "quiet" }, "Looking for narrower categories…"),
    );
    screen.narrowerThan(draft).then((narrower) => {
      const label = narrower.map((one) => one.name).join(" + ");
      const chips = narrower.length
        ? [reshaping(label, `Split “${draft.name}”.`, () => drafts.replace(draft, narrower))]
        : [];
      fill(suggested, offered("Into:", chips, "The reviews suggest no narrower categories."));
    });
    return [suggested, byWord.length && offered("Or split off:", byWord)];
  }
  const actions = html(
    "div",
    { class: "category-actions" },
    menu("Merge", () => offered("Into:", merges(), "There is no other category.")),
    menu("Split", splits),
    button("Drop", () => screen.reshaped(`Dropped “${draft.name}”.`, () => drafts.drop(draft)), "link"),
    options,
  );

  function historyView() {
    const [earlier, checks] = [drafts.earlierOf(draft), drafts.checksOf(draft)];
    if (!checks) return drafts.known.some((one) => one.checks) && draft.name.trim() && "No checks yet.";
    const was = earlier.length === 1 && drafts.stored(earlier[0]).name;
    if (!was || was.toLowerCase() === draft.name.trim().toLowerCase()) return `Keeps its ${counted(checks, "check")}.`;
    const afresh = button("It means something else now", () => screen.typed((draft.earlier = [])), "link");
    return [`Keeps the ${counted(checks, "check")} of `, quoted(was), ". ", afresh];
  }

  const inputs = html("div", { class: "wording" }, field("Name", name), field("Other words", words));
  const element = html("li", { class: "card category" }, inputs, found, history, actions);
  function update() {
    element.ariaLabel = draft.name;
    const trial = screen.trialOf(draft);
    // The last phrases stay, faded, so that the card does not jump at every letter.
    const isStale = Boolean(draft.name.trim() && !trial && found.querySelector("li"));
    found.classList.toggle("stale", isStale);
    if (!isStale)
      fill(
        found,
        draft.name.trim() ? trialView(trial) : html("p", { class: "quiet" }, "Type a name to see what it finds."),
      );
    fill(history, historyView());
  }
  return { element, update, focus: () => name.focus() };
}
