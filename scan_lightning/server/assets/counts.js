// Each category's complaints, as the checks so far correct them.

import { fill, named } from "./parts.js";

const share = (fraction) => `${Math.round(100 * fraction)}%`;

function rangeBar({ complaints, estimate }, most) {
  const at = (count) => `${(100 * count) / most}%`;
  return svg(
    "svg",
    { class: "range", "aria-hidden": true },
    svg("line", { class: "axis", x1: 0, x2: "100%", y1: 6, y2: 6 }),
    estimate &&
      svg("rect", {
        class: "interval",
        x: at(estimate.low),
        width: at(estimate.high - estimate.low),
        y: 1,
        height: 10,
        rx: 5,
      }),
    !estimate && svg("rect", { class: "unchecked", width: at(complaints), y: 3, height: 6, rx: 3 }),
    estimate && svg("line", { class: "uncorrected", x1: at(complaints), x2: at(complaints), y1: 0, y2: 12 }),
    estimate && svg("circle", { class: "estimate", cx: at(estimate.complaints), cy: 6, r: 4 }),
  );
}

function countRow(category, most) {
  const { name, complaints, estimate } = category;
  const figure = estimate
    ? [
        html("b", {}, grouped(estimate.complaints)),
        html("span", { class: "quiet" }, ` (${grouped(estimate.low)}–${grouped(estimate.high)})`),
      ]
    : html("span", { class: "quiet" }, grouped(complaints));
  const quality = estimate && [
    `Model: ${grouped(complaints)}`,
    estimate.precision !== null && ` · ${share(estimate.precision)} are real`,
    estimate.recall !== null && ` · it finds ${share(estimate.recall)}`,
  ];
  return html(
    "li",
    { "data-category": name },
    html("p", {}, named(name), html("span", { class: "figure" }, figure)),
    rangeBar(category, most),
    quality && html("span", { class: "quiet quality" }, quality),
  );
}

export function countsView() {
  const [status, body] = [html("span", { class: "quiet" }), html("div")];
  const element = html("aside", { class: "card negative", id: "counts" }, html("h2", {}, "Complaints ", status), body);
  // The order is kept, so that the eye can stay on a category while its figures move.
  let order = [];
  let drawn;

  function update({ results, isBusy }) {
    element.hidden = !results;
    status.textContent = isBusy ? "learning…" : "";
    if (!results || JSON.stringify(results) === drawn) return;
    drawn = JSON.stringify(results);
    element.dataset.revision = results.revision;
    const { categories } = results;
    const sizeOf = ({ complaints, estimate }) => estimate?.complaints ?? complaints;
    order = [...new Set([...order, ...categories.toSorted((a, b) => sizeOf(b) - sizeOf(a)).map(({ name }) => name)])];
    const most = Math.max(1, ...categories.flatMap(({ complaints, estimate }) => [complaints, estimate?.high ?? 0]));
    const rows = categories.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
    const largest = categories.filter(({ estimate }) => estimate).toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
    const meaning = largest
      ? `In ${counted(results.reviews, "review")}, corrected by your checks, with 95% intervals.`
      : `In ${counted(results.reviews, "review")}. These are the model’s counts, and may be far off until you have checked some.`;
    const halving = largest?.estimate.checks_to_halve > 0 && [
      `About ${counted(largest.estimate.checks_to_halve, "more check")} would halve the interval for `,
      named(largest.name),
      ".",
    ];
    fill(
      body,
      html("p", { class: "quiet" }, meaning),
      html(
        "ul",
        {},
        rows.map((category) => countRow(category, most)),
      ),
      [halving, ...results.notes].filter(Boolean).map((note) => html("p", { class: "quiet" }, note)),
    );
  }
  return { element, update };
}
