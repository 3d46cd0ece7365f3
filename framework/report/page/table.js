// Every result of every run, in typed arrays. A row is a test, or one of the subtests after it.

const FLAG = {counts: 1, flake: 2, unexpected: 4};

function digitsOf(text) {
  const digits = new TextEncoder().encode(text);
  for (let i = 0; i < digits.length; i++) digits[i] -= 48;
  return digits;
}

// One run. `reason` and `cause` are indexes into the table's texts.
class Column {
  constructor({status = '', change = '', flags = '', notes = [], ms = [], build_ms: buildMs = []}) {
    this.status = digitsOf(status);
    this.change = change ? digitsOf(change) : new Uint8Array(status.length);
    this.flags = digitsOf(flags);
    this.ms = Float64Array.from(ms);
    this.buildMs = Float64Array.from(buildMs);
    this.reason = new Uint32Array(status.length);
    this.cause = new Uint32Array(status.length);
    for (let i = 0; i < notes.length; i += 3) {
      const row = notes[i];
      this.reason[row] = notes[i + 1];
      // A skip has no cause, and is grouped by its reason.
      this.cause[row] = notes[i + 2] || (this.flags[row] & FLAG.counts ? notes[i + 1] : 0);
    }
  }
}

class Table {
  constructor(summary, {names = [], subtests = [], texts = [''], columns, history = []}) {
    this.sideBySide = summary.side_by_side;
    this.histories = historiesIn(history, summary.timeline);
    this.statuses = summary.statuses;
    this.changes = summary.changes;
    this.names = names;
    this.texts = texts;
    this.columns = columns.map((column) => new Column(column));
    this.testCount = subtests.length;
    // The rows of test T are firstRow[T] up to, but without, firstRow[T + 1].
    this.firstRow = new Uint32Array(this.testCount + 1);
    this.testOf = new Uint32Array(names.length);
    subtests.forEach((count, test) => {
      this.firstRow[test + 1] = this.firstRow[test] + 1 + count;
      this.testOf.fill(test, this.firstRow[test], this.firstRow[test + 1]);
    });
  }

  testRow(row) {
    return this.firstRow[this.testOf[row]];
  }

  isSubtest(row) {
    return this.testRow(row) !== row;
  }

  // The row after this one and its subtests.
  endOf(row) {
    return this.isSubtest(row) ? row + 1 : this.firstRow[this.testOf[row] + 1];
  }

  status(row, run) {
    return this.statuses[this.columns[run].status[row]];
  }

  reason(row, run) {
    return this.texts[this.columns[run].reason[row]];
  }

  // Only the newest run has histories, and only of rows that are bad or have been flaky.
  history(row, run) {
    return run === this.columns.length - 1 && this.histories.get(row);
  }

  // -1 when there is no such row. Without a subtest, the test's own.
  find(test, subtest) {
    const row = this.firstRow.find((first) => this.names[first] === test);
    if (row === undefined) return -1;
    if (subtest === undefined) return row;
    const offset = this.names.slice(row + 1, this.endOf(row)).indexOf(subtest);
    return offset < 0 ? -1 : row + 1 + offset;
  }

  // The tests in a range of rows that are flaky, or that changed only because they were before.
  flakyTests(first, end, run) {
    const {change, flags} = this.columns[run];
    const byLuck = this.changes.indexOf('flake');
    const tests = new Set();
    for (let row = first; row < end; row++) {
      if (flags[row] & FLAG.flake || change[row] === byLuck) tests.add(this.testOf[row]);
    }
    return tests.size;
  }

  // The statuses and changes in a range of rows, in the form that a run has in the summary.
  tally(first, end, run) {
    const {status, change, flags} = this.columns[run];
    const counts = new Uint32Array(this.statuses.length);
    const changes = new Uint32Array(this.changes.length);
    for (let row = first; row < end; row++) {
      if (flags[row] & FLAG.counts) counts[status[row]]++;
      changes[change[row]]++;
    }
    const flakes = this.flakyTests(first, end, run);
    const named = (names, numbers) => Object.fromEntries(names.map((n, i) => [n, numbers[i]]));
    return {counts: named(this.statuses, counts), changes: named(this.changes, changes), flakes};
  }

  get lowerCaseNames() {
    if (!this.lowered) this.lowered = this.names.map((name) => name.toLowerCase());
    return this.lowered;
  }
}
