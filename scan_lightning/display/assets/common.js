// The page's data, and the small pieces that every view is built from.

const { categories, bars, reviews } = JSON.parse(document.getElementById("data").textContent);

// Offsets count code points, while JavaScript strings count an emoji as two units.
const charactersOf = (review) => (review.characters ??= Array.from(review.text));
const excerpt = (review, start, end) => charactersOf(review).slice(start, end).join("");

const grouped = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const strongestFirst = (weights) => [...weights.keys()].sort((a, b) => weights[b] - weights[a]);

// Rounding to 0% or 100% would claim more than the model does.
function percent(thousandths) {
  if (thousandths < 5) return "<1%";
  return thousandths >= 995 ? ">99%" : `${Math.round(thousandths / 10)}%`;
}

function shortened(text, limit) {
  const characters = Array.from(text);
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : text;
}

// Strings become text nodes, so nothing that a user wrote is ever parsed as markup.
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const categoryName = (category) => html("bdi", {}, categories[category]);
const quoted = (text) => ["“", html("bdi", {}, shortened(text, 90)), "”"];
const badge = (verdict) => html("span", { class: `badge ${verdict}` }, capitalised(verdict));
const notice = (...children) => html("p", { class: "notice" }, children);
const backLink = (href, ...label) => html("a", { class: "back screen-only", href }, "← ", label);

function meter(thousandths) {
  const fill = svg("rect", { width: `${thousandths / 10}%`, height: "100%", rx: 2 });
  return svg("svg", { class: "meter", "aria-hidden": true }, fill);
}

// The text from `start` to `end` with its evidence marked. Where phrases overlap, the earlier in the list wins.
function highlighted(review, evidence, start = 0, end = charactersOf(review).length) {
  const inner = evidence.flatMap(([from, to]) => [from, to]).filter((cut) => start < cut && cut < end);
  const cuts = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
  const runs = [];
  cuts.slice(0, -1).forEach((cut, index) => {
    const polarity = evidence.find(([from, to]) => from <= cut && cut < to)?.[2];
    if (runs.length && runs.at(-1).polarity === polarity) runs.at(-1).to = cuts[index + 1];
    else runs.push({ from: cut, to: cuts[index + 1], polarity });
  });
  return runs.map(({ from, to, polarity }) => {
    const text = excerpt(review, from, to);
    return polarity ? html("mark", { class: polarity, title: polarity }, text) : text;
  });
}
