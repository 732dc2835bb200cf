// Turns the director's decisions into changes, and says what became of each.
/* global causeOf, flagNames, isSameEdit, NoteDialog, say, takeName, text, UndoStack */
/* exported Editing */

class Editing {
  /** For this long after a take turns out to have changed, a decision is about what it was. */
  static #NOTICE_MS = 1500;

  #undoable = new UndoStack();
  #notes = new NoteDialog();
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const { catalog, outbox } = parts;
    outbox.saved.on(({ change, answer }) => {
      this.#undoable.answer(change, answer);
      catalog.edited(change.take, answer);
      say(Editing.#outcome(change, answer));
    });
    outbox.refused.on((change) => {
      this.#undoable.answer(change);
      const cause = causeOf(change.refusal);
      say(text("unsaved.one", { name: takeName(change.take), cause }), true);
    });
  }

  /**
   * @param {Take} take
   * @param {Edit} edit
   * @param {number} begun When the director began the note or the recording.
   */
  submit({ key, rev, outdated }, edit, begun = performance.now()) {
    const isUnseen = outdated && outdated.at > begun - Editing.#NOTICE_MS;
    this.#send(key, isUnseen ? outdated.rev : rev, edit);
  }

  /** @param {"approved" | null} verdict */
  decide(verdict, acceptStale = false) {
    const { take, number: read } = this.#parts.cursor;
    if (!take) return;
    // Easily done on the way down the list, and nothing is lost by it.
    if (take.status === "missing" && !read && this.#parts.outbox.of(take.key).length === 0)
      return say(text("refusal.missing-take"), true);
    this.submit(take, { kind: "verdict", verdict, read, accept_stale: acceptStale });
  }

  reject() {
    const { cursor, outbox, player } = this.#parts;
    const { take, number: read } = cursor;
    if (!take) return;
    player.stop();
    const begun = performance.now();
    let earlier = (read ? cursor.read : take)?.comment ?? "";
    for (const { edit } of outbox.of(take.key))
      if (edit.kind === "verdict" && edit.read === read) earlier = edit.note ?? earlier;
    this.#notes.ask(takeName(take.key, read), earlier, (note) =>
      this.submit(take, { kind: "verdict", verdict: "rejected", note, read }, begun),
    );
  }

  /** @param {number} [read] */
  select(read = this.#parts.cursor.number ?? this.#parts.cursor.read?.number) {
    const { cursor } = this.#parts;
    if (!cursor.take || read === undefined) return;
    cursor.move(cursor.take, { read });
    this.submit(cursor.take, { kind: "select", read });
  }

  resetTrim() {
    const { take, read } = this.#parts.cursor;
    if (take && read) this.submit(take, { kind: "trim", read: read.number, trim: null });
  }

  /** Gives the key of the take that goes back. */
  undo() {
    const { catalog, outbox } = this.#parts;
    const step = this.#undoable.pop();
    say(step ? "" : text("undo.nothing"));
    if (!step) return undefined;
    const rev = catalog.takes.get(step.take)?.rev ?? "";
    outbox.add(step.take, rev, { kind: "undo", of: step.id, undo: step.undo, deed: step.deed });
    return step.take;
  }

  /**
   * Makes a refused change to the take as it is now.
   * @param {Change} change
   */
  retry(change) {
    const { catalog, outbox } = this.#parts;
    this.#send(change.take, catalog.takes.get(change.take)?.rev ?? change.rev, change.edit);
    outbox.remove(change);
  }

  /**
   * @param {string} key
   * @param {string} rev
   * @param {Edit} edit
   */
  #send(key, rev, edit) {
    const { outbox } = this.#parts;
    // A double press is one decision, and one undo takes it back.
    const last = outbox.waiting.at(-1);
    if (last?.take === key && isSameEdit(last.edit, edit)) return;
    // A run of nudges is sent as one, unless the last is already on its way.
    const isQueued = last?.take === key && last !== outbox.waiting[0];
    if (
      isQueued &&
      last.edit.kind === "trim" &&
      edit.kind === "trim" &&
      last.edit.read === edit.read
    ) {
      this.#undoable.answer(last);
      outbox.remove(last);
      rev = last.rev;
    }
    // An earlier "Saved" must not pass for this change's.
    say("");
    this.#undoable.push(outbox.add(key, rev, edit));
  }

  /**
   * @param {Change} change
   * @param {Changed} answer
   */
  static #outcome({ take: key, edit }, { take, reads }) {
    if (edit.kind === "undo") return Editing.#undone(key, edit.deed, reads);
    const read = "read" in edit ? reads.find((x) => x.number === edit.read) : undefined;
    const name = takeName(key, reads.length > 1 ? read?.number : undefined);
    const status = text(`status.${(read ?? take).status}`);
    if (edit.kind === "verdict" && read && !read.selected)
      return text("saved.unselected", { name, status });
    const latest = reads.at(-1);
    if (edit.kind === "record" && latest?.rules.length) {
      const flags = flagNames(latest).join(text("comma"));
      return text(latest.selected ? "saved.flagged" : "saved.aside", { name, flags });
    }
    return text(`saved.${edit.kind}`, { name, status });
  }

  /**
   * @param {string} key
   * @param {Deed | undefined} deed
   * @param {Read[]} reads As the undo has left them.
   */
  static #undone(key, deed, reads) {
    const read = reads.find((x) => x.number === deed?.read);
    if (!deed || !read || deed.kind === "undo") return text("undone", { name: takeName(key) });
    const { number, trim, seconds } = read;
    if (deed.kind === "record") return text("undone.record", { name: takeName(key), number });
    const name = takeName(key, reads.length > 1 ? number : undefined);
    if (deed.kind === "select") {
      const number = reads.find((x) => x.selected)?.number;
      return number ? text("undone.select", { name, number }) : text("undone.onlySelect", { name });
    }
    if (deed.kind === "trim") {
      const [start, end] = [trim?.start ?? 0, trim?.end ?? seconds ?? 0].map((x) => x.toFixed(2));
      return text("undone.trim", { name, start, end });
    }
    return text(`undone.${deed.kind}`, { name, status: text(`status.${read.status}`) });
  }
}
