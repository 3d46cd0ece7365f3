// The search box and the chips over a tree, and the keys under it.

function toggleFilter(key, value) {
  const values = new Set(listIn(readState()[key]));
  if (!values.delete(value)) values.add(value);
  go({[key]: [...values].join() || undefined});
}

function keyHelp() {
  return el('p.keys.aside', {}, [['/', 'search'], ['↑ ↓', 'move'], ['← →', 'fold'],
    ['Enter', 'open'], ['Esc', 'close']].map(([key, effect]) => [el('kbd', {}, key), effect]));
}

class Filters {
  // `chipRows` has lists of chips by their labels. `select` filters the tree's outline by a state,
  // and says how much is left.
  constructor(tree, chipRows, select) {
    this.tree = tree;
    this.select = select;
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
    this.element = el('div.filters', {},
      el('div.search', {}, this.search, this.matches, this.clear),
      el('div.chip-rows', {}, Object.entries(chipRows).map(([label, chips]) =>
        el('div.chips', {'role': 'group', 'aria-label': label}, chips.map(this.chip, this)))),
      this.cause);
  }

  chip({key, value, look, text, count}) {
    const click = () => toggleFilter(key, value);
    const button = el('button.chip', {[`data-${key}`]: value, click},
      mark(look, text), el('span.aside', {}, formatCount(count)));
    this.chips.push({key, value, count, button});
    return button;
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

  show(state) {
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
    const matches = this.select(state);
    this.tree.cursor = 0;
    this.matches.textContent = isFiltering(state) ? matches : '';
  }

  // The tree is drawn by its showOpen().
  update(state) {
    const filter = JSON.stringify(Object.keys(NO_FILTER).map((key) => state[key]));
    if (filter !== this.shownFilter) this.show(state);
    this.shownFilter = filter;
  }
}
