// Paper can neither scroll nor be clicked, so what the screen holds back is laid out while the page is printed.

const paperForms = new WeakMap();

// `expand` makes the element whole, and returns what undoes that.
function onPaper(element, expand) {
  paperForms.set(element, expand);
  element.classList.add("expands");
  return element;
}

let undoings;
function showAsPaper(isPrinting) {
  if (isPrinting) undoings ??= [...document.querySelectorAll(".expands")].map((element) => paperForms.get(element)());
  else {
    for (const undo of undoings ?? []) undo();
    undoings = undefined;
  }
}
window.addEventListener("beforeprint", () => showAsPaper(true));
window.addEventListener("afterprint", () => showAsPaper(false));
// Some ways of making a PDF change the medium and send neither event.
matchMedia("print").addEventListener("change", ({ matches }) => showAsPaper(matches));

// Appends `parts` to a container until the printing is over.
function appendForPaper(container, parts) {
  container.append(...parts);
  return () => parts.forEach((part) => part.remove());
}

const opensOnPaper = (details) =>
  onPaper(details, () => {
    const wasOpen = details.open;
    details.open = true;
    return () => (details.open = wasOpen);
  });
