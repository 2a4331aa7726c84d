// Confirming what an export's columns are used for.

import { choice, faults, field, fill, heading, named, waiting } from "./parts.js";
import { ask, change, state } from "./server.js";

const USES = { "": "Not used", text: "The review", group: "Groups to compare", date: "Date", rating: "Rating" };
const ORDERS = { "": "Work it out", dmy: "Day first", mdy: "Month first", ymd: "Year first" };
const PERIODS = { "": "What suits", day: "Day", week: "Week", month: "Month", quarter: "Quarter", year: "Year" };
const FORMATS = {
  "": "Work it out",
  csv: "CSV",
  tsv: "TSV",
  xlsx: "Excel",
  json: "JSON",
  jsonl: "JSON lines",
  lines: "A text on each line",
};

// Without `textColumns`, the texts are settled and cannot be chosen.
export function rolesView(columns, roles, textColumns) {
  const { text, ...besideTexts } = USES;
  function useOf(name) {
    if (textColumns?.includes(name)) return "text";
    return name === roles.date ? "date" : name === roles.rating ? "rating" : roles.groups.includes(name) ? "group" : "";
  }
  const menus = columns.map(({ name }) =>
    choice(textColumns ? USES : besideTexts, useOf(name), { "aria-label": `Use of ${name}`, onchange: settle }),
  );
  const [order, period] = [choice(ORDERS, roles.date_order), choice(PERIODS, roles.period)];
  const dates = html("div", { class: "fields" }, field("Date order", order, "for 01/02/25"), field("Count by", period));
  const usedAs = (use) => columns.filter((_, place) => menus[place].value === use).map(({ name }) => name);
  const rows = columns.map(({ name, examples }, place) =>
    html(
      "li",
      {},
      html("strong", {}, named(name)),
      html(
        "span",
        { class: "quiet examples" },
        examples.map((example, at) => [at > 0 && " · ", named(example)]),
      ),
      menus[place],
    ),
  );

  // There is one date and one rating.
  function settle({ target } = {}) {
    if (["date", "rating"].includes(target?.value)) {
      for (const menu of menus) if (menu !== target && menu.value === target.value) menu.value = "";
    }
    rows.forEach((row, place) => row.classList.toggle("used", Boolean(menus[place].value)));
    dates.hidden = !usedAs("date").length;
  }
  settle();

  const chosen = () => ({
    text_columns: usedAs("text"),
    roles: {
      groups: usedAs("group"),
      date: usedAs("date")[0] ?? null,
      rating: usedAs("rating")[0] ?? null,
      date_order: order.value || null,
      period: period.value || null,
    },
  });
  return { element: html("div", {}, html("ul", { class: "columns" }, rows), dates), chosen };
}

// A refusal names these by their options on the command line, so they show those names too.
function readingView(onchange) {
  const controls = {
    sheet: ["Sheet", html("input")],
    header_row: ["Row of column names", html("input", { type: "number", min: 0 })],
    delimiter: ["Separator", html("input")],
    encoding: ["Encoding", html("input")],
    file_format: ["Format", choice(FORMATS)],
  };
  const fields = Object.entries(controls).map(([name, [label, control]]) => field(label, control, `--data.${name}`));
  const summary = html("summary", { class: "link" }, "Misread? Say how to read the file");
  const element = html("details", { onchange }, summary, html("div", { class: "fields" }, fields));
  const chosen = () =>
    Object.fromEntries(Object.entries(controls).map(([name, [, { value }]]) => [name, value || null]));
  return { element, chosen };
}

export function confirmView() {
  const [problems, body, buttons] = [faults(), html("div"), html("span", { class: "actions" })];
  const reading = readingView(() => look());
  const [title, lead] = heading("Confirm the columns", named(state.upload));
  const isFurther = state.project?.reviews > 0;
  let latest;

  async function add(view, inNewProject) {
    const chosen = view?.chosen() ?? {};
    if (view && !chosen.text_columns.length) throw new Error(`Set at least one column to “${USES.text}”.`);
    await change("POST", "exports", { ...chosen, reading: reading.chosen(), in_new_project: inNewProject });
    location.hash = state.project.categories ? "results" : "categories";
  }

  function show({ rows, columns, firstTexts, roles, textColumns, notes }) {
    const view = columns.length ? rolesView(columns, roles, textColumns) : null;
    const texts = html(
      "ul",
      { class: "rows" },
      firstTexts.map((text) => html("li", {}, named(text))),
    );
    const guide = view ? "These are guesses. Change any that is wrong." : "It has only texts, such as these.";
    fill(lead, named(state.upload), ` has ${counted(rows, "row")}. ${guide}`);
    fill(body, view?.element ?? texts, html("p", { class: "quiet" }, notes.join(" ")));
    const further = `Add to this project’s ${counted(state.project?.reviews ?? 0, "review")}`;
    fill(
      buttons,
      problems.button(isFurther ? further : "Continue", () => add(view, false), "primary"),
      isFurther && state.projects && problems.button("Start a new project with it", () => add(view, true)),
    );
  }

  async function look() {
    const progress = waiting();
    progress.show({ stage: "opening" });
    fill(body, progress.element);
    fill(buttons);
    const own = (latest = ask("POST", "preview", reading.chosen()));
    const isRead = await problems.during(async () => {
      const preview = await own;
      if (own === latest) show(preview);
    });
    if (own !== latest) return;
    title.textContent = isRead ? "Confirm the columns" : "This file could not be read";
    if (isRead) return;
    fill(body);
    fill(lead, named(state.upload));
    reading.element.open ||= problems.element.textContent.includes("--data.");
  }
  look();

  const other = problems.button("Choose another file", () => change("DELETE", "upload"));
  const actions = html("p", { class: "actions" }, buttons, other);
  return [title, lead, html("section", { class: "card" }, body, problems.element, reading.element, actions)];
}
