// The pane that explains one test, subtest or function in one run.

const SUBTESTS_IN_DETAIL = 12;

// `tabOf` gives the changes to the state, the title and the content of a run's tab.
function runTabs(runs, shown, tabOf) {
  if (runs.length === 1) return null;
  const brief = runs.length > RUNS_WITH_WORDS;
  return el(brief ? 'nav.history.many-runs' : 'nav.history', {'aria-label': 'In each run'},
    runs.map(({name}, run) => {
      const {changes, title, content} = tabOf(run);
      return el('a', {
        'href': hrefWith(changes),
        'title': `${name}: ${title}`,
        'aria-current': run === shown && 'true',
      }, el('span.words.aside', {}, name), content);
    }));
}

function statusHistory({summary, table}, row, shown) {
  return runTabs(summary.runs, shown, (run) => ({
    changes: opening(table, row, run),
    title: table.status(row, run),
    content: statusMark(table.status(row, run)),
  }));
}

function detailHeading(table, row, run) {
  const name = testName(table.names[table.testRow(row)]);
  if (!table.isSubtest(row)) return el('h2', {}, name);
  return [
    el('a.parent', {href: hrefWith(opening(table, table.testRow(row), run))}, name),
    el('h2', {}, table.names[row]),
  ];
}

// The details of a subtest that is no problem are not kept, so `expected` may be missing.
function baselineRemark(table, row, run, expected) {
  if (expected) return `The baseline expects ${expected}.`;
  const flags = table.columns[run].flags[row];
  const status = table.status(row, run);
  if (!(flags & FLAG.counts)) return null;
  if (PROBLEMS.includes(status) && status !== 'warn') {
    return flags & (FLAG.unexpected | FLAG.flake) ? null : 'This is as expected.';
  }
  return flags & FLAG.unexpected ? 'The baseline expects another status.' : null;
}

function outcomeBox({summary, table}, row, run, expected, flake) {
  const reason = table.reason(row, run);
  const remark = baselineRemark(table, row, run, expected);
  const isLeaf = table.endOf(row) === row + 1;
  return el(`div.outcome.${STATUS_LOOKS[table.status(row, run)].tone}`, {},
    el('div.outcome-line', {}, transition(table, row, run),
      el('span.aside', {}, `in ${summary.runs[run].name}`),
      changeBadges(table.tally(row, table.endOf(row), run), {counted: !isLeaf})),
    reason ? el('p.reason', {}, reason) : null,
    remark && el('p', {}, remark),
    flake ? el('p', {}, `Flaky: ${flake}`) : null);
}

function sameCauseLink(table, row, run) {
  const {cause} = table.columns[run];
  if (cause[row] === 0) return null;
  const filter = {run: run + 1, cause: table.texts[cause[row]]};
  const others = selectRows(table, run, filter).length - 1;
  return others > 0 && moreLink(filter, `${plural(others, 'other result')} with this cause`);
}

// The worst come first, and among equals those that changed.
function subtestsPart(table, row, run) {
  const {status, change} = table.columns[run];
  const rows = Array.from({length: table.endOf(row) - row - 1}, (_, i) => row + 1 + i)
    .sort((left, right) => status[right] - status[left] || change[right] - change[left]);
  if (rows.length === 0) return null;
  const lines = rows.slice(0, SUBTESTS_IN_DETAIL).map((subtest) =>
    el('li', {}, el('a.finding', {href: hrefWith(opening(table, subtest, run))},
      el('span.what', {}, table.names[subtest]), transition(table, subtest, run))));
  return part('subtests', plural(rows.length, 'subtest'), el('ul', {}, lines),
    rows.length > lines.length && moreLink({q: `${table.names[row]}@`}, 'Show all in the tree'));
}

// A subtest is shown with its own failed build. Those of its test concern it only where the whole
// file failed, and not where the test has many.
function buildsOf(isSubtest, own, test) {
  if (!isSubtest) return test.builds || [];
  return own.builds ||
    (test.builds || []).filter(({built}) => built ? !test.builds_remark : test.errors);
}

// A subtest is shown together with the build and the output of its test.
async function detailBody(report, row, run) {
  const {table, details} = report;
  const index = table.testOf[row];
  const [own, test] = await Promise.all(
    [row, table.testRow(row)].map((one) => details.of(index, one, run)));
  const builds = buildsOf(table.isSubtest(row), own, test);
  const errors = [...new Set([...own.errors || [], ...test.errors || []])];
  const mismatches = own.mismatches || [];
  const unexplained = PROBLEMS.includes(table.status(row, run)) && mismatches.length === 0;
  return [
    statusHistory(report, row, run),
    outcomeBox(report, row, run, own.expected, test.flake),
    historyPart(table.history(row, run)),
    table.sideBySide && historyLink(report, row, run),
    logPart('notes', 'Dropped or not checked', (test.notes || []).join('\n'), true),
    sameCauseLink(table, row, run),
    errorsPart(errors),
    builds.filter(({built}) => !built).map(buildPart),
    await accuracyParts(report, row, run),
    mismatches.map(mismatchPart),
    logPart('last-output', 'The last that it printed', own.output, true),
    subtestsPart(table, row, run),
    commandPart(own.command || test.command),
    listingPart(own),
    builds.filter(({built}) => built).map(buildPart),
    outputParts(test, unexplained && !own.output && !own.builds),
    (test.other_attempts || []).map(attemptPart),
    timesLine(table.columns[run].ms[index], test),
  ];
}

const notFound = (what) =>
  ({heading: el('h2', {}, 'Not found'), body: notice(`The report has no ${what} of this name.`)});

// A row of -1 is a test that the URL names and the report lacks.
async function testDetail(report, row, run) {
  if (row < 0) return notFound('test');
  return {heading: detailHeading(report.table, row, run), body: await detailBody(report, row, run)};
}

class DetailPane {
  constructor() {
    this.element = byId('detail');
    this.requests = 0;
  }

  // `content` is a promise of a heading and a body.
  async open(content) {
    const request = ++this.requests;
    if (this.element.hidden || !this.element.contains(document.activeElement)) {
      this.opener = document.activeElement;
    }
    const {heading, body} = await content;
    if (request === this.requests) this.show(heading, body);
  }

  show(heading, body) {
    const close = el('button', {'id': 'close', 'aria-label': 'Close', 'click': () => go(NO_TEST)});
    setChildren(this.element,
      el('header', {}, el('div', {}, heading), close), el('div.body', {}, body));
    this.element.hidden = false;
    this.element.scrollTop = 0;
    const covers = getComputedStyle(this.element).position === 'fixed';
    document.body.classList.add('with-detail');
    // The view has just become narrower, which moves its lines.
    const current = byId('view').querySelector('[aria-current=true]');
    if (current && !covers) current.scrollIntoView({block: 'nearest'});
    // The reader goes on searching or walking the tree, unless the pane covers it.
    if (covers || !document.activeElement.closest('.tests')) this.element.focus();
  }

  close() {
    this.requests++;
    if (this.element.hidden) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = true;
    document.body.classList.remove('with-detail');
    if (hadFocus) this.opener.focus();
  }
}
