// A driver's problems in each of its nights, small enough for a card.

const TREND = {height: 48, strip: 5, gap: 3};
// With more nights than this, a gap would be as wide as a bar.
const NIGHTS_WITH_GAPS = 90;

// A night in which the driver was broken has only a name.
function nightsOf({timeline, broken_nights: brokenNights}) {
  const nights = [...timeline];
  brokenNights.forEach(({name, runs_before: runs}, index) =>
    nights.splice(runs + index, 0, {name, broken: true, counts: {}}));
  return nights;
}

function nightTone({broken, unexpected}) {
  if (broken) return STATE_LOOKS.broken.tone;
  return unexpected > 0 ? 'bad' : 'good';
}

function nightWords({name, broken, revision, counts, unexpected}) {
  if (broken) return joinFacts(name, 'broken');
  return joinFacts(name, revision, plural(problemCount(counts), 'problem'),
    unexpected > 0 ? `${plural(unexpected, 'test')} not as expected` : 'as expected');
}

// A long baseline would dwarf every change, so the fewest problems get a stub of a bar.
function barHeight(problems, [fewest, most]) {
  if (problems === 0) return 0;
  const stub = TREND.height / 6;
  return stub + (TREND.height - stub) * (problems - fewest) / Math.max(most - fewest, 1);
}

function trendNight(night, index, count, range) {
  const slot = 100 / count;
  const share = count > NIGHTS_WITH_GAPS ? 1 : Math.max(0.8, 1 - 0.6 / slot);
  const place = {x: `${slot * (index + (1 - share) / 2)}%`, width: `${slot * share}%`};
  const height = barHeight(problemCount(night.counts), range);
  return svg('g', {class: nightTone(night)},
    svg('title', {}, nightWords(night)),
    svg('rect', {...place, class: 'reach', height: '100%'}),
    night.broken && svg('rect', {...place, height: TREND.height, fill: hatchOf('crash')}),
    svg('rect', {...place, class: 'problems', y: TREND.height - height, height}),
    svg('rect', {...place, class: 'strip', y: TREND.height + TREND.gap, height: TREND.strip}));
}

function trendCaption(nights, [fewest, most]) {
  const count = (tone) => nights.filter((night) => nightTone(night) === tone).length;
  const broken = count(STATE_LOOKS.broken.tone);
  return el('figcaption.aside', {},
    el('span', {}, `${formatCount(count('good'))} of ${plural(nights.length, 'night')} as expected`,
      broken > 0 && `, ${formatCount(broken)} broken`),
    el('span', {}, fewest < most && `${formatCount(fewest)} to `, plural(most, 'problem')));
}

function trendFigure(driver) {
  const nights = nightsOf(driver);
  if (nights.length < 2 || driver.timeline.length === 0) return null;
  const problems = driver.timeline.map(({counts}) => problemCount(counts));
  const range = [Math.min(...problems), Math.max(...problems)];
  const height = TREND.height + TREND.gap + TREND.strip;
  const figure = el('figure.trend', {},
    trendCaption(nights, range),
    svg('svg', {height, 'role': 'img', 'aria-label': 'Problems in each night'},
      nights.map((night, index) => trendNight(night, index, nights.length, range))),
    el('div.aside', {}, el('span', {}, nights[0].name),
      el('span', {}, nights[nights.length - 1].name)));
  figure.style.setProperty('--nights', nights.length);
  return figure;
}
