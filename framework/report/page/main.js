// Starts the page, and draws the view that the URL names.

// A view that only has to mark the open test as the state changes.
const plainView = (draw) => (report, run) => {
  const element = draw(report, run);
  const update = (state, openRow) => {
    for (const link of element.querySelectorAll('[data-row]')) {
      link.setAttribute('aria-current', Number(link.dataset.row) === openRow);
    }
  };
  return {element, update};
};

// Times and trends mean nothing across drivers, and a broken driver may have no run to show.
function viewsOf({runs, side_by_side: sideBySide}) {
  const views = new Map([['overview', plainView(sideBySide ? driversView : overviewView)]]);
  if (runs.length === 0) return views;
  views.set('tests', (report, run) => new TestsView(report, run));
  views.set('causes', plainView(causesView));
  if (!sideBySide) views.set('plots', plainView(plotsView));
  if (byId('accuracy')) views.set('accuracy', (report, run) => new AccuracyView(report, run));
  return views;
}

// The newest, or of drivers the first that has regressed.
function defaultRun({runs, site, side_by_side: sideBySide}) {
  if (!sideBySide) return runs.length - 1;
  const regressed = site.drivers.find(({state}) => state === 'regressed');
  return regressed ? runs.findIndex(({name}) => name === regressed.name) : 0;
}

class Page {
  constructor(summary) {
    this.report = {summary, table: null, details: new Details(summary.tests_a_chunk)};
    this.detail = new DetailPane();
    this.views = viewsOf(summary);
    this.tabs = new Map([...this.views.keys()].map((one) => [one, el('a', {}, capitalized(one))]));
    setChildren(byId('views'), [...this.tabs.values()]);
    if (summary.runs.length > 1) setChildren(byId('run-picker'), runPicker(summary));
    if (summary.driver) setChildren(byId('way-back'), wayBack(summary.driver));
  }

  viewIn(state) {
    return this.views.has(state.view) ? state.view : 'overview';
  }

  async loadTable() {
    if (byId('accuracy')) this.report.accuracy = new Accuracy(await unpack('accuracy'));
    this.report.table = new Table(this.report.summary, await unpack('table'));
  }

  drawHeader(view, run) {
    for (const [name, tab] of this.tabs) {
      tab.href = hrefWith({...NO_FILTER, ...NO_TEST, view: name});
      tab.setAttribute('aria-current', name === view ? 'page' : 'false');
    }
    for (const picker of byId('run-picker').querySelectorAll('select')) picker.value = run + 1;
    byId('run-picker').hidden =
      this.report.summary.side_by_side && ['overview', 'causes'].includes(view);
  }

  // A view outlives changes of filter and of open test, and so keeps its scrolling and focus.
  drawView(view, run) {
    const key = `${view} ${run} ${Boolean(this.report.table)}`;
    if (key === this.viewKey) return;
    this.viewKey = key;
    this.view = this.views.get(view)(this.report, run);
    setChildren(byId('view'), this.view.element).scrollTop = 0;
    // The link that led here may be gone, and the keys need something to scroll.
    if (document.activeElement === document.body) (byId('tree') || byId('view')).focus();
  }

  async draw() {
    const {summary, table} = this.report;
    const state = readState();
    const view = this.viewIn(state);
    const run = runIn(state.run, summary.runs, defaultRun(summary));
    this.drawHeader(view, run);
    if (!table && view !== 'overview') return;
    this.drawView(view, run);
    if (!table) return;
    const openRow = state.test === undefined ? -1 : table.find(state.test, state.subtest);
    this.view.update(state, openRow);
    const shown = runIn(state.in, summary.runs, run);
    if (!hasDetail(state)) return this.detail.close();
    await this.detail.open(state.test === undefined ?
      functionDetail(this.report, state, shown) : testDetail(this.report, openRow, shown));
  }

  // `data-shown` tells tests and benchmarks which state has been drawn.
  async follow() {
    const {hash} = location;
    await this.draw();
    if (hash === location.hash) document.body.dataset.shown = hash;
  }

  async onKey(event) {
    if (hasModifier(event)) return;
    if (event.key === 'Escape' && hasDetail(readState())) {
      event.preventDefault();
      go(NO_TEST);
    } else if (event.key === '/' && !event.target.matches('input') && this.views.has('tests')) {
      event.preventDefault();
      go({view: this.viewIn(readState()) === 'accuracy' ? 'accuracy' : 'tests', ...NO_TEST});
      await this.draw();
      byId('search').select();
      byId('search').focus();
    }
  }
}

// A report that is cut short, or a browser that is too old, must not look like an empty run.
function showFailure(error) {
  byId('view').prepend(el('p.notice', {role: 'alert'}, `This report cannot be shown: ${error}`));
}

async function start() {
  const summary = await loadSummary();
  document.title = joinFacts(summary.driver && summary.driver.name, summary.verdict.text, 'Shoat');
  document.body.append(hatchDefinitions());
  const page = new Page(summary);
  await page.draw();
  await page.loadTable();
  addEventListener('hashchange', () => page.follow().catch(showFailure));
  addEventListener('keydown', (event) => page.onKey(event));
  await page.follow();
}

addEventListener('DOMContentLoaded', () => start().catch(showFailure));
