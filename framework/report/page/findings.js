// Short lists of results, a line for each test, with a link into the tree for the rest.

const moreLink = (filter, text) => el('a.more', {href: treeHref(filter)}, text);

// `rows` are of one test. The line opens the first of its subtests among them.
function findingLine(table, run, rows, withReason) {
  const subtests = rows.filter((row) => table.isSubtest(row));
  const row = subtests.length > 0 ? subtests[0] : rows[0];
  const others = subtests.length > 1 && `\u00a0+${formatCount(subtests.length - 1)}`;
  const reason = withReason && (table.reason(row, run) || table.reason(table.testRow(row), run));
  const href = hrefWith(opening(table, row, table.sideBySide ? run : undefined));
  return el('li', {}, el('a.finding', {href, 'data-row': row},
    el('span.what', {},
      testName(table.names[table.testRow(row)]),
      subtests.length > 0 &&
        el('span.subtest', {}, table.names[row], el('span.aside', {}, others))),
    transition(table, row, run),
    reason ? el('span.reason.aside', {}, reason) : null,
    historyLine(table.history(row, run) || rows.includes(table.testRow(row)) &&
      table.history(table.testRow(row), run))));
}

// `filter` is what selected the rows. `limit` counts lines, and the link is one.
function findingList(table, run, rows, filter, {limit, withReasons = false}) {
  const tests = [...groupRows(rows, (row) => table.testOf[row]).values()];
  const shown = tests.length > limit ? tests.slice(0, limit - 1) : tests;
  return [
    el('ul', {}, shown.map((own) => findingLine(table, run, own, withReasons))),
    tests.length > limit && moreLink(filter, `Show all ${plural(tests.length, 'test')}`),
  ];
}

// Pairs of a cause and its rows, the largest first.
function causesOf(table, run, rows) {
  const {cause} = table.columns[run];
  return [...groupRows(rows, (row) => cause[row])]
    .map(([text, own]) => [table.texts[text], own])
    .sort(([, left], [, right]) => right.length - left.length);
}

// A cause that is peculiar to one test names it, as does the line below.
function causeTitle(table, run, cause, rows) {
  const isAbsent = (row) => table.status(row, run) === 'notrun';
  const isMadeWorse = (row) => PROBLEMS.includes(table.status(row, run)) &&
    !(table.columns[run].flags[row] & FLAG.counts);
  if (!cause && rows.every(isAbsent)) return 'not in this run';
  if (!cause) return rows.every(isMadeWorse) ? 'a subtest has a new problem' : 'no cause given';
  const suffix = ` in ${table.names[table.testRow(rows[0])]}`;
  return cause.endsWith(suffix) ? cause.slice(0, -suffix.length) : cause;
}

function causeBlock(table, run, [cause, rows], filter, {limit, badges = []}) {
  const own = {...filter, cause};
  return el('div.cause', {},
    el('h3', {},
      el('a.times', {href: treeHref(own), title: 'Show in the tree'},
        `${formatCount(rows.length)}×`),
      el('span.cause-text', {}, causeTitle(table, run, cause, rows)), badges),
    findingList(table, run, rows, own, {limit}));
}
