// The tree of groups, tests and subtests: what clicks and keys do to it.

// Browsers ignore a page that changes its URL as fast as a held key repeats.
const FOLLOW_DELAY_MS = 100;

class Tree {
  constructor(report, run) {
    this.table = report.table;
    this.run = run;
    this.outline = new Outline(report.table);
    this.cursor = 0;
    this.openRow = -1;
    const lines = new TreeLines(report, this.outline, run);
    this.scroller = new Scroller({
      'id': 'tree',
      'role': 'treegrid',
      'aria-label': 'Tests',
      'tabindex': 0,
      'click': (event) => this.onClick(event),
      'keydown': (event) => this.onKey(event),
    }, lines.heading(), (index) => lines.line(index, {
      isCursor: index === this.cursor,
      isOpen: this.openRow >= 0 && this.outline.lines[index] === this.openRow,
    }));
    this.element = this.scroller.element;
    this.element.style.setProperty('--runs', report.summary.runs.length);
    this.element.classList.toggle('many-runs', report.summary.runs.length > RUNS_WITH_WORDS);
    new ResizeObserver(() => this.onResize()).observe(this.element);
  }

  get node() {
    return this.outline.lines[this.cursor];
  }

  // Returns the rows that match. They are drawn by showOpen().
  filter(filter) {
    const rows = selectRows(this.table, this.run, filter);
    this.outline.select(rows, isFiltering(filter));
    this.cursor = 0;
    return rows;
  }

  // Marks the row whose detail is open, or none for -1.
  showOpen(row) {
    this.openRow = row;
    if (row >= 0) this.outline.setUnfolded(this.outline.ancestorsOf(row), true);
    const line = row >= 0 ? this.outline.lines.indexOf(row) : -1;
    this.moveTo(line >= 0 ? line : this.cursor);
  }

  // Less room must hide neither the open test nor the newest runs, which are on the right.
  onResize() {
    if (this.openRow >= 0) this.scroller.reveal(this.cursor);
    const {offsetLeft, offsetWidth} = this.element.querySelector('.heading .current');
    this.element.scrollLeft = offsetLeft + offsetWidth - this.element.clientWidth;
  }

  moveTo(line) {
    const count = this.outline.lines.length;
    this.cursor = Math.max(Math.min(line, count - 1), 0);
    this.element.setAttribute('aria-rowcount', count + 1);
    this.element.setAttribute('aria-activedescendant', `line-${this.cursor}`);
    this.scroller.setCount(count);
    this.scroller.reveal(this.cursor);
  }

  unfold(unfolded) {
    this.outline.setUnfolded([this.node], unfolded);
    this.moveTo(this.cursor);
  }

  toggle() {
    this.unfold(!this.outline.isUnfolded(this.node));
  }

  activate(run) {
    if (this.node < 0) this.toggle();
    else go(opening(this.table, this.node, run));
  }

  onClick({target}) {
    const line = target.closest('[data-line]');
    if (!line) return;
    const cell = target.closest('[data-run]');
    this.moveTo(Number(line.dataset.line));
    if (target.matches('.twisty')) this.toggle();
    else this.activate(cell ? Number(cell.dataset.run) : undefined);
  }

  stepIn() {
    if (!this.outline.canUnfold(this.node)) return;
    if (this.outline.isUnfolded(this.node)) this.walkTo(this.cursor + 1);
    else this.unfold(true);
  }

  stepOut() {
    const {outline, node} = this;
    const parent = outline.ancestorsOf(node).pop();
    if (outline.canUnfold(node) && outline.isUnfolded(node)) this.unfold(false);
    else if (parent !== undefined) this.walkTo(outline.lines.indexOf(parent));
  }

  // An open detail follows the cursor.
  walkTo(line) {
    this.moveTo(line);
    clearTimeout(this.following);
    this.following = setTimeout(() => {
      if (this.element.isConnected && this.openRow >= 0 && this.node >= 0) {
        go(opening(this.table, this.node), {replace: true});
      }
    }, FOLLOW_DELAY_MS);
  }

  onKey(event) {
    const action = {
      'ArrowDown': () => this.walkTo(this.cursor + 1),
      'ArrowUp': () => this.walkTo(this.cursor - 1),
      'PageDown': () => this.walkTo(this.cursor + this.scroller.linesInView),
      'PageUp': () => this.walkTo(this.cursor - this.scroller.linesInView),
      'Home': () => this.walkTo(0),
      'End': () => this.walkTo(Infinity),
      'ArrowRight': () => this.stepIn(),
      'ArrowLeft': () => this.stepOut(),
      'Enter': () => this.activate(),
      ' ': () => this.toggle(),
    }[event.key];
    if (!action || this.node === undefined || hasModifier(event)) return;
    event.preventDefault();
    action();
  }
}
