// Step 3: the page, as `explain` writes it, kept up to date with the checks.

import { addMending } from "./mending.js";
import { button, faults, setText, waiting } from "./parts.js";
import { ask, isGone, state } from "./server.js";

const BETWEEN_LOOKS = 250; // milliseconds

// Where the reader was on the page. It outlasts some checking, but other reviews or categories start from the top.
let place = {};
export const forgetPlace = () => (place = {});

export function resultsScreen() {
  const [progress, problems] = [waiting(), faults()];
  const [standing, updating] = [html("span"), html("span", { class: "quiet", id: "updating" })];
  const offer = button("Show the updated page", () => goOn(), "link");
  offer.hidden = true;
  const go = html("a", { class: "primary", href: "#check" });
  const title = html("h1", { class: "unseen", tabindex: -1 }, "Results");
  const pending = html(
    "section",
    { class: "card sheet" },
    progress.element,
    html("p", { class: "quiet" }, "What has been read is kept, even if you leave."),
  );
  const strip = html("div", { class: "strip" }, html("p", {}, standing, updating, offer), go);
  const element = html("div", { class: "results" }, title, strip, problems.element, pending);
  let [frame, shown, timer, isLooking, isLeft, isReading] = [null, null, null, false, false, false];

  function remember() {
    if (frame)
      Object.assign(place, { address: frame.contentWindow.location.hash, scroll: frame.contentWindow.scrollY });
  }

  // The new page is loaded behind the old, so that the reader never sees a blank.
  async function show(revision) {
    remember();
    const next = html("iframe", {
      title: "What the reviews say",
      class: "behind",
      src: `app/page${place.address ?? ""}`,
    });
    element.append(next);
    await new Promise((resolve) => next.addEventListener("load", resolve, { once: true }));
    const page = next.contentWindow;
    const main = page.document.querySelector("main");
    if (!main) return next.remove();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(main, { attributeFilter: ["class"] });
      if (main.matches(".ready")) resolve();
    });
    addMending(page, revision, goOn);
    for (const event of ["pointerdown", "keydown", "wheel"]) page.addEventListener(event, () => (isReading = true));
    const hadFocus = frame && document.activeElement === frame;
    frame?.remove();
    [frame, shown, isReading, pending.hidden, next.className] = [next, revision, false, true, ""];
    frame.dataset.revision = revision;
    page.scrollTo(0, place.scroll ?? 0);
    if (hadFocus) frame.focus();
  }

  async function look() {
    const page = await ask("POST", "page");
    const { project } = state;
    if (isLeft) return;
    if (page.fault) throw new Error(page.fault);
    progress.show(
      project.progress ?? (project.isBusy ? {} : { stage: "page", done: page.done, total: project.reviews }),
    );
    const isNewer = page.revision !== null && page.revision !== shown;
    // A page is not swapped under someone who has gone on reading it.
    if (isNewer && !(frame && (isReading || document.querySelector("dialog")))) await show(page.revision);
    const isCurrent = page.revision === project.revision;
    const share = Math.floor((100 * page.done) / project.reviews);
    setText(updating, frame && !isCurrent ? `Updating the page… ${share}%` : "");
    offer.hidden = !isCurrent || page.revision === shown;
    if (!isCurrent) timer = setTimeout(update, BETWEEN_LOOKS);
  }

  async function update() {
    const { checks, results, fault } = state.project ?? {};
    if (isLeft) return;
    const isCorrected = results?.categories.some(({ estimate }) => estimate);
    const corrected = `The model has learned from your ${counted(checks ?? 0, "check")}, and the page has corrected counts. `;
    setText(standing, isCorrected ? corrected : "These are the model’s counts. Check some texts to correct them. ");
    setText(go, checks ? "Check more" : "Check texts");
    strip.hidden = !frame && !results;
    pending.hidden = Boolean(frame || fault);
    clearTimeout(timer);
    if (isGone || fault) return;
    if (isLooking) timer = setTimeout(update, BETWEEN_LOOKS);
    else {
      isLooking = true;
      await problems.during(look);
      isLooking = false;
    }
  }

  function goOn() {
    isReading = false;
    update();
  }

  function leave() {
    isLeft = true;
    remember();
  }
  progress.show(state.project.progress ?? {});
  return { element, update, leave };
}
