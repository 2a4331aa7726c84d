// One review: its text, its verdicts, and the choice of the category and sentence to explain.

const PHRASES_PER_VERDICT = 4;

// The first phrase of each polarity goes ahead of the rest, so that a short list still shows both sides.
function leadingEvidence({ evidence }, limit) {
  const firsts = evidence.filter((item) => item === evidence.find((other) => other[2] === item[2]));
  return [...new Set([...firsts, ...evidence])].slice(0, limit);
}

const certainty = ({ verdict, polarity, confidence }) =>
  verdict === "mixed" ? `${capitalised(polarity)} on balance (${percent(confidence)})` : `${percent(confidence)} sure`;

function verdictCard(review, aspect, onclick) {
  const phrases = leadingEvidence(aspect, PHRASES_PER_VERDICT).map(([start, end, polarity]) =>
    html("span", { class: "said" }, quoted(excerpt(review, start, end)), polarity !== aspect.verdict && ` (${polarity})`),
  );
  const more = aspect.evidence.length - phrases.length;
  return html(
    "button",
    { class: `verdict ${aspect.verdict}`, onclick },
    html("span", { class: "verdict-head" }, html("strong", {}, categoryName(aspect.category)), badge(aspect.verdict)),
    html("span", { class: "quiet" }, `${certainty(aspect)} · ${percent(aspect.detection)} likely to be mentioned`),
    phrases,
    more && html("span", { class: "quiet" }, `and ${more} more`),
  );
}

const extentOf = (tree) => [tree.words[0][0], tree.words.at(-1)[1]];

// The sentence with the category's strongest evidence, or else the one most likely to mention it.
function bestTree(review, category) {
  const evidence = review.aspects.find((aspect) => aspect.category === category)?.evidence ?? [];
  const holding = evidence.map(([start]) =>
    review.trees.find((tree) => extentOf(tree)[0] <= start && start < extentOf(tree)[1]),
  );
  const likeliest = strongestFirst(review.trees.map((tree) => tree.readings[category].detection))[0];
  return holding.find(Boolean) ?? review.trees[likeliest];
}

function menu(label, onchange) {
  const select = html("select", { "aria-label": label, onchange: () => onchange(Number(select.value)) });
  return { select, element: html("label", {}, html("span", { class: "eyebrow" }, label), select) };
}

// Returns the section that explains a category, and `show` to choose which. `onshow` hears of every change.
function reasonsView(review, onshow) {
  let category;
  const figure = html("div");
  const draw = (tree) => figure.replaceChildren(attentionView(review, tree, category));
  const categoryMenu = menu("Category", show);
  const sentenceMenu = menu("Sentence", (index) => draw(review.trees[index]));

  const verdicts = new Map(review.aspects.map((aspect) => [aspect.category, aspect.verdict]));
  for (const number of new Set([...verdicts.keys(), ...Object.keys(review.trees[0].readings).map(Number)])) {
    categoryMenu.select.add(new Option(`${categories[number]} (${verdicts.get(number) ?? "not mentioned"})`, number));
  }

  function show(chosen) {
    category = categoryMenu.select.value = chosen;
    const best = bestTree(review, category);
    const options = review.trees.map((tree, index) => {
      const { polarity } = tree.readings[category];
      const opening = shortened(excerpt(review, ...extentOf(tree)), 70);
      return new Option(`${tree.number}. ${polarity ? `(${polarity}) ` : ""}${opening}`, index, false, tree === best);
    });
    sentenceMenu.select.replaceChildren(...options);
    draw(best);
    onshow(category);
  }

  const sentences = review.trees.length + review.treesLeftOut;
  const cut = `To keep this page small, it has the trees of ${review.trees.length} of the ${sentences} sentences.`;
  const element = html(
    "section",
    { class: "card reasons" },
    html("h2", {}, "Where the model looked"),
    html("div", { class: "menus screen-only" }, categoryMenu.element, sentences > 1 && sentenceMenu.element),
    review.treesLeftOut && notice(cut),
    figure,
  );
  return { element, show };
}

function likeliestCategory(review) {
  const readings = review.trees.flatMap((tree) => Object.entries(tree.readings));
  return Number(readings.reduce((best, next) => (next[1].detection > best[1].detection ? next : best))[0]);
}

function reviewView(review, heading, firstCategory = review.aspects[0]?.category) {
  const text = html("blockquote", { dir: "auto" });
  const cards = review.aspects.map((aspect) => verdictCard(review, aspect, () => explain(aspect.category)));

  function explain(category) {
    if (!reasons) return emphasise(category);
    reasons.show(category);
    // On a phone the tree is below the fold, where a tap would seem to have done nothing.
    reasons.element.querySelector(".scroller").scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function emphasise(category) {
    cards.forEach((card, index) => card.setAttribute("aria-pressed", review.aspects[index].category === category));
    const chosenFirst = [...review.aspects].sort((a, b) => (b.category === category) - (a.category === category));
    const evidence = chosenFirst.flatMap((aspect) => aspect.evidence);
    text.replaceChildren(...highlighted(review, evidence));
  }

  const reasons = review.trees.length ? reasonsView(review, emphasise) : null;
  if (reasons) reasons.show(firstCategory ?? likeliestCategory(review));
  else emphasise(firstCategory);

  let answer = html("div", { class: "verdicts" }, cards);
  if (review.error) answer = notice(`Could not be analysed: ${review.error}`);
  else if (!cards.length) answer = notice("No category is mentioned.");
  const title = heading && html("h2", { tabindex: -1 }, heading);
  return html("article", {}, html("section", { class: "card" }, title, review.text.trim() && text, answer), reasons?.element);
}
