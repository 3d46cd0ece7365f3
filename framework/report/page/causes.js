// All the problems of a run, grouped by cause, so that the failures of one bug read as one.

const CAUSES_AT_A_TIME = 40;

function changesAmong(table, run, rows) {
  const {change} = table.columns[run];
  const groups = [...groupRows(rows, (row) => table.changes[change[row]])];
  return {changes: Object.fromEntries(groups.map(([name, own]) => [name, own.length]))};
}

// The first causes, and a button that gives way to the next.
function causeBlocks(table, run, causes, filter) {
  const blocks = causes.slice(0, CAUSES_AT_A_TIME).map((cause) =>
    causeBlock(table, run, cause, filter,
      {limit: ROOMY.lines, badges: changeBadges(changesAmong(table, run, cause[1]))}));
  const rest = causes.slice(CAUSES_AT_A_TIME);
  if (rest.length === 0) return blocks;
  const click = (event) => {
    const next = causeBlocks(table, run, rest, filter);
    event.target.replaceWith(...next);
    next[0].querySelector('a').focus();
  };
  return [...blocks, el('button.more', {click}, `Show more (${formatCount(rest.length)} left)`)];
}

function causesCard({summary, table}, run) {
  const filter = {status: PROBLEMS.join(), ...table.sideBySide && {run: run + 1}};
  const rows = selectRows(table, run, filter);
  const causes = causesOf(table, run, rows);
  const {name} = summary.runs[run];
  const title = rows.length === 0 ? `No problems in ${name}` :
    `${plural(rows.length, 'problem')} in ${name}, from ${plural(causes.length, 'cause')}`;
  return card(table.sideBySide ? `causes-${run}` : 'causes', title,
    causeBlocks(table, run, causes, filter));
}

function causesView(report, run) {
  if (!report.table.sideBySide) return el('div.sheet', {}, causesCard(report, run));
  return el('div.sheet', {},
    el('div.side-by-side', {}, report.summary.runs.map((_, index) => causesCard(report, index))));
}
