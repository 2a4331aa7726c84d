// A text with its evidence marked, and an answer for each category to put right by pointer or keyboard.

import { fill, key, named } from "./parts.js";

const ANSWERS = [
  { verdict: null, label: "Not mentioned", letter: "x" },
  { verdict: "negative", label: "Complaint", letter: "c" },
  { verdict: "positive", label: "Praise", letter: "p" },
  { verdict: "mixed", label: "Both", letter: "b" },
  { verdict: "neutral", label: "Neutral", letter: "n" },
];
const DIGITS = [..."1234567890"];
let editors = 0;

export const keyHelp = () =>
  html(
    "p",
    { class: "quiet keys" },
    html(
      "span",
      {},
      html("kbd", {}, "1"),
      "–",
      html("kbd", {}, "0"),
      " or ",
      html("kbd", {}, "↑"),
      html("kbd", {}, "↓"),
      " category",
    ),
    ANSWERS.map(({ label, letter }) =>
      html("span", {}, html("kbd", {}, letter.toUpperCase()), ` ${label.toLowerCase()}`),
    ),
  );

// Enter is left to a button or a link that has the focus. A key that is held down must not pass texts unread.
export const isEnter = (event) => event.key === "Enter" && !event.repeat && !event.target.closest("button, a, summary");

// `first` is the place among the card's categories of the one to begin at.
export function editorFor(card, first) {
  const answers = Object.fromEntries(card.asked.map((id) => [id, card.answers[id]]));
  const asked = card.categories.filter(({ id }) => id in answers);
  const review = { text: card.text };
  const aspects = card.aspects.map(decodeAspect);
  const text = html("blockquote", { dir: "auto", tabindex: 0, "aria-label": "The review" });
  const group = `answer-${++editors}`;
  let current = Math.max(
    0,
    asked.findIndex(({ id }) => (first === undefined ? answers[id] : id === card.categories[first].id)),
  );

  const rows = asked.map(({ id, name }, place) => {
    const options = ANSWERS.map(({ verdict, label }) => {
      const radio = html("input", {
        type: "radio",
        class: "unseen",
        name: `${group}-${id}`,
        onchange: () => set(place, verdict),
      });
      return html("label", { class: verdict ?? "unmentioned" }, radio, label);
    });
    const phrases = aspects.find(({ category }) => card.categories[category].id === id)?.evidence ?? [];
    const said = phrases.map(({ start, end }) => [quoted(excerpt(review, start, end)), " "]);
    const digit = DIGITS[place] ? key(DIGITS[place]) : html("span", { class: "no-key" });
    const title = html("span", { class: "answer-name" }, digit, named(name), html("span", { class: "because" }, said));
    const row = {
      class: "answer",
      role: "radiogroup",
      "aria-label": name,
      onclick: () => move(place),
      onfocusin: () => move(place),
    };
    const element = html("div", row, title, html("span", { class: "segments" }, options));
    element.classList.toggle("leading", Boolean(answers[id]) || asked.length === 1);
    return element;
  });

  function set(place, verdict) {
    answers[asked[place].id] = verdict;
    showAnswer(place);
    move(place);
  }

  function showAnswer(place) {
    const verdict = answers[asked[place].id];
    rows[place].classList.toggle("mentioned", Boolean(verdict));
    rows[place].querySelectorAll("input")[ANSWERS.findIndex((answer) => answer.verdict === verdict)].checked = true;
  }

  function move(place) {
    current = place;
    rows.forEach((row, at) => row.classList.toggle("current", at === current));
    mark();
  }

  // The marks follow the answers, and the current category's win where two overlap.
  function mark() {
    data = { categories: card.categories.map(({ name }) => name) };
    const idOf = ({ category }) => card.categories[category].id;
    const isCurrent = (item) => idOf(item) === asked[current].id;
    const evidence = aspects
      .filter((aspect) => answers[idOf(aspect)])
      .sort((a, b) => isCurrent(b) - isCurrent(a))
      .flatMap((aspect) => {
        const verdict = answers[idOf(aspect)];
        return aspect.evidence.map((item) => (verdict === aspect.verdict ? item : { ...item, polarity: verdict }));
      });
    fill(text, highlighted(review, evidence));
  }

  // Says whether the key was one of its own.
  function onkey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const answer = ANSWERS.find(({ letter }) => letter === event.key.toLowerCase());
    if (step) move((current + step + rows.length) % rows.length);
    else if (rows[DIGITS.indexOf(event.key)]) move(DIGITS.indexOf(event.key));
    else if (answer) set(current, answer.verdict);
    else return false;
    event.preventDefault();
    rows[current].querySelector(":checked").focus();
    return true;
  }

  for (const place of rows.keys()) showAnswer(place);
  move(current);
  const element = html("div", { class: "editor" }, text, html("div", { class: "answers" }, rows));
  return { element, answers, onkey, focus: () => text.focus({ preventScroll: true }) };
}
