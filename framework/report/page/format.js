// Numbers, times and names as the page words them.

const NUMBER_FORMAT = new Intl.NumberFormat('en');

const formatCount = (count) => NUMBER_FORMAT.format(count);

const plural = (count, one, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function formatSeconds(seconds) {
  if (seconds < 0.9995) return `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor(whole / 60) % 60} min`;
}

const formatMs = (ms) => ms < 1000 ? `${ms} ms` : formatSeconds(ms / 1000);

// In the reader's time zone.
function formatDate(epochSeconds) {
  const date = new Date(epochSeconds * 1000);
  const local = new Date(date - date.getTimezoneOffset() * 60000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

// A test's name with its groups set back, so that the eye finds the file.
function testName(name) {
  const cut = name.lastIndexOf('@') + 1;
  return el('span.test-name', {title: name},
    el('span.groups', {}, name.slice(0, cut)), el('wbr'), el('span.file', {}, name.slice(cut)));
}
