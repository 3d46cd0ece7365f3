// Draws a tree's heading and its lines: a name, then a cell for each run.

// With more runs than this, a cell has room for a glyph only.
const RUNS_WITH_WORDS = 5;

class TreeLines {
  // `words` has the name of a node from describe(), and its cell in a run from cell().
  constructor(runs, run, outline, words) {
    Object.assign(this, {runs, run, outline, words});
  }

  cell(role, run, {attributes, content}) {
    return el(run === this.run ? 'div.cell.current' : 'div.cell', {role, ...attributes}, content);
  }

  heading(title) {
    return el('div.line.heading', {role: 'row'},
      el('div.name', {role: 'columnheader'}, title),
      this.runs.map(({name}, run) => this.cell('columnheader', run,
        {attributes: {title: name}, content: el('span', {}, name)})));
  }

  line(index, {isCursor, isOpen}) {
    const {outline, words} = this;
    const node = outline.lines[index];
    const {depth, name, isGroup = false} = words.describe(node);
    const foldable = outline.canUnfold(node);
    const nameCell = el('div.name', {role: 'gridcell'},
      el(foldable ? 'span.twisty' : 'span.no-twisty', {'aria-hidden': 'true'}), name);
    nameCell.style.setProperty('--depth', depth);
    const line = el('div.line', {
      'id': `line-${index}`,
      'role': 'row',
      'data-line': index,
      'aria-rowindex': index + 2,
      'aria-level': depth + 1,
      'aria-expanded': foldable && String(outline.isUnfolded(node)),
      'aria-selected': String(isOpen),
    }, nameCell, this.runs.map((_, run) => this.cell('gridcell', run, words.cell(node, run))));
    line.classList.toggle('group', isGroup);
    line.classList.toggle('cursor', isCursor);
    return line;
  }
}
