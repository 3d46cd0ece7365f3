// What the lines of the tree of tests say.

class TestLines {
  constructor(report, outline, run) {
    this.runs = report.summary.runs;
    this.table = report.table;
    this.outline = outline;
    this.run = run;
    this.groupTallies = new Map();
  }

  // A group can span a million rows, and is drawn again at each step of scrolling.
  talliesOf(group) {
    if (!this.groupTallies.has(group)) {
      this.groupTallies.set(group,
        this.runs.map((_, run) => this.table.tally(group.first, group.end, run)));
    }
    return this.groupTallies.get(group);
  }

  // The problems, under the glyph of the worst. Without any, the passes or else the skips.
  groupCell({counts}, run) {
    const present = statusesIn(counts);
    const words = present.map((status) => countedStatus(counts, status));
    const problems = problemCount(counts);
    return {
      attributes: {title: `${this.runs[run].name}: ${words.join(', ') || 'notrun'}`},
      content: problems > 0 ?
        statusMark(present[present.length - 1], plural(problems, 'problem')) :
        statusMark(present[0] || 'notrun', words[0]),
    };
  }

  cell(node, run) {
    if (node < 0) return this.groupCell(this.talliesOf(this.outline.describe(node))[run], run);
    const status = this.table.status(node, run);
    const title = joinFacts(`${this.runs[run].name}: ${status}`, this.table.reason(node, run));
    return {attributes: {title, 'data-run': run}, content: statusMark(status)};
  }

  // A folded test speaks for its subtests. An unfolded one does not repeat them.
  remarksOn(row) {
    const {outline, table, run} = this;
    const unfolded = outline.canUnfold(row) && outline.isUnfolded(row);
    const end = unfolded ? row + 1 : table.endOf(row);
    const hasOwnReason = !unfolded || table.columns[run].flags[row] & FLAG.counts;
    return [
      changeBadges(table.tally(row, end, run), {counted: end > row + 1}),
      hasOwnReason ? el('span.reason.aside', {}, table.reason(row, run)) : null,
    ];
  }

  describe(node) {
    const {outline} = this;
    const shape = outline.describe(node);
    return {
      depth: shape.depth,
      isGroup: node < 0,
      name: [
        el('span.label', {title: shape.label}, shape.label),
        outline.canUnfold(node) &&
          el('span.size.aside', {}, formatCount(outline.matchesIn(shape.first, shape.end))),
        node < 0 ? changeBadges(this.talliesOf(shape)[this.run]) : this.remarksOn(node),
      ],
    };
  }
}
