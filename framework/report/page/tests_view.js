// The search box and the filters, over the tree.

function toggleFilter(key, value) {
  const values = new Set(listIn(readState()[key]));
  if (!values.delete(value)) values.add(value);
  go({[key]: [...values].join() || undefined});
}

function describeMatches({testOf}, rows) {
  const tests = rows.filter((row, i) => i === 0 || testOf[row] !== testOf[rows[i - 1]]).length;
  const within = tests < rows.length ? ` in ${plural(tests, 'test')}` : '';
  return plural(rows.length, 'match', 'matches') + within;
}

class TestsView {
  constructor(report, run) {
    this.tree = new Tree(report, run);
    this.search = el('input', {
      'id': 'search',
      'type': 'search',
      'placeholder': 'Search names',
      'aria-label': 'Search names',
      'autocomplete': 'off',
      'autocapitalize': 'off',
      'spellcheck': 'false',
      // A search is one step of the history, not one for each letter.
      'input': () => go({q: this.search.value || undefined}, {replace: Boolean(readState().q)}),
      'keydown': (event) => this.onSearchKey(event),
    });
    this.chips = [];
    this.matches = el('span.aside', {id: 'matches', role: 'status'});
    this.clear = el('button', {id: 'clear', click: () => this.clearFilters()}, 'Clear');
    this.cause = el('div.chips');
    this.element = el('div.tests', {},
      el('div.filters', {},
        el('div.search', {}, this.search, this.matches, this.clear),
        this.chipRows(runTally(report, run)), this.cause),
      this.tree.element,
      el('p.keys.aside', {}, [['/', 'search'], ['↑ ↓', 'move'], ['← →', 'fold'], ['Enter', 'open'],
        ['Esc', 'close']].map(([key, effect]) => [el('kbd', {}, key), effect])));
  }

  chip(key, value, look, text, count) {
    const click = () => toggleFilter(key, value);
    const button = el('button.chip', {[`data-${key}`]: value, click},
      mark(look, text), el('span.aside', {}, formatCount(count)));
    this.chips.push({key, value, count, button});
    return button;
  }

  chipRows(run) {
    const row = (label, chips) => el('div.chips', {'role': 'group', 'aria-label': label}, chips);
    return el('div.chip-rows', {},
      row('Status', Object.entries(STATUS_LOOKS).map(([status, look]) =>
        this.chip('status', status, look, status, run.counts[status] || 0))),
      row('Change', Object.entries(CHANGE_LOOKS).map(([change, look]) =>
        this.chip('change', change, look, look.many, changeCount(run, change)))));
  }

  onSearchKey(event) {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    this.tree.element.focus();
  }

  clearFilters() {
    go(NO_FILTER);
    this.tree.element.focus();
  }

  showFilter(state) {
    if (this.search.value !== (state.q || '')) this.search.value = state.q || '';
    for (const {key, value, count, button} of this.chips) {
      const pressed = listIn(state[key]).includes(value);
      button.setAttribute('aria-pressed', pressed);
      button.hidden = count === 0 && !pressed;
    }
    setChildren(this.cause, state.cause !== undefined && el('button.chip',
      {'aria-pressed': 'true', 'click': () => go({cause: undefined})},
      el('span.cause-text', {}, `Cause: ${state.cause || 'none given'}`)));
    this.clear.hidden = !isFiltering(state);
    const rows = this.tree.filter(state);
    this.matches.textContent = isFiltering(state) ? describeMatches(this.tree.table, rows) : '';
  }

  update(state, openRow) {
    const filter = JSON.stringify(Object.keys(NO_FILTER).map((key) => state[key]));
    if (filter !== this.shownFilter) this.showFilter(state);
    this.shownFilter = filter;
    this.tree.showOpen(openRow);
  }
}
