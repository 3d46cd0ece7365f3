// What only the pages of `shoat publish` have: the drivers' cards, and the links between pages.

const STATE_LOOKS = {
  clean: {glyph: '✓', tone: 'good'},
  regressed: {glyph: '▼', tone: 'bad'},
  broken: {glyph: '!', tone: 'fatal'},
};

const driverPage = (name, state = {}) =>
  `drivers/${encodeURIComponent(name)}.html${hashOf(state)}`.replace(/#$/, '');

function driverChanges({name, run, drifting}) {
  const link = (state, look, text) =>
    el('a.badge', {href: driverPage(name, state)}, mark(look, text));
  const changes = Object.entries(CHANGE_LOOKS)
    .filter(([change]) => change !== 'other' && changeCount(run, change) > 0)
    .map(([change, look]) => link({view: 'tests', change}, look,
      plural(changeCount(run, change), look.one, look.many)));
  return el('div.changes', {}, changes, drifting > 0 && link(
    {view: 'accuracy', standing: 'drifting'}, STANDING_LOOKS.drifting, `${drifting} drifting`));
}

function driverTonight(driver) {
  const {name, run} = driver;
  return [
    el('div', {}, run.revision ? el('div', {}, revisionTag(run)) : null, deviceLines(run)),
    statusCounts(run.counts, (status) => driverPage(name, {view: 'tests', status})),
    driverChanges(driver),
  ];
}

function whyBroken({log, run}) {
  const lines = Boolean(log) && el('pre.log', {tabindex: 0}, log);
  // What went wrong is at the end of a log.
  if (lines) requestAnimationFrame(() => lines.scrollTo(0, lines.scrollHeight));
  return [lines, el('p.aside', {},
    run ? ['Its last complete run is ', runAndRevision(run)] : 'It has no complete run yet.')];
}

function driverCard(driver) {
  const {name, state, verdict, left_out: leftOut} = driver;
  const look = STATE_LOOKS[state];
  const href = driverPage(name);
  return el(`section.card.driver.${look.tone}`, {'data-driver': name},
    el('h2', {}, el('a', {href}, name), el('span.state', {}, mark(look, state))),
    el('div.driver-body', {},
      el('p.driver-verdict', {}, verdict),
      state === 'broken' ? whyBroken(driver) : driverTonight(driver),
      leftOut.length > 0 &&
        el('a.badge', {href}, mark(STATUS_LOOKS.warn, `${plural(leftOut.length, 'run')} left out`)),
      trendFigure(driver)),
    el('a.more', {href}, `The report on ${name} →`));
}

function driversView({summary: {verdict, site}}) {
  return el('div.sheet', {},
    verdictBanner(verdict, STATE_LOOKS[site.state]),
    el('div.drivers', {}, site.drivers.map(driverCard)));
}

// In place of the verdict on a driver's own page, where any runs below are of earlier nights.
function brokenHeadline({night, driver}) {
  return [
    verdictBanner({text: `${driver.name} is broken in ${night}: ${driver.verdict}`},
      STATE_LOOKS.broken),
    el('section.card.driver-body', {id: 'broken'}, whyBroken(driver)),
  ];
}

function leftOutCard({left_out: runs}) {
  return runs.length > 0 && card('left-out',
    countedHeading(STATUS_LOOKS.warn, 'Runs left out', runs.length),
    el('ul', {}, runs.map(({path, reason}) =>
      el('li.left-out', {}, el('code', {}, path), el('div.aside', {}, reason)))));
}

const wayBack = ({name}) =>
  [el('a', {href: '../index.html'}, 'All drivers'), el('strong', {title: name}, name)];

function historyLink({summary, table}, row, run) {
  const {name} = summary.runs[run];
  return el('a.more', {href: driverPage(name, {view: 'tests', ...opening(table, row)})},
    `Its history on ${name} →`);
}
