// A tree with a column for each run: what clicks and keys do to it.

// Browsers ignore a page that changes its URL as fast as a held key repeats.
const FOLLOW_DELAY_MS = 100;

class Tree {
  // `opening` gives the changes to the state that open a node, or false for one that only folds.
  constructor(runs, run, {title, outline, lines: words, opening: openingOf}) {
    Object.assign(this, {outline, openingOf, cursor: 0, openNode: undefined});
    const lines = new TreeLines(runs, run, outline, words);
    this.scroller = new Scroller({
      'id': 'tree',
      'role': 'treegrid',
      'aria-label': title,
      'tabindex': 0,
      'click': (event) => this.onClick(event),
      'keydown': (event) => this.onKey(event),
    }, lines.heading(title), (index) => lines.line(index, {
      isCursor: index === this.cursor,
      isOpen: outline.lines[index] === this.openNode,
    }));
    this.element = this.scroller.element;
    this.element.style.setProperty('--runs', runs.length);
    this.element.classList.toggle('many-runs', runs.length > RUNS_WITH_WORDS);
    new ResizeObserver(() => this.onResize()).observe(this.element);
  }

  get node() {
    return this.outline.lines[this.cursor];
  }

  // Marks the node whose detail is open, or none for undefined.
  showOpen(node) {
    this.openNode = node;
    if (node !== undefined) this.outline.setUnfolded(this.outline.ancestorsOf(node), true);
    const line = node === undefined ? -1 : this.outline.lines.indexOf(node);
    this.moveTo(line >= 0 ? line : this.cursor);
  }

  // Less room must hide neither the open test nor the newest runs, which are on the right.
  onResize() {
    if (this.openNode !== undefined) this.scroller.reveal(this.cursor);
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
    const changes = this.openingOf(this.node, run);
    if (changes) go(changes);
    else this.toggle();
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
      const follows = this.element.isConnected && this.openNode !== undefined;
      const changes = follows && this.node !== undefined && this.openingOf(this.node);
      if (changes) go(changes, {replace: true});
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
