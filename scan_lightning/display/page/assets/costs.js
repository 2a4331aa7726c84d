// What each complaint costs, in the whole file or in one group: a table, and a chart of how often against how much.

const PLOT = { width: 360, height: 270, left: 40, right: 348, top: 24, bottom: 232 };
const LABEL = { letter: 6, line: 12, letters: 22 };
const COSTS_LABELLED = 10;

// Round steps that reach from `low` to `high`.
function ticksFor(low, high) {
  const rough = (high - low || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((times) => times * power >= rough);
  const [first, last] = [Math.floor(low / step), Math.max(Math.ceil(high / step), 1)];
  return Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(6)));
}

// The first place beside a point that is inside the chart and clear of what is `taken`, which it then joins.
function labelPlace(x, y, letters, taken) {
  const width = letters * LABEL.letter;
  const corners = [
    [x + 8, y - 6],
    [x - 8 - width, y - 6],
    [x - width / 2, y - 19],
    [x - width / 2, y + 7],
    [x + 6, y - 17],
    [x + 6, y + 5],
  ];
  const isFree = ([left, top]) =>
    left > PLOT.left &&
    left + width < PLOT.width &&
    top + LABEL.line < PLOT.bottom &&
    !taken.some((box) => left < box[2] && box[0] < left + width && top < box[3] && box[1] < top + LABEL.line);
  const corner = corners.find(isFree);
  if (corner) taken.push([...corner, corner[0] + width, corner[1] + LABEL.line]);
  return corner;
}

function costChart(costs, linkOf) {
  const times = data.drivers.unit === "percentage points" ? 100 : 1;
  const penalties = costs.map((cost) => times * cost.penalty);
  const across = ticksFor(0, 105 * Math.max(...costs.map((cost) => cost.share)));
  const up = ticksFor(Math.min(0, ...penalties), 1.05 * Math.max(0, ...penalties));
  const along = (ticks, from, to) => (value) => from + ((to - from) * (value - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const [x, y] = [along(across, PLOT.left, PLOT.right), along(up, PLOT.bottom, PLOT.top)];
  const spots = costs.map((cost, place) => [x(100 * cost.share), y(penalties[place])]);
  const taken = spots.map(([cx, cy]) => [cx - 5, cy - 5, cx + 5, cy + 5]);
  const points = costs.map((cost, place) => {
    const [[cx, cy], name] = [spots[place], data.categories[cost.category]];
    const label = shortened(name, LABEL.letters);
    const corner = place < COSTS_LABELLED && labelPlace(cx, cy, label.length, taken);
    return svg(
      "a",
      { href: linkOf(cost), tabindex: -1, class: cost.low > 0 ? "sure" : "" },
      svg("title", {}, `${name}: in ${cost.texts[0]} of reviews, and each takes off ${cost.texts[1]}`),
      svg("circle", { cx, cy, r: 5 }),
      corner && svg("text", { x: corner[0], y: corner[1] + 10 }, label),
    );
  });
  const tick = (attributes, text) => svg("text", { class: "tick", ...attributes }, text);
  return svg(
    "svg",
    { class: "cost-chart", viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, "aria-hidden": true },
    up.map((value) => [
      svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(value), y2: y(value), class: value ? "" : "zero" }),
      tick({ x: PLOT.left - 6, y: y(value) + 3, "text-anchor": "end" }, String(value).replace("-", "−")),
    ]),
    across.map((value) => tick({ x: x(value), y: PLOT.bottom + 15, "text-anchor": "middle" }, `${value}%`)),
    tick({ x: 0, y: 10 }, `↑ How much: ${data.drivers.unit} that one complaint takes off`),
    tick({ x: PLOT.right, y: PLOT.height - 4, "text-anchor": "end" }, "How often: reviews that complain →"),
    points,
  );
}

function costTable(costs, linkOf) {
  const headings = ["Category", `Cost in ${data.drivers.unit} (95% interval)`, "How often", "How much"];
  const rows = costs.map((cost) => {
    const [share, penalty, figure] = cost.texts;
    const [stars, ...range] = figure.split(" ");
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("a", { class: "link", href: linkOf(cost) }, categoryName(cost.category))),
      html("td", {}, html(cost.low > 0 ? "b" : "span", {}, stars), " ", html("span", { class: "range-of" }, range.join(" "))),
      html("td", { "data-label": headings[2] }, share),
      html("td", { "data-label": headings[3] }, penalty),
    );
  });
  const head = html(
    "tr",
    {},
    headings.map((heading) => html("th", { scope: "col" }, heading)),
  );
  return html("table", { class: "figures" }, html("thead", {}, head), html("tbody", {}, rows));
}

// The function that it returns says whether there are costs for a choice. They are known for one group at a time.
function costsView(card) {
  const [place, change] = [card.querySelector(".costs"), card.querySelector("#rating-change")];
  if (change) opensOnPaper(change);
  return function update(choice) {
    const chosen = [...data.groupings.keys()].filter((grouping) => choice[groupKey(grouping)] !== undefined);
    const [grouping, group] = [chosen[0], chosen.length ? choice[groupKey(chosen[0])] : undefined];
    const rest = chosen.length ? { ...choice, [groupKey(grouping)]: undefined } : choice;
    const found = chosen.length ? data.drivers?.byGroup[`${grouping}.${group}`] : data.drivers?.overall;
    if (isFiltered(rest) || (chosen.length && !found)) return false;
    if (change) change.hidden = chosen.length > 0;
    if (!found?.costs.length) return !chosen.length;
    const linkOf = ({ category }) => addressOf(choice, { category, show: "complaint" });
    const where = chosen.length > 0 && [" of ", html("bdi", {}, data.groupings[grouping].names[group])];
    const about = [`${capitalised(data.drivers.subject)} is ${found.mean}, in ${counted(found.reviews, "rated review")}`, where];
    const hollow = found.costs.some((cost) => cost.low <= 0) && " A hollow point’s cost may be nothing.";
    place.replaceChildren(
      html("p", {}, about, ". A complaint’s cost is how often it comes times how much it takes off.", hollow),
      oneTabStop(html("div", {}, costTable(found.costs, linkOf)), "tbody tr"),
      costChart(found.costs, linkOf),
    );
    return true;
  };
}
