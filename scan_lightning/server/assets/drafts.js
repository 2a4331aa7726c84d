// The categories while they are being edited, and which earlier checks each still has.
//
// A draft's `earlier` has the ids of the categories that it continues. Without one, it goes by its name.

const folded = (name) => name.trim().toLowerCase();
const unique = (words) => [...new Map(words.map((word) => [folded(word), word])).values()];
export const draftOf = ({ name = "", words = [], description = "" } = {}) => ({ name, words, description });
export const wordingOf = ({ name, words, description }) => ({ name: name.trim(), words, description });

export class Drafts {
  constructor({ inUse, known }) {
    this.known = known;
    this.list = inUse.map((id) => ({ ...draftOf(this.stored(id)), earlier: [id] }));
  }

  stored(id) {
    return this.known.find((category) => category.id === id);
  }

  get named() {
    return this.list.filter((draft) => draft.name.trim());
  }

  earlierOf(draft) {
    if (draft.earlier) return draft.earlier;
    const isFree = (id) => !this.list.some((other) => other.earlier?.length === 1 && other.earlier[0] === id);
    const namesakes = this.known.filter(({ id, name }) => folded(name) === folded(draft.name) && isFree(id));
    return namesakes.length ? [namesakes.reduce((best, next) => (next.checks >= best.checks ? next : best)).id] : [];
  }

  // A merged category has only the checks that all its parts have.
  checksOf(draft) {
    const counts = this.earlierOf(draft).map((id) => this.stored(id).checks);
    return counts.length ? Math.min(...counts) : 0;
  }

  toSave() {
    return this.named.map((draft) => ({ ...wordingOf(draft), earlier: this.earlierOf(draft) }));
  }

  merge(draft, into) {
    const parts = [this.earlierOf(into), this.earlierOf(draft)];
    const words = unique([...into.words, draft.name.trim(), ...draft.words]).filter(
      (word) => word && folded(word) !== folded(into.name),
    );
    const merged = { ...into, words, earlier: parts.every((ids) => ids.length) ? parts.flat() : [] };
    this.list = this.list.filter((other) => other !== draft).map((other) => (other === into ? merged : other));
  }

  // Earlier checks do not say which of the two they meant, so neither has them.
  split(draft, word) {
    const rest = { ...draft, words: draft.words.filter((other) => other !== word), earlier: [] };
    this.list = this.list.flatMap((other) => (other === draft ? [rest, draftOf({ name: word })] : [other]));
  }

  replace(draft, narrower) {
    const parts = narrower.map((one) => ({
      ...draftOf(one),
      ...(folded(one.name) === folded(draft.name) && { earlier: [] }),
    }));
    this.list = this.list.flatMap((other) => (other === draft ? parts : [other]));
  }

  drop(draft) {
    this.list = this.list.filter((other) => other !== draft);
  }
}
