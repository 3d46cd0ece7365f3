// A driver's problems in each of its nights, small enough for a card.

const TREND = {height: 48, strip: 5, gap: 3};
// With more nights than this, a gap would be as wide as a bar.
const NIGHTS_WITH_GAPS = 90;

function nightWords({name, revision, counts, unexpected}) {
  return joinFacts(name, revision, plural(problemCount(counts), 'problem'),
    unexpected > 0 ? `${plural(unexpected, 'test')} not as expected` : 'as expected');
}

function trendNight(night, index, count, most) {
  const slot = 100 / count;
  const share = count > NIGHTS_WITH_GAPS ? 1 : Math.max(0.8, 1 - 0.6 / slot);
  const place = {x: `${slot * (index + (1 - share) / 2)}%`, width: `${slot * share}%`};
  const problems = problemCount(night.counts);
  const height = problems === 0 ? 0 : Math.max(problems / most * TREND.height, 2);
  return svg('g', {class: night.unexpected > 0 ? 'bad' : 'good'},
    svg('title', {}, nightWords(night)),
    svg('rect', {...place, class: 'reach', height: '100%'}),
    svg('rect', {...place, class: 'problems', y: TREND.height - height, height}),
    svg('rect', {...place, class: 'strip', y: TREND.height + TREND.gap, height: TREND.strip}));
}

function trendFigure(timeline) {
  if (timeline.length < 2) return null;
  const most = Math.max(...timeline.map(({counts}) => problemCount(counts)));
  const good = timeline.filter(({unexpected}) => unexpected === 0).length;
  const height = TREND.height + TREND.gap + TREND.strip;
  const figure = el('figure.trend', {},
    el('figcaption.aside', {},
      el('span', {}, `${formatCount(good)} of ${plural(timeline.length, 'night')} as expected`),
      el('span', {}, most > 0 ? `peak: ${plural(most, 'problem')}` : 'no problems')),
    svg('svg', {height, 'role': 'img', 'aria-label': 'Problems in each night'},
      timeline.map((night, index) => trendNight(night, index, timeline.length, most))),
    el('div.aside', {}, el('span', {}, timeline[0].name),
      el('span', {}, timeline[timeline.length - 1].name)));
  figure.style.setProperty('--nights', timeline.length);
  return figure;
}
