// The pane that explains one test or subtest in one run.

const SUBTESTS_IN_DETAIL = 12;

function runTabs({summary, table}, row, shown) {
  if (summary.runs.length === 1) return null;
  const brief = summary.runs.length > RUNS_WITH_WORDS;
  return el(brief ? 'nav.history.many-runs' : 'nav.history', {'aria-label': 'In each run'},
    summary.runs.map(({name}, run) => el('a', {
      'href': hrefWith(opening(table, row, run)),
      'title': `${name}: ${table.status(row, run)}`,
      'aria-current': run === shown && 'true',
    }, el('span.words.aside', {}, name), statusMark(table.status(row, run)))));
}

function detailHeading(table, row, run) {
  if (row < 0) return el('h2', {}, 'Not found');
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

// A subtest is shown together with the build and the output of its test.
async function detailBody(report, row, run) {
  const {table, details} = report;
  const index = table.testOf[row];
  const [own, test] = await Promise.all(
    [row, table.testRow(row)].map((one) => details.of(index, one, run)));
  const builds = test.builds || [];
  const errors = [...new Set([...own.errors || [], ...test.errors || []])];
  const mismatches = own.mismatches || [];
  const unexplained = PROBLEMS.includes(table.status(row, run)) && mismatches.length === 0;
  return [
    runTabs(report, row, run),
    outcomeBox(report, row, run, own.expected, test.flake),
    logPart('notes', 'Dropped or not checked', (test.notes || []).join('\n'), true),
    sameCauseLink(table, row, run),
    errorsPart(errors),
    builds.filter(({built}) => !built).map(buildPart),
    mismatches.map(mismatchPart),
    logPart('last-output', 'The last that it printed', own.output, true),
    subtestsPart(table, row, run),
    commandPart(own.command || test.command),
    listingPart(own),
    builds.filter(({built}) => built).map(buildPart),
    outputParts(test, unexplained && !own.output),
    (test.other_attempts || []).map(attemptPart),
    timesLine(table.columns[run].ms[index], test),
  ];
}

class DetailPane {
  constructor(report) {
    this.report = report;
    this.element = byId('detail');
    this.requests = 0;
  }

  // A row of -1 is a test that the URL names and the report lacks.
  async open(row, run) {
    const request = ++this.requests;
    if (this.element.hidden || !this.element.contains(document.activeElement)) {
      this.opener = document.activeElement;
    }
    const body = row < 0 ? notice('The report has no test of this name.') :
      await detailBody(this.report, row, run);
    if (request !== this.requests) return;
    this.show(detailHeading(this.report.table, row, run), body);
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
