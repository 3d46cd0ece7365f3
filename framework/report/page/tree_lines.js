// Draws the tree's heading and its lines: a name, then a cell for each run.

// With more runs than this, a cell has room for a glyph only.
const RUNS_WITH_WORDS = 5;

class TreeLines {
  constructor(report, outline, run) {
    this.runs = report.summary.runs;
    this.table = report.table;
    this.outline = outline;
    this.run = run;
    this.groupTallies = new Map();
  }

  cell(role, run, attributes, content) {
    return el(run === this.run ? 'div.cell.current' : 'div.cell', {role, ...attributes}, content);
  }

  heading() {
    return el('div.line.heading', {role: 'row'},
      el('div.name', {role: 'columnheader'}, 'Test'),
      this.runs.map(({name}, run) =>
        this.cell('columnheader', run, {title: name}, el('span', {}, name))));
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
    const title = `${this.runs[run].name}: ${words.join(', ') || 'notrun'}`;
    return this.cell('gridcell', run, {title}, problems > 0 ?
      statusMark(present[present.length - 1], plural(problems, 'problem')) :
      statusMark(present[0] || 'notrun', words[0]));
  }

  resultCell(row, run) {
    const status = this.table.status(row, run);
    const title = joinFacts(`${this.runs[run].name}: ${status}`, this.table.reason(row, run));
    return this.cell('gridcell', run, {title, 'data-run': run}, statusMark(status));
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

  nameCell(node, shape) {
    const {outline} = this;
    const foldable = outline.canUnfold(node);
    const cell = el('div.name', {role: 'gridcell'},
      el(foldable ? 'span.twisty' : 'span.no-twisty', {'aria-hidden': 'true'}),
      el('span.label', {title: shape.label}, shape.label),
      foldable && el('span.size.aside', {}, formatCount(outline.matchesIn(shape.first, shape.end))),
      node < 0 ? changeBadges(this.talliesOf(shape)[this.run]) : this.remarksOn(node));
    cell.style.setProperty('--depth', shape.depth);
    return cell;
  }

  line(index, {isCursor, isOpen}) {
    const {outline} = this;
    const node = outline.lines[index];
    const shape = outline.describe(node);
    const cells = node < 0 ?
      this.talliesOf(shape).map((tally, run) => this.groupCell(tally, run)) :
      this.runs.map((_, run) => this.resultCell(node, run));
    const line = el('div.line', {
      'id': `line-${index}`,
      'role': 'row',
      'data-line': index,
      'aria-rowindex': index + 2,
      'aria-level': shape.depth + 1,
      'aria-expanded': outline.canUnfold(node) && String(outline.isUnfolded(node)),
      'aria-selected': String(isOpen),
    }, this.nameCell(node, shape), cells);
    line.classList.toggle('group', node < 0);
    line.classList.toggle('cursor', isCursor);
    return line;
  }
}
