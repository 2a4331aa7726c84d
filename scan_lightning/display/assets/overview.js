// What lies behind the chart: its search box, and the phrases of one bar in their context.

const CONTEXT_CHARACTERS = 90;
const PHRASES_PER_REVIEW = 3;

const reviewAt = new Map(reviews.map((review) => [review.row, review]));

function enableSearch(box) {
  const rows = [...document.querySelectorAll(".chart-row:not(.chart-head)")];
  box.hidden = false;
  box.addEventListener("input", () => {
    const wanted = box.value.trim().toLowerCase();
    for (const row of rows) row.hidden = !row.querySelector("bdi").textContent.toLowerCase().includes(wanted);
    document.getElementById("no-match").hidden = rows.some((row) => !row.hidden);
  });
}

// The stretches of text around some phrases, in order, joined where they meet and cut at spaces where there are any.
function contextWindows(characters, evidence) {
  const windows = [];
  for (const [start, end] of [...evidence].sort((a, b) => a[0] - b[0])) {
    let from = Math.max(0, start - CONTEXT_CHARACTERS);
    let to = Math.min(characters.length, end + CONTEXT_CHARACTERS);
    if (from > 0) from += characters.slice(from, start).indexOf(" ") + 1;
    const lastSpace = characters.slice(end, to).lastIndexOf(" ");
    if (to < characters.length && lastSpace > 0) to = end + lastSpace;
    if (windows.length && from <= windows.at(-1)[1]) windows.at(-1)[1] = Math.max(to, windows.at(-1)[1]);
    else windows.push([from, to]);
  }
  return windows;
}

function inContext(review, aspect) {
  const characters = charactersOf(review);
  const shown = aspect.evidence.length ? leadingEvidence(aspect, PHRASES_PER_REVIEW) : [[0, 0]];
  const windows = contextWindows(characters, shown);
  return [
    windows.map(([from, to]) => [from > 0 && " … ", highlighted(review, aspect.evidence, from, to)]),
    windows.at(-1)[1] < characters.length && " …",
  ];
}

function listExtent({ count, rows }) {
  if (rows.length === count) return count === 1 ? "1 review." : `All ${counted(count, "review")}, the surest first.`;
  const kept = rows.length ? `the ${grouped(rows.length)} that the model is surest of` : "none of them";
  return `${counted(count, "review")}. To stay small enough to send, this page lists ${kept}.`;
}

function phrasesView(category, verdict) {
  const bar = bars[category][verdict];
  const tabs = ["positive", "negative", "mixed", "neutral"]
    .filter((other) => bars[category][other])
    .map((other) => {
      const link = { class: other, href: `#${category}/${other}`, "aria-current": other === verdict };
      return html("a", link, `${capitalised(other)} `, html("b", {}, grouped(bars[category][other].count)));
    });
  const items = bar.rows.map((row) => {
    const review = reviewAt.get(row);
    const aspect = review.aspects.find((candidate) => candidate.category === category);
    const why = html("span", { class: "link screen-only" }, "See why");
    const link = html(
      "a",
      { href: `#${category}/${verdict}/${row}` },
      html("span", { class: "context", dir: "auto" }, inContext(review, aspect)),
      html("span", { class: "quiet source" }, `Review ${grouped(row)} · ${certainty(aspect)}`, why),
    );
    return html("li", {}, link);
  });
  return html(
    "section",
    { class: "card" },
    html("h2", { tabindex: -1 }, `${capitalised(verdict)} about `, categoryName(category)),
    html("nav", { class: "tabs screen-only", "aria-label": "Opinion" }, tabs),
    html("p", { class: "quiet", id: "extent" }, listExtent(bar)),
    html("ol", { class: "phrases" }, items),
  );
}
