// A driver's problems in each of its nights, small enough for a card.

const TREND = {height: 48, strip: 5, gap: 3};
// With more nights than this, a gap would be as wide as a bar.
const NIGHTS_WITH_GAPS = 90;

function nightWords({name, revision, counts, unexpected}) {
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
  return svg('g', {class: night.unexpected > 0 ? 'bad' : 'good'},
    svg('title', {}, nightWords(night)),
    svg('rect', {...place, class: 'reach', height: '100%'}),
    svg('rect', {...place, class: 'problems', y: TREND.height - height, height}),
    svg('rect', {...place, class: 'strip', y: TREND.height + TREND.gap, height: TREND.strip}));
}

function trendFigure(timeline) {
  if (timeline.length < 2) return null;
  const problems = timeline.map(({counts}) => problemCount(counts));
  const range = [Math.min(...problems), Math.max(...problems)];
  const good = timeline.filter(({unexpected}) => unexpected === 0).length;
  const height = TREND.height + TREND.gap + TREND.strip;
  const figure = el('figure.trend', {},
    el('figcaption.aside', {},
      el('span', {}, `${formatCount(good)} of ${plural(timeline.length, 'night')} as expected`),
      el('span', {},
        range[0] < range[1] && `${formatCount(range[0])} to `, plural(range[1], 'problem'))),
    svg('svg', {height, 'role': 'img', 'aria-label': 'Problems in each night'},
      timeline.map((night, index) => trendNight(night, index, timeline.length, range))),
    el('div.aside', {}, el('span', {}, timeline[0].name),
      el('span', {}, timeline[timeline.length - 1].name)));
  figure.style.setProperty('--nights', timeline.length);
  return figure;
}
