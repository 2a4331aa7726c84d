// The groups of complaints that fit no category, or are new. Each opens on its typical phrases, and leads to its reviews.

let reviewsByRow;
function readableReview(row) {
  reviewsByRow ??= new Map(reviews.map((review) => [review.row, review]));
  return reviewsByRow.get(row)?.text === undefined ? undefined : reviewsByRow.get(row);
}

function uncategorisedView(card) {
  card.querySelectorAll("details").forEach((group, place) => {
    const { examples, rows } = data.uncategorised[place];
    const list = group.querySelector("ol");
    list.querySelectorAll("a").forEach((link, at) => {
      const review = readableReview(examples[at]);
      if (review) link.href = addressOf({ review });
    });
    const rest = rows
      .filter((row) => !examples.includes(row))
      .map(readableReview)
      .filter(Boolean);
    const more = html("button", { class: "link screen-only" });
    const offer = () => {
      more.hidden = !rest.length;
      more.textContent = `Read ${counted(Math.min(rest.length, data.listStep), "more review")}`;
    };
    more.addEventListener("click", () => {
      for (const review of rest.splice(0, data.listStep)) {
        const text = html("bdi", {}, shortened(review.text, 400));
        list.append(html("li", {}, html("a", { href: addressOf({ review }) }, text)));
      }
      offer();
    });
    offer();
    group.append(more);
    opensOnPaper(group);
  });
}

function showUncategorised(place) {
  const group = document.querySelector(`[data-uncategorised="${place}"]`);
  group.open = true;
  group.scrollIntoView({ block: "center" });
  group.querySelector("summary").focus({ preventScroll: true });
}
