// The first screen: the verdict, the runs, and what changed.

// How many causes a card lists, and how many lines under each.
const ROOMY = {causes: 6, lines: 4};
const TIGHT = {causes: 3, lines: 1};
const LINES_IN_A_CHANGE = 4;

const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

function listByCause(table, run, filter, room = ROOMY) {
  const causes = causesOf(table, run, selectRows(table, run, filter));
  const limit = causes.length === 1 ? ROOMY.lines : room.lines;
  const hidden = causes.length - room.causes;
  return [
    causes.slice(0, room.causes).map((cause) => causeBlock(table, run, cause, filter, {limit})),
    hidden > 0 && moreLink(filter, `Show all, with ${plural(hidden, 'more cause')}`),
  ];
}

const listTightly = (table, run, filter) => listByCause(table, run, filter, TIGHT);

function listByTest(table, run, filter) {
  const rows = selectRows(table, run, filter);
  return findingList(table, run, rows, filter, {limit: LINES_IN_A_CHANGE, withReasons: true});
}

function findingsCard(id, look, title, count, filter, content) {
  const heading = [glyph(look), title, el('span.number', {}, formatCount(count))];
  if (!count) return el('section.card.empty', {id}, el('h2', {}, heading));
  return card(id, el('a', {href: treeHref(filter)}, heading), content());
}

function changeCard({summary, table}, run, change, list) {
  const look = CHANGE_LOOKS[change];
  const count = changeCount(summary.runs[run], change);
  return findingsCard(change.replace(' ', '-'), look, capitalized(look.many), count, {change},
    () => list(table, run, {change}));
}

function problemsCard({summary, table}, run) {
  const count = problemCount(summary.runs[run].counts);
  const filter = {status: PROBLEMS.join()};
  return findingsCard('problems', STATUS_LOOKS.fail, 'All problems', count, filter,
    () => listByCause(table, run, filter));
}

function findingColumns(report, run) {
  const has = (change) => changeCount(report.summary.runs[run], change) > 0;
  const compared = run > 0;
  return el('div.columns', {},
    el('div', {},
      compared && changeCard(report, run, 'regression', listByCause),
      has('new problem') && changeCard(report, run, 'new problem', listByCause),
      !has('regression') && !has('new problem') && problemsCard(report, run)),
    el('div', {},
      compared && changeCard(report, run, 'lost coverage', listTightly),
      changeCard(report, run, 'flake', listByTest),
      compared && changeCard(report, run, 'fix', listByTest),
      has('unexpected') && changeCard(report, run, 'unexpected', listByTest)));
}

// The verdict is about the newest run, so it must not stand over the findings of another.
function headline({runs, verdict}, run) {
  if (run === runs.length - 1) return verdictBanner(verdict);
  const against = run > 0 ? ` against ${runs[run - 1].name}` : '';
  return el('div.verdict.quiet', {}, el('h1', {}, `An earlier run: ${runs[run].name}${against}`),
    el('a', {href: hrefWith({run: undefined})}, 'Go to the newest'));
}

// Drawn once before the table is unpacked, and again after.
function overviewView(report, run) {
  return el('div.sheet', {},
    headline(report.summary, run),
    runList(report.summary.runs, run),
    report.table ? findingColumns(report, run) : notice('Unpacking the results…'));
}
