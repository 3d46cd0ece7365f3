// Since when a result is bad, and how often it is flaky. Both are as of the newest run.

// In the order of the numbers that stand for them.
const ONSETS = ['none', 'after good run', 'oldest run', 'first ran', 'after flakes'];

const ONSET_WORDS = {
  'after good run': 'first bad',
  'oldest run': 'bad since the oldest run,',
  'first ran': 'bad since it first ran, in',
  'after flakes': 'only flaky until',
};

// A Map from a row to its history, whose runs are those of the timeline.
function historiesIn(numbers, timeline) {
  const histories = new Map();
  for (let i = 0; i < numbers.length; i += 8) {
    const [row, onset, firstBad, lastGood, worse, milder, flakes, ran] = numbers.slice(i, i + 8);
    histories.set(row, {
      onset: ONSETS[onset],
      firstBad: ONSETS[onset] !== 'none' && timeline[firstBad],
      lastGood: ONSETS[onset] === 'after good run' && timeline[lastGood],
      firstWorse: worse > 0 && timeline[worse],
      lastMilder: worse > 0 && timeline[milder],
      flakes,
      ran,
    });
  }
  return histories;
}

// A whole hash of Git's fits.
const revisionTag = ({revision}) => Boolean(revision) &&
  [' ', el('code.revision', {title: revision}, revision.replace(/^([^]{72})[^]+/u, '$1…'))];

const runAndRevision = (run) => [el('span.night', {}, run.name), revisionTag(run)];

const flakeRate = ({flakes, ran}) => `in ${formatCount(flakes)} of ${plural(ran, 'run')}`;

function streakWords({onset, firstBad, lastGood, firstWorse, lastMilder}) {
  return [
    el('span', {}, `${ONSET_WORDS[onset]} `, runAndRevision(firstBad)),
    lastGood && el('span', {}, 'last good ', runAndRevision(lastGood)),
    firstWorse && el('span', {},
      'worse since ', runAndRevision(firstWorse), ', after ', runAndRevision(lastMilder)),
  ];
}

// Under a line of a list.
function historyLine(history) {
  return Boolean(history) && el('span.streak.aside', {},
    history.firstBad && streakWords(history),
    history.flakes > 0 && el('span', {}, `flaky ${flakeRate(history)}`));
}

function historyPart(history) {
  if (!history) return null;
  const {onset, firstBad, lastGood, firstWorse, lastMilder, flakes, ran} = history;
  const fact = (title, content) => el('div', {}, el('dt.aside', {}, title), el('dd', {}, content));
  return el('dl.streak-facts', {},
    firstBad && fact(capitalized(ONSET_WORDS[onset].replace(/,.*/, '')), runAndRevision(firstBad)),
    lastGood && fact('Last good', runAndRevision(lastGood)),
    firstWorse &&
      fact('Worse since', [runAndRevision(firstWorse), ', after ', runAndRevision(lastMilder)]),
    fact('Flaky', flakes === 0 ? `never, in ${plural(ran, 'run')}` :
      `${flakeRate(history)} (${Number((100 * flakes / ran).toPrecision(2))}%)`));
}

// The tests that have been flaky, and that the newest run does not count among its flakes.
function earlierFlakesCard(table, run) {
  const share = (row) => table.history(row, run).flakes / table.history(row, run).ran;
  const rows = [...table.histories.keys()].filter((row) =>
    table.history(row, run) && !table.isSubtest(row) && share(row) > 0 &&
    table.status(row, run) !== 'notrun' && table.flakyTests(row, table.endOf(row), run) === 0)
    .sort((left, right) => share(right) - share(left));
  const list = (some) => el('ul', {}, some.map((row) => findingLine(table, run, [row])));
  const rest = rows.slice(LINES_IN_A_CHANGE);
  return rows.length > 0 && card('flaky-before',
    countedHeading(CHANGE_LOOKS.flake, 'Flaky in earlier runs', rows.length),
    list(rows.slice(0, LINES_IN_A_CHANGE)),
    rest.length > 0 && el('details.rest', {},
      el('summary', {}, plural(rest.length, 'other test')), list(rest)));
}
