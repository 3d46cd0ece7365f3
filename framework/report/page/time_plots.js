// The slowest tests and the builds that grew, as bars against the run before.

const TESTS_IN_A_PLOT = 12;
// Less than this is the noise of a busy machine.
const GROWTH = {factor: 1.25, ms: 50};

// The tests with the highest scores above zero.
function topTests(table, scoreOf) {
  const scores = Float64Array.from({length: table.testCount}, (_, test) => scoreOf(test) || 0);
  const lowest = scores.slice().sort()[Math.max(scores.length - TESTS_IN_A_PLOT, 0)];
  return [...scores.keys()].filter((test) => scores[test] > 0 && scores[test] >= lowest)
    .sort((left, right) => scores[right] - scores[left]).slice(0, TESTS_IN_A_PLOT);
}

const timeBar = (kind, share) => svg('rect', {class: kind, width: `${100 * share}%`});

function timeBars(table, tests, now, before) {
  const longest = Math.max(...tests.map((test) => now[test]));
  return el('ul', {}, tests.map((test) => el('li', {},
    el('a.finding', {'href': hrefWith(opening(table, table.firstRow[test])),
      'data-row': table.firstRow[test]},
    el('span.what', {}, testName(table.names[table.firstRow[test]])),
    el('span.transition', {},
      before[test] > 0 && el('span.before', {}, `${formatMs(before[test])} → `),
      formatMs(now[test])),
    svg('svg', {'class': 'time-bars', 'aria-hidden': 'true'},
      timeBar('now', now[test] / longest), timeBar('earlier', (before[test] || 0) / longest))))));
}

function barsNote(runs, run) {
  return run > 0 ? `The thick bar is ${runs[run].name}, the thin one ${runs[run - 1].name}.` : '';
}

function slowestCard({summary, table}, run) {
  const now = table.columns[run].ms;
  const tests = topTests(table, (test) => now[test]);
  return card('slowest', 'Slowest tests', tests.length === 0 ? notice('The run has no times.') : [
    timeBars(table, tests, now, run > 0 ? table.columns[run - 1].ms : []),
    el('p.note.aside', {}, barsNote(summary.runs, run)),
  ]);
}

function grownBuilds({summary, table}, run) {
  if (run === 0) return notice('There is no earlier run to compare with.');
  const [before, now] = [run - 1, run].map((index) => table.columns[index].buildMs);
  if (!now.some((ms, test) => ms > 0 && before[test] > 0)) {
    return notice('No test has a build time in both runs.');
  }
  const grew = (test) => before[test] > 0 &&
    now[test] >= Math.max(before[test] * GROWTH.factor, before[test] + GROWTH.ms);
  const tests = topTests(table, (test) => grew(test) ? now[test] - before[test] : 0);
  const rule = `by at least ${(GROWTH.factor - 1) * 100}% and ${GROWTH.ms} ms`;
  return tests.length === 0 ? notice(`No build grew ${rule}.`) : [
    timeBars(table, tests, now, before),
    el('p.note.aside', {}, `Builds that grew ${rule}. ${barsNote(summary.runs, run)}`),
  ];
}

function plotsView(report, run) {
  return el('div.sheet', {}, statusCard(report.summary), el('div.columns.even', {},
    slowestCard(report, run), card('grown', 'Build times that grew', grownBuilds(report, run))));
}
