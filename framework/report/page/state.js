// The URL's hash decides what the page shows, so every view can be linked and gone back to.
//
//   view                  overview (the default), tests, causes, plots or accuracy
//   run                   the run in question, from 1; by default the newest, or the worst driver
//   q                     words that a name must contain
//   status, change        lists separated by commas
//   cause                 the text of one cause; empty for the results without any
//   standing              of functions: wrong, drifting or both
//   test, subtest, in     the open test, and the run in which it is shown
//   function, type        the open function, in place of a test

const unset = (...keys) => Object.fromEntries(keys.map((key) => [key, undefined]));
const NO_TEST = unset('test', 'subtest', 'function', 'type', 'in');
const NO_FILTER = unset('q', 'status', 'change', 'cause', 'standing');

const hasDetail = (state) => state.test !== undefined || state.function !== undefined;

const readState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// A key that is undefined is left out.
function hashOf(state) {
  const entries = Object.entries(state);
  const query = new URLSearchParams(entries.filter(([, value]) => value !== undefined));
  return `#${query}`.replace(/%40/g, '@').replace(/%2C/g, ',');
}

// The link to the present state with these changes.
const hrefWith = (changes) => hashOf({...readState(), ...changes});

function go(changes, {replace = false} = {}) {
  if (replace) location.replace(hrefWith(changes));
  else location.assign(hrefWith(changes));
}

const listIn = (text) => text ? text.split(',') : [];

// The index of the run that a key of the state numbers.
function runIn(number, runs, fallback) {
  return runs[Number(number) - 1] ? Number(number) - 1 : fallback;
}

// The changes to the state that open a row, in the given run or else in the one in question.
function opening(table, row, run) {
  return {
    ...NO_TEST,
    test: table.names[table.testRow(row)],
    subtest: table.isSubtest(row) ? table.names[row] : undefined,
    in: run === undefined ? undefined : run + 1,
  };
}

const treeHref = (filter) => hrefWith({view: 'tests', ...NO_FILTER, ...NO_TEST, ...filter});
