// The tree of groups, tests and subtests, under its filters.

function describeMatches({testOf}, rows) {
  const tests = rows.filter((row, i) => i === 0 || testOf[row] !== testOf[rows[i - 1]]).length;
  const within = tests < rows.length ? ` in ${plural(tests, 'test')}` : '';
  return plural(rows.length, 'match', 'matches') + within;
}

function testChips(tally) {
  return {
    Status: Object.entries(STATUS_LOOKS).map(([value, look]) =>
      ({key: 'status', value, look, text: value, count: tally.counts[value] || 0})),
    Change: Object.entries(CHANGE_LOOKS).map(([value, look]) =>
      ({key: 'change', value, look, text: look.many, count: changeCount(tally, value)})),
  };
}

class TestsView {
  constructor(report, run) {
    const {table} = report;
    const outline = new Outline(table);
    this.tree = new Tree(report.summary.runs, run, {
      title: 'Test',
      outline,
      lines: new TestLines(report, outline, run),
      opening: (node, shown) => node >= 0 && opening(table, node, shown),
    });
    this.filters = new Filters(this.tree, testChips(runTally(report, run)), (state) => {
      const rows = selectRows(table, run, state);
      outline.select(rows, isFiltering(state));
      return isFiltering(state) && describeMatches(table, rows);
    });
    this.element = el('div.tests', {}, this.filters.element, this.tree.element, keyHelp());
  }

  update(state, openRow) {
    this.filters.update(state);
    this.tree.showOpen(openRow < 0 ? undefined : openRow);
  }
}
