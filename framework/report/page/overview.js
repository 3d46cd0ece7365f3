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

const countedHeading = (look, title, count) =>
  [glyph(look), title, el('span.number', {}, formatCount(count))];

function findingsCard(id, look, title, count, href, content) {
  const heading = countedHeading(look, title, count);
  if (!count) return el('section.card.empty', {id}, el('h2', {}, heading));
  return card(id, el('a', {href}, heading), content());
}

function changeCard(table, run, change, count, list) {
  const look = CHANGE_LOOKS[change];
  return findingsCard(change.replace(' ', '-'), look, capitalized(look.many), count,
    treeHref({change}), () => list(table, run, {change}));
}

function problemsCard({summary, table}, run) {
  const count = problemCount(summary.runs[run].counts);
  const filter = {status: PROBLEMS.join()};
  return findingsCard('problems', STATUS_LOOKS.fail, 'All problems', count, treeHref(filter),
    () => listByCause(table, run, filter));
}

function findingColumns(report, run) {
  const tally = runTally(report, run);
  const has = (change) => changeCount(tally, change) > 0;
  const cardOf = (change, list) =>
    changeCard(report.table, run, change, changeCount(tally, change), list);
  const compared = run > 0;
  return el('div.columns', {},
    el('div', {},
      compared && cardOf('regression', listByCause),
      has('new problem') && cardOf('new problem', listByCause),
      !has('regression') && !has('new problem') && problemsCard(report, run)),
    el('div', {},
      compared && Boolean(report.accuracy) && driftCard(report, run),
      compared && cardOf('lost coverage', listTightly),
      cardOf('flake', listByTest),
      compared && cardOf('fix', listByTest),
      has('unexpected') && cardOf('unexpected', listByTest),
      earlierFlakesCard(report.table, run)));
}

// The verdict is about the newest run, so it must not stand over the findings of another.
function headline({runs, verdict, site, driver}, run) {
  if (run === runs.length - 1 && driver && driver.state === 'broken') return brokenHeadline(site);
  if (run === runs.length - 1) return verdictBanner(verdict);
  const against = run > 0 ? ` against ${runs[run - 1].name}` : '';
  return el('div.verdict.quiet', {}, el('h1', {}, `An earlier run: ${runs[run].name}${against}`),
    el('a', {href: hrefWith({...NO_TEST, run: undefined})}, 'Go to the newest'));
}

// Drawn once before the table is unpacked, and again after.
function overviewView(report, run) {
  const {summary, table} = report;
  return el('div.sheet', {},
    headline(summary, run),
    summary.runs.length > 0 && [
      runList(summary, run),
      table ? findingColumns(report, run) : notice('Unpacking the results…'),
    ],
    Boolean(summary.driver) && leftOutCard(summary.driver));
}
